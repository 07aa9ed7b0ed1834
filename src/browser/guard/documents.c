#include "browser/guard/documents.h"

#include "base/clock.h"
#include "base/text.h"
#include "policy/url.h"

enum { REFUSALS_MAX = 5 };

static bool is_fenced_off(const Watch *watch, const char *url)
{
    g_autofree char *site = url_site(url);
    return site && clock_now_us() < watch->fence.until_us &&
           !g_strv_contains((const char *const *)watch->fence.sites, site);
}

/* Keeps a stopped request for the call that can ask about it. False when none is running. */
static bool note_departure(Watch *watch, Departure departure)
{
    if (!watch || watch->fence.until_us != G_MAXINT64)
        return false;
    g_clear_pointer(&watch->fence.departure, departure_free);
    departure = (Departure){g_strdup(departure.url), departure.is_get, g_strdup(departure.popup)};
    watch->fence.departure = g_memdup2(&departure, sizeof departure);
    return true;
}

static void note_refusal(Watch *watch, const char *reason, bool is_frame)
{
    watch->refusals = watch->refusals ?: g_ptr_array_new_with_free_func(refusal_free);
    if (!is_frame && watch->refusals->len == REFUSALS_MAX)
        g_ptr_array_remove_index(watch->refusals, 0);
    if (watch->refusals->len < REFUSALS_MAX)
        g_ptr_array_add(
            watch->refusals,
            g_memdup2(&(Refusal){g_strdup(reason), is_frame, clock_now_us()}, sizeof(Refusal)));
}

/* A tab that has no page yet shows the error. */
static void stop(Guard *guard, const Watch *watch, const PausedRequest *request)
{
    g_autoptr(TabInfo) tab =
        request->is_main ? browser_find_tab(guard->browser, watch->target_id) : NULL;
    paused_request_stop(request, !tab || !*tab->url);
}

static void stop_at_fence(Guard *guard, Watch *watch, const PausedRequest *request)
{
    stop(guard, watch, request);
    g_clear_pointer(&watch->expected_url, g_free);
    g_autofree char *url = g_strconcat(request->url, request->fragment, NULL),
                    *site = url_site(url);
    bool is_get = paused_request_is_get(request);
    if (note_departure(watch, (Departure){url, is_get}) ||
        note_departure(watch_find(guard, watch->opener_id),
                       (Departure){url, is_get, watch->target_id}))
        return;
    g_autofree char *reason = g_strdup_printf("%s is a new site; opening it asks the user", site);
    note_refusal(watch, reason, false);
}

/* A page's navigation has its referrer, or else DevTools tells of it, and the agent tells of its
 * own. So any other comes from the browser's own controls. Nothing is known of a tab that no call
 * has used. One request may be paused twice: on the tab's session, and on the browser's. */
static void note_who_navigates(Watch *watch, const PausedRequest *request)
{
    if (request->is_redirect)
        return;
    if (watch->agent_navigates)
        replace_string(&watch->expected_url, g_strdup(request->url));
    watch->agent_navigates = false;
    watch->person_navigates = watch->hears_navigations && paused_request_is_get(request) &&
                              !request->is_from_page &&
                              g_strcmp0(watch->expected_url, request->url) != 0;
}

/* Where the person goes is their own affair, and the extension then lets go of the tab. */
static void drop_fence(Guard *guard, Watch *watch)
{
    if (guard->browser->relayed && clock_now_us() < watch->fence.until_us)
        cdp_send(browser_session(guard->browser), "Client.lowerFence",
                 json_pack("{s:s,s:i}", "targetId", watch->target_id, "afterMs", 0));
    watch->fence.until_us = 0;
}

DocumentVerdict documents_judge(Guard *guard, Watch *watch, PausedRequest *request)
{
    if (request->kind != REQUEST_DOCUMENT)
        return DOCUMENT_ADMITTED;
    request->is_main = g_str_equal(request->frame_id, watch->frame_id);
    if (request->is_main)
        note_who_navigates(watch, request);
    if (watch->stands_back)
        return DOCUMENT_ADMITTED;
    g_autoptr(GError) reason = NULL;
    if (!url_check(request->url, watch->settings, &reason)) {
        stop(guard, watch, request);
        note_refusal(watch, reason->message, !request->is_main);
        return DOCUMENT_STOPPED;
    }
    bool is_typed = request->is_main && watch->person_navigates;
    if (request->is_main && is_fenced_off(watch, request->url)) {
        if (!is_typed && !blame_is_persons(&watch->gate.blame)) {
            stop_at_fence(guard, watch, request);
            return DOCUMENT_STOPPED;
        }
        drop_fence(guard, watch);
    }
    return is_typed ? DOCUMENT_PERSONS : DOCUMENT_ADMITTED;
}

void documents_note_popup(Guard *guard, const json_t *params)
{
    Watch *opener = watch_find(guard, json_get_text(params, "openerId"));
    const char *url = json_get_text(params, "url");
    if (opener && url_check(url, opener->settings, NULL))
        note_departure(opener,
                       (Departure){(char *)url, true, (char *)json_get_text(params, "targetId")});
}
