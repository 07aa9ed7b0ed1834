#include "consent/handover.h"

#include "browser/guard/guard.h"
#include "consent/asking.h"
#include "dispatch/call.h"
#include "page/input/user_activity.h"
#include "page/network/dry_run.h"
#include "page/report/report.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "task/lane_tabs.h"
#include "task/task.h"

enum { REASON_BYTES_MAX = 1000 };

/* What the person does is their own, so the guards let go until the task's next call. */
static void let_go(Call *call, const char *tab)
{
    json_object_set_new(lane_memory(call->lane), "handedOver", json_true());
    guard_stand_back(lane_tabs_browser(call->lane), lane_name(call->lane), tab);
    dry_run_lift(lane_tabs_page(call->lane, tab));
}

static void yield_to_person(Call *call, GError **error)
{
    if (error_code(*error) == E_USER_ACTIVE && task_pause(call->lane, NULL))
        let_go(call, page_target_id(call->page));
}

const CallObserver handover_observer = {.report = yield_to_person};

bool handover_end(Call *call, GError **error)
{
    if (json_object_del(lane_memory(call->lane), "handedOver") < 0)
        return true;
    if (!call_take_tab(call, TAB_CURRENT, error)) {
        g_prefix_error(error, "the task is active again, but ");
        return false;
    }
    user_activity_forget(call->page);
    size_t start = call->text->len;
    if (!page_describe_dialog(call->page, call->text))
        report_after_wait(call->page, call->text, call->deadline);
    json_object_set_new(call->value, "changes", json_text(call->text->str + start));
    return true;
}

/* The card names no tab, since signing in leaves the document and would void it. */
static bool ask(Call *call, const char *tab, GError **error)
{
    g_autoptr(TabInfo) info = browser_find_tab(lane_tabs_browser(call->lane), tab);
    g_autofree char *site = info ? url_site(info->url) : NULL,
                    *reason = redact_text(json_get_text(call->args, "reason"));
    Card card = {CARD_HANDOVER,
                 CHOICE(ANSWER_ONCE),
                 .site = site ?: "",
                 .what = "Have you take over its tab",
                 .why = "It has paused. Do this in the tab, then let it go on. The words below are "
                        "the agent's.",
                 .detail = reason};
    return asking_put(call, card, error) != ANSWER_NONE;
}

bool handover_begin(Call *call, GError **error)
{
    const char *reason = json_get_text(call->args, "reason");
    if (!*reason || strlen(reason) > REASON_BYTES_MAX)
        return error_set(error, E_BAD_ARG,
                         "handover needs reason; say in a sentence what the person should do");
    g_autofree char *tab = lane_tabs_connect(call->lane, call->settings, call->deadline, error)
                               ? lane_tabs_resolve(call->lane, NULL, call->settings, error)
                               : NULL;
    if (!tab || !task_pause(call->lane, error))
        return false;
    Browser *browser = lane_tabs_browser(call->lane);
    if (!json_object_get(lane_memory(call->lane), "handedOver"))
        cdp_send(browser_session(browser), "Target.activateTarget",
                 json_pack("{s:s}", "targetId", tab));
    let_go(call, tab);

    g_autoptr(GError) unanswered = NULL;
    bool done = (browser_is_users(browser) || call->can_ask) && ask(call, tab, &unanswered);
    if (unanswered && error_code(unanswered) != E_APPROVAL_DENIED)
        return error_pass(error, g_steal_pointer(&unanswered));
    json_object_update_new(call->value, json_pack("{s:b,s:b}", "ok", true, "resumed", done));
    if (!done) {
        g_string_printf(
            call->text,
            "task %s is paused, with its tab in front, and the user has not said that they are "
            "done; tell them what to do there, and when they have, call browser_task resume",
            lane_name(call->lane));
        return true;
    }
    g_string_assign(call->text, "the user is done, and the task is active again");
    return task_resume(call->lane, error) && handover_end(call, error);
}
