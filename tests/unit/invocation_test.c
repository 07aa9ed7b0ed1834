#include "cli/invocation.h"
#include "dispatch/registry.h"
#include "tools/catalog.h"

static void parse(Invocation *invocation, const char *line)
{
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_autoptr(GError) error = NULL;
    if (!invocation_parse(invocation, argv + 1, &error))
        g_error("%s: %s", line, error->message);
}

/* Single quotes in `expected` stand for double ones. */
static void assert_json(const json_t *actual, const char *expected)
{
    g_autofree char *text = g_strdelimit(g_strdup(expected), "'", '"');
    json_auto_t *wanted = json_loads(text, 0, NULL);
    g_autofree char *seen = json_to_text(actual);
    if (!json_equal(actual, wanted))
        g_assert_cmpstr(seen, ==, text);
}

static void check(const char *line, const char *args)
{
    g_auto(Invocation) invocation = {0};
    parse(&invocation, line);
    assert_json(invocation.args, args);
}

static void test_targets(void)
{
    check("bh click e7", "{'action':'click','ref':'e7'}");
    check("bh click @e7", "{'action':'click','ref':'@e7'}");
    check("bh click email", "{'action':'click','name':'email'}");
    check("bh fill --selector '#a' e7", "{'action':'fill','selector':'#a','text':'e7'}");
    check("bh press Enter", "{'action':'press','key':'Enter'}");
    check("bh press e2 Enter", "{'action':'press','ref':'e2','key':'Enter'}");
}

static void test_flags(void)
{
    check("bh act scroll --dy -300", "{'action':'scroll','dy':-300}");
    check("bh act selectOption --values 'a\\,b, c' --values=d",
          "{'action':'selectOption','values':['a,b','c','d']}");
    check("bh act dialog --accept false", "{'action':'dialog','accept':false}");
    check("bh js --json true", "{'mode':'js','expression':'true'}");
    check("bh js -- --x", "{'mode':'js','expression':'--x'}");
}

static void test_other_spellings(void)
{
    check("bh act dialog --dismiss", "{'action':'dialog','accept':false}");
    check("bh shot a.png --full", "{'path':'a.png','fullPage':true}");
    check("bh pdf --no-background", "{'printBackground':false}");
    check("bh diagnose --no-screenshot", "{'screenshot':false}");
}

static void test_global_flags(void)
{
    g_auto(Invocation) invocation = {0};
    parse(&invocation, "bh --lane a --read-only status --cdp-url=http://b --no-tab-groups --json");
    assert_json(invocation.options, "{'lane':'a','json':true}");
    assert_json(invocation.settings, "{'readOnly':true,'cdpUrl':'http://b','tabGroups':false}");
}

static void test_examples_parse(void)
{
    for (guint i = 0; i < verbs_all()->len; i++) {
        const Entry *entry = &g_array_index(verbs_all(), Entry, i);
        g_auto(GStrv) lines = g_strsplit(entry->verb.example ?: "", "\n", -1);
        for (char **line = lines; *line; line++) {
            g_auto(Invocation) invocation = {0};
            /* The command may be part of a pipe or a substitution. */
            g_autofree char *command = g_strdup(strstr(*line, "bh "));
            if (strstr(command, " | ") || g_str_has_prefix(*line, "source "))
                command[strcspn(command, "|)")] = '\0';
            parse(&invocation, command);
            g_assert_nonnull(invocation.entry);
        }
    }
}

static void test_rows_are_whole(void)
{
    for (guint i = 0; i < verbs_all()->len; i++) {
        const Entry *entry = &g_array_index(verbs_all(), Entry, i);
        g_test_message("%s", entry->verb.name);
        g_assert_true(verbs_find(entry->verb.name, NULL, NULL) == entry); /* no name twice */
        g_auto(GStrv) slots = g_strsplit(entry->verb.positional ?: "", " ", -1);
        for (char **slot = slots; *slot; slot++) {
            const char *name = g_strdelimit(*slot, "?", '\0');
            g_assert_nonnull(tool_param(entry->row, g_str_equal(name, "TARGET") ? "ref" : name));
        }
        if (entry->row->flags & TOOL_NEEDS_TAB)
            g_assert_nonnull(tool_param(entry->row, "targetId") ?: tool_param(entry->row, "tabId"));
        for (const Param *param = entry->row->params; param && param->name; param++)
            g_assert_nonnull(param->help);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    catalog_register();
    error_init();
    g_test_add_func("/invocation/targets", test_targets);
    g_test_add_func("/invocation/flags", test_flags);
    g_test_add_func("/invocation/other-spellings", test_other_spellings);
    g_test_add_func("/invocation/global-flags", test_global_flags);
    g_test_add_func("/invocation/examples-parse", test_examples_parse);
    g_test_add_func("/invocation/rows-are-whole", test_rows_are_whole);
    return g_test_run();
}
