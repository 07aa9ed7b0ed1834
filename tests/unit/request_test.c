#include "daemon/request.h"

#include "tools/catalog.h"

static void check_lane(const char *session, const char *lane)
{
    json_auto_t *request = json_pack("{s:s}", "session", session);
    request_name_lane(request);
    g_assert_cmpstr(request_lane(request), ==, lane);
}

static void test_session_lanes(void)
{
    check_lane("", "dsh-default");
    check_lane("a_b--c", "dsh-a_b--c");
    check_lane("../会话:1", "dsh--1");
    check_lane("session-0a1b2c3d-0000-4000-8000-123456789abc",
               "dsh-ion-0a1b2c3d-0000-4000-8000-123456789abc");
}

static bool launches(const char *state_dir)
{
    json_auto_t *request = json_pack("{s:{s:{s:b}}}", "settings", "defaults", "launch", true);
    g_autoptr(Settings) settings = request_settings(request, state_dir, NULL);
    return settings->launch;
}

static void test_defaults_are_under_config(void)
{
    g_autofree char *state_dir = g_dir_make_tmp(NULL, NULL);
    g_assert_true(launches(state_dir));
    g_autofree char *config = g_build_filename(state_dir, "config.json", NULL);
    g_assert_true(g_file_set_contents(config, "{\"launch\": false}", -1, NULL));
    g_assert_false(launches(state_dir));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    catalog_register();
    g_test_add_func("/request/session-lanes", test_session_lanes);
    g_test_add_func("/request/defaults-are-under-config", test_defaults_are_under_config);
    return g_test_run();
}
