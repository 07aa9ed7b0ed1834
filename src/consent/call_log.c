#include "consent/call_log.h"

#include "consent/step_risk.h"
#include "dispatch/call.h"
#include "policy/url.h"
#include "task/lane_title.h"

/* Of the arguments, only what cannot be a secret is kept. `site` may be NULL. */
static json_t *entry_of(const Call *call, const char *event, const char *site, const char *what,
                        const char *outcome)
{
    g_autofree char *who = lane_title(call->lane);
    return json_pack("{s:s,s:s,s:s,s:o,s:s*,s:o,s:s}", "event", event, "browser",
                     settings_use_users_browser(call->settings) ? "user" : "dedicated", "tool",
                     call->tool->name, "who", json_text(who), "site", site, "what", json_text(what),
                     "outcome", outcome);
}

static json_t *entry_of_call(const Call *call, const char *event, const char *outcome)
{
    g_autofree char *url = call->page ? page_url(call->page) : NULL;
    g_autofree char *site = url ? url_site(url) : NULL;
    g_autofree char *deed = step_risk_describe(call, NULL, NULL);
    return entry_of(call, event, site, call->deed ?: deed, outcome);
}

void call_log_beginning(const Call *call, const char *site, const char *what)
{
    lane_audit(call->lane, call->settings, entry_of(call, "beginning", site, what, "unknown"));
}

void call_log_unasked(const Call *call, guint messages)
{
    json_t *entry = entry_of_call(call, "request", "unasked");
    json_object_set_new(entry, "count", json_integer(messages));
    lane_audit(call->lane, call->settings, entry);
}

/* Where consent is needed, the gate before each input writes the beginning. */
static bool around(Call *call, GError **error)
{
    if (!settings_ask_consent(call->settings) && !call->delegated && call->page &&
        call_changes_something(call))
        lane_audit(call->lane, call->settings, entry_of_call(call, "beginning", "unknown"));
    return observers_proceed(&call_log_observer, call, error);
}

static void end(Call *call, const GError *outcome)
{
    if ((settings_ask_consent(call->settings) && !call_needs_no_record(call, outcome)) ||
        call_changes_something(call))
        lane_audit(call->lane, call->settings,
                   entry_of_call(call, "call", outcome ? error_name(error_code(outcome)) : "ok"));
}

const CallObserver call_log_observer = {.around = around, .end = end};
