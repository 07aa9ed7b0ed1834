#include "chat/workspaces.h"

static bool matches(const char *pattern, const char *url)
{
    json_auto_t *stored = json_pack("{s:[{s:s,s:s}],s:s}", "rules", "pattern", pattern, "dir",
                                    "/ruled", "fallback", "/other");
    json_auto_t *mistake = workspaces_check(stored);
    g_assert_null(mistake);
    g_autofree char *dir = workspaces_choose(stored, url);
    return g_str_equal(dir, G_DIR_SEPARATOR_S "ruled");
}

static void test_hosts(void)
{
    g_assert_true(matches("shop.test", "https://shop.test/"));
    g_assert_true(matches("shop.test", "http://www.shop.test:8080/a"));
    g_assert_false(matches("shop.test", "https://myshop.test/"));
    g_assert_false(matches("shop.test", "https://shop.test.other.test/"));
    g_assert_false(matches("shop.test", "https://other.test/shop.test"));
    g_assert_false(matches("shop.test:81", "http://shop.test:82/"));
    g_assert_false(matches("shop.test", "chrome://newtab/"));
}

static void test_paths(void)
{
    g_assert_true(matches("shop.test/orders", "https://shop.test/orders?page=2"));
    g_assert_true(matches("shop.test/orders/*", "https://shop.test/orders"));
    g_assert_true(matches("shop.test/*/edit", "https://shop.test/7/edit/name"));
    g_assert_true(matches("shop.test/#/orders", "https://shop.test/#/orders/7"));
    g_assert_true(matches("shop.test/订单", "https://shop.test/%E8%AE%A2%E5%8D%95/7"));
    g_assert_false(matches("shop.test/orders", "https://shop.test/orders-old"));
}

static void test_mistakes(void)
{
    json_auto_t *wanted = json_pack("{s:[{s:s,s:s},{s:s,s:s}]}", "rules", "pattern", "shop.test",
                                    "dir", "~/a", "pattern", "two words", "dir", "/b");
    json_auto_t *mistake = workspaces_check(wanted);
    g_assert_cmpint(json_get_int(mistake, "row", 0), ==, 1);
    g_assert_cmpstr(json_get_text(mistake, "field"), ==, "pattern");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/workspaces/hosts", test_hosts);
    g_test_add_func("/workspaces/paths", test_paths);
    g_test_add_func("/workspaces/mistakes", test_mistakes);
    return g_test_run();
}
