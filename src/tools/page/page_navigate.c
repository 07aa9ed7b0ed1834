/* page_navigate: browser_navigate, in the tab that the user shared. */
#include "dispatch/call.h"
#include "tools/catalog.h"
#include "tools/common_params.h"
#include "tools/page/page_snapshot.h"

static bool run(Call *call, GError **error)
{
    const char *action = json_get_text(call->args, "action");
    call->in_place = true;
    if (!call_delegate(call, &tool_navigate,
                       json_pack("{s:s,s:s*}", "action",
                                 g_str_equal(action, "go") ? "open" : action, "url",
                                 json_get_string(call->args, "url")),
                       error))
        return false;
    json_t *value =
        json_pack("{s:s,s:s,s:s,s:O*}", "url", json_get_text(call->value, "url"), "title",
                  json_get_text(call->value, "title"), "tabId", page_target_id(call->page),
                  "dialog", json_object_get(call->value, "dialog"));
    json_decref(call->value);
    call->value = value;
    return page_reply(call);
}

const Tool tool_page_navigate = {
    .name = "page_navigate",
    .title = "Open a page",
    .description = "Go to a URL in the user's tab (in a new one if none is shared), or back, "
                   "forward or reload.",
    .params =
        (const Param[]){
            {"action", PARAM_STRING, "Where to.", PARAM_REQUIRED, "go|back|forward|reload"},
            {"url", PARAM_STRING, "For go."},
            PARAM_TAB_ID,
            {0},
        },
    .verbs = (const Verb[]){{"page-navigate", "action url?", NULL, "Send the tab to another page",
                             "bh page-navigate go example.com"},
                            {0}},
    .call_titles = (const CallTitle[]){{"go", "Open {url}"}, {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_OWN_DIALOGS | TOOL_LEAVES_PAGE,
    .timeout_ms = 60000,
    .run = run,
};
