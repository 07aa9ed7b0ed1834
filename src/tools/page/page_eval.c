/* page_eval: a function's body, run through browser_extract. */
#include "dispatch/call.h"
#include "tools/catalog.h"
#include "tools/common_params.h"

static bool run(Call *call, GError **error)
{
    json_t *expression =
        json_format("((result) => result instanceof Promise ? 'PROMISE' : result ?? null)((() => "
                    "{\n%s\n})())",
                    json_get_text(call->args, "expression"));
    g_autoptr(GError) cause = NULL;
    if (call_delegate(call, &tool_extract,
                      json_pack("{s:s,s:o}", "mode", "js", "expression", expression), &cause))
        return true;
    g_autoptr(GString) message = g_string_new(cause->message);
    g_string_replace(message, "an expression, with no return", "a function's body, with return", 1);
    return error_set(error, error_code(cause), "%s", message->str);
}

const Tool tool_page_eval = {
    .name = "page_eval",
    .title = "Run a script",
    .description = "Run a function body in the page and get what it returns, as JSON. A promise is "
                   "not awaited. The user is always asked.",
    .params =
        (const Param[]){
            {"expression", PARAM_STRING, "A function's body, which runs for at most 10 s.",
             PARAM_REQUIRED, .hint = "return document.title"},
            PARAM_TAB_ID,
            {0},
        },
    .verbs = (const Verb[]){{"page-eval", "expression", NULL, "Run a function's body in the page",
                             "bh page-eval 'return document.title'"},
                            {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB,
    .timeout_ms = 60000,
    .writes = tool_always,
    .run = run,
};
