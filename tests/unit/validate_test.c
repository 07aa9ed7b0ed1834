#include "dispatch/registry.h"

#include "tools/catalog.h"

static const Tool sample = {
    .name = "sample",
    .params =
        (const Param[]){
            {"mode", PARAM_STRING, "", PARAM_REQUIRED, "text|network_idle"},
            {"text", PARAM_STRING, "", .hint = "What to type"},
            {"timeoutMs", PARAM_NUMBER, ""},
            {"force", PARAM_BOOL, "", PARAM_UNLISTED},
            {"values", PARAM_STRINGS, ""},
            {0},
        },
};

/* Single quotes stand for double ones. `expected` is the result, or the error's message. */
static void check(const char *given, const char *expected)
{
    g_autofree char *text = g_strdelimit(g_strdup(given), "'", '"');
    json_auto_t *args = json_loads(text, JSON_DECODE_ANY, NULL);
    g_autoptr(GError) error = NULL;
    json_auto_t *valid = tool_validate(&sample, args, &error);
    g_autofree char *result = valid ? json_to_text(valid) : g_strdup(error->message);
    g_assert_cmpstr(g_strdelimit(result, "\"", '\''), ==, expected);
    g_assert_cmpint(error_code(error), ==, valid ? ERROR_NONE : E_BAD_ARG);
}

static void test_lenient(void)
{
    check("{'mode':'networkIdle','timeoutMs':' 5','force':'false','values':'a,b','text':12}",
          "{'mode':'network_idle','timeoutMs':5,'force':false,'values':['a,b'],'text':'12'}");
    check("{'mode':'text','values':'[\\'a\\']','timeoutMs':1.5}",
          "{'mode':'text','values':['a'],'timeoutMs':1.5}");
    check("{'mode':'text','values':'[1]'}", "{'mode':'text','values':['[1]']}");
    check("{'mode':'text','force':null,'timeoutMs':'','text':''}", "{'mode':'text','text':''}");
}

static void test_refusals(void)
{
    check("null", "mode is missing; give one of: text, network_idle");
    check("[]", "the arguments are not an object; send {name: value}");
    check("{'mode':'html'}", "mode is not valid; give one of: text, network_idle");
    check("{'timeoutMs':'5s'}", "timeoutMs is not valid; give a number");
    check("{'timeoutMs':'nan'}", "timeoutMs is not valid; give a number");
    check("{'force':2}", "force is not valid; give true or false");
    check("{'values':[{}]}", "values is not valid; give a list of strings");
    check("{'timeout':1}", "sample has no argument 'timeout'; did you mean timeoutMs?");
    check("{'zzz':1}",
          "sample has no argument 'zzz'; use one of: mode, text, timeoutMs, force, values");
}

static void test_schema(void)
{
    json_auto_t *schema = tool_schema(&sample);
    g_autofree char *text = json_to_text(schema);
    g_assert_cmpstr(g_strdelimit(text, "\"", '\''), ==,
                    "{'type':'object','properties':{"
                    "'mode':{'type':'string','enum':['text','network_idle']},"
                    "'text':{'type':'string','description':'What to type'},"
                    "'timeoutMs':{'type':'number'},"
                    "'values':{'type':'array','items':{'type':'string'}}},'required':['mode']}");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    catalog_register();
    error_init();
    g_test_add_func("/validate/lenient", test_lenient);
    g_test_add_func("/validate/refusals", test_refusals);
    g_test_add_func("/validate/schema", test_schema);
    return g_test_run();
}
