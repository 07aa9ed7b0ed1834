#include "policy/scrub.h"

static void test_cut_and_nested_escapes(void)
{
    static const char *const rows[][2] = {
        {"q=Zq7x%…", "q=[secret]…"},
        {"Zq7x%22%E5%A…", "[secret]…"},
        {"Zq7x&qu…", "[secret]…"},
        {"Zq7x\\&quot;密Wk9v", "[secret]"},
        {"Zq7x&amp;quot;密Wk9v", "[secret]"},
        {"Zq7x%5C%22%E5%AF%86Wk9v", "[secret]"},
        {"Zq7x and more…", NULL},
        {"Zq%…", NULL},
    };
    scrub_add("Zq7x\"密Wk9v");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *shown = scrub_text(rows[i][0]);
        g_assert_cmpstr(shown, ==, rows[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scrub/cut-and-nested-escapes", test_cut_and_nested_escapes);
    return g_test_run();
}
