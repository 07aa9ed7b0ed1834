#include <glib/gstdio.h>

#include "base/settings.h"

/* Resolves with `config` (or no file) in the state directory. Single quotes stand for double. */
static Settings *resolve(const char *flags, const char *env, const char *config, GError **error)
{
    g_autofree char *dir = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(dir, "config.json", NULL);
    if (config) {
        g_autofree char *text = g_strdelimit(g_strdup(config), "'", '"');
        g_assert_true(g_file_set_contents(path, text, -1, NULL));
    }
    g_autofree char *text = g_strdup_printf("{'flags':{%s},'env':{%s},'cwd':'/cwd'}", flags, env);
    json_auto_t *source = json_loads(g_strdelimit(text, "'", '"'), 0, NULL);
    json_object_set_new(json_object_get(source, "env"), "BH_STATE_DIR", json_string(dir));
    Settings *settings = settings_resolve(source, error);
    g_unlink(path);
    g_rmdir(dir);
    return settings;
}

static void assert_refused(const char *flags, const char *env, const char *config,
                           const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(resolve(flags, env, config, &error));
    g_assert_cmpint(error_code(error), ==, E_BAD_ARG);
    if (!g_pattern_match_simple(pattern, error->message))
        g_assert_cmpstr(error->message, ==, pattern);
}

static void assert_path(const char *path, const char *with_slashes)
{
    g_autofree char *found = g_strdelimit(g_strdup(path), G_DIR_SEPARATOR_S, '/');
    g_assert_cmpstr(found, ==, with_slashes);
}

static void test_defaults(void)
{
    g_autoptr(Settings) settings = settings_new_default("/state");
    assert_path(settings->upload_dir, "/state/uploads");
    g_assert_cmpstr(settings->dialog_policy, ==, "manual");
    g_assert_cmpint(settings->action_timeout_ms, ==, 2000);
    g_assert_true(settings->strict_tab_ownership);
    g_assert_null(settings->allowed_origins);
    g_assert_null(settings->ws);
}

static void test_precedence(void)
{
    g_autoptr(Settings) settings =
        resolve("'actionTimeoutMs':1", "'BH_ACTION_TIMEOUT_MS':'2','BH_SETTLE_TIMEOUT_MS':'2'",
                "{'actionTimeoutMs':3,'settleTimeoutMs':3,'maxSnapshotNodes':3}", NULL);
    g_assert_cmpint(settings->action_timeout_ms, ==, 1);
    g_assert_cmpint(settings->settle_timeout_ms, ==, 2);
    g_assert_cmpint(settings->max_snapshot_nodes, ==, 3);
}

static void test_endpoint(void)
{
    g_autoptr(Settings) flag = resolve("'cdpUrl':'http://a'", "'BH_WS':'ws://b'", NULL, NULL);
    g_assert_cmpstr(flag->cdp_url, ==, "http://a");
    g_assert_null(flag->ws);

    g_autoptr(Settings) blank = resolve("", "'BH_WS':''", "{'ws':'ws://c'}", NULL);
    g_assert_cmpstr(blank->ws, ==, "ws://c");
}

static void test_never_loosened(void)
{
    g_autoptr(Settings) settings = resolve(
        "'readOnly':false,'allowedOrigins':'https://x.a.test,https://c.test/.a.test,https://"
        "c.test'",
        "'BH_REVEAL_COOKIES':'1','BH_BLOCKED_ORIGINS':'d.test','BH_ALLOW_BORROW_USER_TABS':'no'",
        "{'readOnly':true,'revealCookies':false,'allowBorrowUserTabs':true,"
        "'allowedOrigins':['https://*.a.test','https://b.test'],'blockedOrigins':['e.test']}",
        NULL);
    g_assert_true(settings->read_only);
    g_assert_false(settings->reveal_cookies);
    g_assert_false(settings->allow_borrow_user_tabs);
    g_assert_cmpstrv(settings->allowed_origins, ((const char *[]){"https://x.a.test", NULL}));
    g_assert_cmpstrv(settings->blocked_origins, ((const char *[]){"d.test", "e.test", NULL}));
}

static void test_paths(void)
{
    g_autoptr(Settings) settings =
        resolve("'uploadDir':'up/../in'", "'HOME':'/home/a','BH_DOWNLOAD_DIR':'~/down'",
                "{'screenshotDir':'shots'}", NULL);
    g_autofree char *shots = g_build_filename(settings->state_dir, "shots", NULL);
    assert_path(settings->upload_dir, "/cwd/in");
    assert_path(settings->download_dir, "/home/a/down");
    g_assert_cmpstr(settings->screenshot_dir, ==, shots);
    assert_path(settings->registry_path, "/home/a/.dsh/browser-cdp/registry.json");

    json_auto_t *source = json_pack("{s:{s:s}}", "env", "DSH_HOME", "/dsh");
    g_autofree char *state_dir = settings_state_dir(source, NULL);
    assert_path(state_dir, "/dsh/browser-harness");
}

static void test_launch_environment(void)
{
    g_autoptr(Settings) settings = resolve("", "'DISPLAY':':1','API_KEY':'secret'", NULL, NULL);
    g_assert_cmpstrv(settings->environment, ((const char *[]){"DISPLAY=:1", NULL}));
}

static void test_written_by_hand(void)
{
    const char *files[] = {"\xef\xbb\xbf{\r\n'readOnly': true\r\n}\r\n", "{'read-only':'yes'}",
                           "{'readOnly':true,'ws':null,'fileLease':false,'file-lease-stale-ms':5}"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(Settings) settings = resolve("", "", files[i], NULL);
        g_assert_true(settings->read_only);
    }
    g_autoptr(Settings) blank = resolve("", "", " \r\n", NULL);
    g_assert_false(blank->read_only);
}

static void test_mistakes(void)
{
    assert_refused("", "", "{'raedOnly':true}", "*config.json*did you mean readOnly?");
    assert_refused("", "", "{'readOnly':[]}", "readOnly in *config.json*true or false");
    assert_refused("", "", "{\n'readOnly':true,\n}", "*config.json*line 3*no last comma");
    assert_refused("", "", "{'ws':'a','ws':'b'}", "*given twice*");
    assert_refused("", "", "[]", "*not an object*");
    assert_refused("", "", "{'stateDir':'/a'}", "*use BH_STATE_DIR");
    assert_refused("", "'BH_ISOLATION':'all'", NULL, "*BH_ISOLATION*shared|context");
    assert_refused("'actionTimeoutMs':-1", "", NULL, "*the flags*whole number*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    error_init();
    g_test_add_func("/settings/defaults", test_defaults);
    g_test_add_func("/settings/precedence", test_precedence);
    g_test_add_func("/settings/endpoint", test_endpoint);
    g_test_add_func("/settings/never-loosened", test_never_loosened);
    g_test_add_func("/settings/paths", test_paths);
    g_test_add_func("/settings/launch-environment", test_launch_environment);
    g_test_add_func("/settings/written-by-hand", test_written_by_hand);
    g_test_add_func("/settings/mistakes", test_mistakes);
    return g_test_run();
}
