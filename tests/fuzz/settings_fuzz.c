/* Settings. The lines of an input are a client's source, config.json and the browser registry.
 * Covers: src/base/settings.c src/base/setting_table.c src/base/config_file.c
 * Covers: src/browser/launch/endpoints.c */
#include "browser/launch/endpoints.h"
#include "daemon/request.h"
#include "fuzz.h"
#include "policy/url.h"

/* A rule with its wildcards filled in is a URL that the rule allows. */
static void check_origins(const Settings *client, const Settings *config)
{
    for (char **rule = client->allowed_origins; rule && *rule; rule++) {
        g_autoptr(GString) url = g_string_new(strstr(*rule, "://") ? "" : "http://");
        g_string_append(url, *rule);
        g_string_replace(url, ":*", ":81", 0);
        g_string_replace(url, "*", "any", 0);
        g_autoptr(GError) refusal = NULL;
        if (url_check(url->str, client, NULL) && !url_check(url->str, config, &refusal))
            g_assert_cmpint(error_code(refusal), !=, E_POLICY_DENIED);
    }
    g_assert_true(client->allowed_origins || !config->allowed_origins);
    for (char **rule = config->blocked_origins; rule && *rule; rule++)
        g_assert_true(g_strv_contains((const char *const *)client->blocked_origins, *rule));
}

/* No client loosens what config.json says. */
static void check_tightened(const Settings *client, const Settings *config)
{
    g_assert_cmpint(client->read_only, >=, config->read_only);
    g_assert_cmpint(settings_ask_consent(client), >=, g_str_equal(config->approvals, "ask"));
    if (config->writes)
        g_assert_cmpint(settings_writes(client), >=, settings_writes(config));
    check_origins(client, config);
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 3);
    guint count = g_strv_length(lines);
    if (count > 1)
        g_free(fuzz_write("config.json", lines[1], -1));
    json_auto_t *request = json_pack("{s:o*}", "settings", json_loads(lines[0] ?: "", 0, NULL));

    GError *error = NULL;
    g_autoptr(Settings) client = request_settings(request, fuzz_dir(), &error);
    if (!fuzz_outcome(client, &error))
        return;
    g_assert_cmpstr(client->state_dir, ==, fuzz_dir());
    g_assert_true(g_path_is_absolute(client->download_dir) &&
                  g_path_is_absolute(client->upload_dir));
    g_autoptr(Settings) config = request_settings(NULL, fuzz_dir(), NULL);
    check_tightened(client, config);

    g_free(client->registry_path);
    client->registry_path = fuzz_write("registry.json", count > 2 ? lines[2] : "", -1);
    g_ptr_array_unref(endpoints_list(client));
}
