/* The order of discovery. Nothing here opens a socket. */
#include "browser/launch/endpoints.h"

/* `expected` has each id, marked "-" if disabled, "?" if unselected and "+" if a fallback. */
static void assert_order(Settings settings, const char *registry, const char *expected)
{
    static const char *const marks[] = {"-", "?", "", "+"};
    settings.state_dir = (char *)g_get_user_cache_dir();
    g_autofree char *path = settings.registry_path =
        g_build_filename(settings.state_dir, "registry.json", NULL);
    if (registry) {
        g_autofree char *text = g_strdelimit(g_strdup(registry), "'", '"');
        g_assert_cmpint(g_mkdir_with_parents(settings.state_dir, 0700), ==, 0);
        g_assert_true(g_file_set_contents(path, text, -1, NULL));
    }
    g_autoptr(GPtrArray) endpoints = endpoints_list(&settings);
    g_autoptr(GString) order = g_string_new(NULL);
    for (guint i = 0; i < endpoints->len; i++) {
        const Endpoint *endpoint = endpoints->pdata[i];
        g_string_append_printf(order, "%s%s%s", i ? " " : "", marks[endpoint->use], endpoint->id);
    }
    g_assert_cmpstr(order->str, ==, expected);
}

#define KNOWN "chrome edge chrome-beta chromium brave vivaldi opera arc"

static void test_without_registry(void)
{
    assert_order((Settings){0}, NULL, KNOWN);
    assert_order((Settings){.browser = "auto"}, NULL, KNOWN " +port-9222 +port-9223");
    assert_order((Settings){.browser = "edge"}, NULL, "edge");
    assert_order((Settings){.browser = "netscape"}, NULL, "");
    assert_order((Settings){0}, "{'version':1,'browsers':[", KNOWN);
}

static void test_with_registry(void)
{
    const char *registry = "{'version':1,'default':'b','browsers':{'a':{'port':1},'b':{'port':2},"
                           "'edge':{'enabled':false},'junk':7}}";
    assert_order((Settings){0}, registry, "b a -edge");
    assert_order((Settings){.browser = "a"}, registry, "?b a -edge");
    assert_order((Settings){.browser = "auto"}, registry,
                 "b a -edge +chrome +chrome-beta +chromium +brave +vivaldi +opera +arc +port-9222 "
                 "+port-9223");
    assert_order((Settings){.cdp_url = "u", .browser = "auto"}, registry, "cdpUrl");
    assert_order((Settings){.ws = "w", .cdp_url = "u"}, registry, "ws");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/endpoints/without-registry", test_without_registry);
    g_test_add_func("/endpoints/with-registry", test_with_registry);
    return g_test_run();
}
