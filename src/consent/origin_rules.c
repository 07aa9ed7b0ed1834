#include "consent/origin_rules.h"

#include "browser/guard/guard.h"
#include "dispatch/call.h"
#include "policy/url.h"
#include "task/lane_tabs.h"

/* The tab may have reached a forbidden page during the call. */
static bool withholds(Call *call, GError **error)
{
    g_autofree char *url = page_url(call->page);
    g_autoptr(GError) cause = NULL;
    if (url_check(url, call->settings, &cause))
        return false;
    g_string_truncate(call->text, 0);
    g_clear_error(error);
    error_set(error, E_POLICY_DENIED, "the tab is on a forbidden page: %s", cause->message);
    return true;
}

/* A navigation that was stopped during the call is its failure. The rest is news. */
static void report(Call *call, GError **error)
{
    g_autoptr(GPtrArray) refusals =
        guard_take_refusals(lane_tabs_browser(call->lane), page_target_id(call->page));
    for (guint i = 0; refusals && i < refusals->len; i++) {
        const Refusal *refusal = refusals->pdata[i];
        if (!refusal->is_frame && refusal->at_us >= call->began_us &&
            !(call->tool->flags & TOOL_OBSERVES)) {
            g_clear_error(error);
            error_set(error, E_POLICY_DENIED, "a navigation was stopped: %s", refusal->reason);
        } else {
            call_new_line(call);
            g_string_append_printf(call->text, "a %s was stopped: %s\n",
                                   refusal->is_frame ? "frame" : "navigation", refusal->reason);
        }
    }
}

const CallObserver origin_rules_observer = {.withholds = withholds, .report = report};
