#include "page/locate/selector.h"

/* `expected` is a part of the stages as JSON, with ' for each quote. */
static void expect(const char *selector, const char *expected)
{
    json_auto_t *stages = selector_parse(selector, NULL);
    g_assert_nonnull(stages);
    g_autofree char *text = g_strdelimit(json_to_text(stages), "\"", '\'');
    if (!strstr(text, expected))
        g_error("%s gives %s, without %s", selector, text, expected);
}

static void expect_refusal(const char *selector, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(selector_parse(selector, &error));
    if (!strstr(error->message, words))
        g_error("%s gives %s", selector, error->message);
}

static void test_stages(void)
{
    expect("text=It's >> b", "{'text':'It's','mode':'part','caseless':true}");
    expect("text=/usr/bin is a folder", "'text':'/usr/bin is a folder'");
    expect("text=/a>>[/]/i", "{'text':'a>>[/]','mode':'pattern','flags':'i'}");
    expect("'Log in'", "'mode':'node'");
    expect("[title='a >> b']", "'css':'[title='a >> b']'");
    expect("(//a)[2]", "'engine':'xpath'");
    expect("role=button[name='a'i]", "'mode':'whole','caseless':true");
    expect("internal:role=button[name='a'i]", "'mode':'part','caseless':true");
}

static void test_css(void)
{
    expect("#\\31 23 b", "'css':'#\\\\31 23','tests':[]},{'combinator':' ','css':'b'");
    expect("li:nth-child(2n + 1)::before", "'css':'li:nth-child(2n + 1)::before'");
    expect(".md\\:visible", "'tests':[]");
    expect("a:visible.b", "'css':'a.b','tests':[{'name':'visible'}]");
    expect("> td", "[{'name':'scope'}]},{'combinator':'>','css':'td'");
}

static void test_refusals(void)
{
    expect_refusal("", "empty");
    expect_refusal("a >> ", "empty");
    expect_refusal("a,", "empty");
    expect_refusal("a[b", "brackets");
    expect_refusal("a)", "brackets");
    expect_refusal("a:has-text(b)", "quotes");
    expect_refusal("react=App", "not known");
    expect_refusal("role=button[colour]", "not known");
    expect_refusal("nth=two", "a number");
    g_autoptr(GString) deep = g_string_new(NULL);
    for (int i = 0; i < 4000; i++)
        g_string_append(deep, ":not(");
    expect_refusal(deep->str, "too deeply");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    error_init();
    g_test_add_func("/selector/stages", test_stages);
    g_test_add_func("/selector/css", test_css);
    g_test_add_func("/selector/refusals", test_refusals);
    return g_test_run();
}
