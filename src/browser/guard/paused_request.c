#include "browser/guard/paused_request.h"

#include "base/clock.h"
#include "policy/url.h"

enum { REFUSALS_MAX = 5 };

void paused_request_pass(CdpSession session, const json_t *paused)
{
    cdp_send(session, "Fetch.continueRequest",
             json_pack("{s:s}", "requestId", json_get_text(paused, "requestId")));
}

static bool is_fenced_off(const Watch *watch, const char *url)
{
    g_autofree char *site = url_site(url);
    return site && clock_now_us() < watch->fence.until_us &&
           !json_object_get(watch->fence.sites, site);
}

/* Keeps a stopped request for the call that can ask about it. False when none is running. */
static bool note_departure(Watch *watch, const json_t *request, const char *popup)
{
    if (!watch || watch->fence.until_us != G_MAXINT64)
        return false;
    json_decref(watch->fence.departure);
    watch->fence.departure = json_pack("{s:s+,s:s,s:s*}", "url", json_get_text(request, "url"),
                                       json_get_text(request, "urlFragment"), "method",
                                       json_get_string(request, "method") ?: "GET", "popup", popup);
    return true;
}

void paused_request_decide(Guard *guard, Watch *watch, CdpSession session, const json_t *paused)
{
    g_autoptr(GError) reason = NULL;
    const json_t *request = json_object_get(paused, "request");
    const char *url = json_get_text(request, "url");
    bool frame = !json_member_is(paused, "frameId", watch->target_id);
    bool document = json_member_is(paused, "resourceType", "Document");
    bool guarded = document && !watch->stands_back;
    bool permitted = !guarded || url_check(url, watch->settings, &reason);
    if (permitted && (frame || !guarded || !is_fenced_off(watch, url))) {
        if (!write_gate_take(guard->browser, watch, session, paused))
            paused_request_pass(session, paused);
        return;
    }
    /* An aborted navigation leaves the page as it was. What has no page yet shows the error. */
    g_autoptr(TabInfo) tab = frame ? NULL : browser_find_tab(guard->browser, watch->target_id);
    cdp_send(session, "Fetch.failRequest",
             json_pack("{s:s,s:s}", "requestId", json_get_text(paused, "requestId"), "errorReason",
                       tab && *tab->url ? "Aborted" : "BlockedByClient"));
    Watch *opener = watch_find(guard, watch->opener_id);
    if (permitted &&
        (note_departure(watch, request, NULL) || note_departure(opener, request, watch->target_id)))
        return;
    if (permitted) {
        g_autofree char *site = url_site(url);
        error_set(&reason, E_POLICY_DENIED, "%s is a new site; opening it asks the user", site);
    }

    watch->refusals = watch->refusals ?: json_array();
    if (!frame && json_array_size(watch->refusals) == REFUSALS_MAX)
        json_array_remove(watch->refusals, 0);
    if (json_array_size(watch->refusals) < REFUSALS_MAX)
        json_array_append_new(watch->refusals,
                              json_pack("{s:s,s:b,s:I}", "reason", reason->message, "frame", frame,
                                        "atUs", (json_int_t)clock_now_us()));
}

void paused_request_note_popup(Guard *guard, const json_t *stopped)
{
    Watch *opener = watch_find(guard, json_get_text(stopped, "openerId"));
    if (opener && url_check(json_get_text(stopped, "url"), opener->settings, NULL))
        note_departure(opener, stopped, json_get_text(stopped, "targetId"));
}
