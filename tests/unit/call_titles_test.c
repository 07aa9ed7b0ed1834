#include "dispatch/call_titles.h"
#include "dispatch/registry.h"
#include "tools/catalog.h"

static void check_choice(const Tool *tool, json_t *when)
{
    const char *name;
    json_t *value;
    json_object_foreach (when, name, value) {
        const Param *param = tool_param(tool, name);
        g_assert_nonnull(param);
        g_auto(GStrv) choices = g_strsplit(param->choices, "|", -1);
        g_assert_true(g_strv_contains((const char *const *)choices, json_string_value(value)));
    }
}

static void test_titles_fit_their_rows(void)
{
    for (const Tool *const *tool = tool_table; *tool; tool++) {
        json_auto_t *titles = call_titles_list(*tool);
        size_t i;
        json_t *title;
        json_array_foreach (titles, i, title) {
            check_choice(*tool, json_object_get(title, "when"));
            g_auto(GStrv) parts = g_strsplit_set(json_get_text(title, "title"), "{}", -1);
            for (guint slot = 1; slot < g_strv_length(parts); slot += 2)
                g_assert_nonnull(tool_param(*tool, parts[slot]));
            if (i + 1 == json_array_size(titles))
                g_assert_cmpuint(g_strv_length(parts), ==, 1);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    catalog_register();
    g_test_add_func("/call-titles/fit-their-rows", test_titles_fit_their_rows);
    return g_test_run();
}
