/* page_scroll: a place or a direction, as browser_act's distances. */
#include "dispatch/call.h"
#include "page/document.h"
#include "page/report/report.h"
#include "tools/common_params.h"
#include "tools/page/page_act.h"
#include "tools/page/page_snapshot.h"

static bool stay(Call *call, GError **error)
{
    g_autoptr(GString) changes = g_string_new("the page is there already");
    if (!report_changes(call->page, (ReportOptions){.other_news = true}, changes, call->deadline,
                        error))
        return false;
    json_object_update_new(call->value,
                           json_pack("{s:b,s:o}", "ok", true, "changes", json_text(changes->str)));
    return page_snapshot_add_reported(call, error) && page_reply(call);
}

static bool run(Call *call, GError **error)
{
    const json_t *args = call->args;
    call->acted = ACTED_NO;
    json_auto_t *summary = page_check_usable(call->page, error)
                               ? page_summary(call->page, call->deadline, error)
                               : NULL;
    if (!summary)
        return false;
    bool absolute = json_object_get(args, "x") || json_object_get(args, "y");
    json_t *inner = page_act_arguments(absolute ? NULL : args, "scroll");
    double dx = 0, dy = 0;
    if (absolute) {
        const json_t *now = json_object_get(summary, "scroll");
        double x = json_get_number(now, "x", 0), y = json_get_number(now, "y", 0);
        dx = json_get_number(args, "x", x) - x;
        dy = json_get_number(args, "y", y) - y;
    } else if (json_object_get(args, "direction") || json_object_size(inner) == 1) {
        const char *way = json_get_string(args, "direction") ?: "down";
        int height = json_get_int(json_object_get(summary, "viewport"), "height", 0);
        int amount = json_get_int(args, "amount", height * 4 / 5);
        *(strchr("lr", *way) ? &dx : &dy) = strchr("ul", *way) ? -(double)amount : amount;
    }
    /* With no distance at all, browser_act would move by a screenful. */
    if (absolute && dx == 0 && dy == 0) {
        json_decref(inner);
        return stay(call, error);
    }
    json_object_update_new(inner, json_pack("{s:f,s:f}", "dx", dx, "dy", dy));
    return page_act_run(call, inner, error);
}

const Tool tool_page_scroll = {
    .name = "page_scroll",
    .title = "Scroll the page",
    .description = "Scroll to x and y of the document, or by direction (the target's box, if one "
                   "is given), or a target into view.",
    .params =
        (const Param[]){
            PARAMS_SCROLL,
            {"x", PARAM_NUMBER, "A place in the document."},
            {"y", PARAM_NUMBER, "See x."},
            PARAM_REF,
            PARAM_ONE_SELECTOR,
            PARAM_TAB_ID,
            {0},
        },
    .verbs =
        (const Verb[]){{"page-scroll", "direction?", NULL, "Scroll, and show the result as JSON",
                        "bh page-scroll down\nbh page-scroll --y 0"},
                       {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB | TOOL_SENDS_INPUT,
    .timeout_ms = 60000,
    .writes = tool_always,
    .run = run,
};
