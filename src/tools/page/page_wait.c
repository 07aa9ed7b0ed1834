/* page_wait: a condition, whose timeout is an answer and no failure. */
#include "base/clock.h"
#include "page/loading.h"
#include "page/network/network.h"
#include "page/report/wait.h"
#include "tools/common_params.h"
#include "tools/page/page_snapshot.h"

enum { LONGEST_WAIT_MS = 60000, IDLE_MS = 500 };

static bool await_condition(Call *call, int timeout_ms, GError **error)
{
    Deadline limit = deadline_within(call->deadline, timeout_ms);
    guint logged;
    if (json_member_is(call->args, "condition", "delay"))
        return deadline_sleep(call->deadline, timeout_ms, "the delay", error);
    if (json_member_is(call->args, "condition", "load"))
        return loading_wait(call->page, LOAD_DONE, limit, error);
    if (json_member_is(call->args, "condition", "network-idle"))
        return network_wait_idle(call->page, IDLE_MS, &logged, limit, error);
    const char *selector = json_get_text(call->args, "selector");
    if (!*selector)
        return error_set(error, E_BAD_ARG, "condition selector needs selector; add it");
    json_auto_t *state = wait_until(call->page, WAIT_PRESENT, selector, limit, error);
    return state != NULL;
}

static bool run(Call *call, GError **error)
{
    int timeout_ms = (int)CLAMP(json_get_number(call->args, "timeout", 10000), 0, LONGEST_WAIT_MS);
    gint64 began_us = clock_now_us();
    g_autoptr(GError) cause = NULL;
    bool met = await_condition(call, timeout_ms, &cause);
    if (!met && error_code(cause) != E_TIMEOUT)
        return error_pass(error, g_steal_pointer(&cause));
    bool timed = met && !json_member_is(call->args, "condition", "delay");
    json_object_update_new(
        call->value, json_pack("{s:b,s:s,s:o*,s:s*}", "ok", met, "condition",
                               json_get_text(call->args, "condition"), "waited",
                               timed ? json_integer((clock_now_us() - began_us) / 1000) : NULL,
                               "reason", met ? NULL : "timeout"));
    return page_reply(call);
}

const Tool tool_page_wait = {
    .name = "page_wait",
    .title = "Wait for the page",
    .description = "Wait for a condition; a timeout gives ok:false. Rarely needed: actions wait "
                   "for their own effects.",
    .params =
        (const Param[]){
            {"condition", PARAM_STRING, "What to wait for.", PARAM_REQUIRED,
             "selector|network-idle|delay|load"},
            {"selector", PARAM_STRING, "For selector."},
            {"timeout", PARAM_NUMBER, "Up to 60,000 ms; default 10,000. Also a delay's length.",
             .hint = "ms"},
            PARAM_TAB_ID,
            {0},
        },
    .verbs =
        (const Verb[]){{"page-wait", "condition selector?", NULL,
                        "Wait, and say as JSON whether it came", "bh page-wait selector .done"},
                       {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB | TOOL_OBSERVES | TOOL_ONLY_WAITS,
    .timeout_ms = LONGEST_WAIT_MS + 30000,
    .run = run,
};
