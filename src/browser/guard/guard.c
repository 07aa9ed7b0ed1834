/* Each watched tab and each of its cross-site frames gets a session that intercepts documents.
 * A popup's first request leaves before anyone can attach to it, and only the browser's own session
 * sees that. So it intercepts documents too, and lets those of other tabs go on at once, unread.
 * The user's browser allows one session on a tab: there the extension intercepts, and tells of each
 * document on the browser's session, with its tab's id. It also stops popups by itself. */
#include "browser/guard/guard.h"

#include "base/clock.h"
#include "browser/guard/fence.h"
#include "browser/guard/paused_request.h"
#include "policy/url.h"

static void on_event(CdpSession session, const char *method, json_t *params, void *data);

static void decide_held(Guard *guard, Watch *watch)
{
    size_t i;
    json_t *paused;
    json_array_foreach (watch->held, i, paused)
        paused_request_decide(guard, watch, browser_session(guard->browser), paused);
    json_array_clear(watch->held);
}

static Watch *add_watch(Guard *guard, const char *lane, const char *target_id,
                        const Settings *settings)
{
    CdpSession browser = browser_session(guard->browser);
    bool relayed = guard->browser->relayed;
    if (!relayed && g_hash_table_size(guard->watches) == 0)
        cdp_send(browser, "Fetch.enable", watch_fetch_patterns(false));
    Watch *watch = watch_new(lane, target_id, settings);
    g_hash_table_insert(guard->watches, watch->target_id, watch);
    if (!relayed)
        cdp_send_tagged(browser, "Target.attachToTarget",
                        json_pack("{s:s,s:b}", "targetId", target_id, "flatten", true), target_id);
    return watch;
}

static void remove_watch(Guard *guard, Watch *watch)
{
    decide_held(guard, watch);
    write_gate_drop(guard->browser, watch, "ended");
    if (watch->sessions->len)
        browser_detach(guard->browser, cdp_session(guard->browser->cdp, watch->sessions->pdata[0]));
    g_hash_table_remove(guard->watches, watch->target_id);
    if (!guard->browser->relayed && g_hash_table_size(guard->watches) == 0)
        cdp_send(browser_session(guard->browser), "Fetch.disable", NULL);
}

static void add_session(Guard *guard, Watch *watch, CdpSession session)
{
    g_ptr_array_add(watch->sessions, g_strdup(session.id));
    cdp_listen(session, on_event, guard);
    cdp_send(
        session, "Fetch.enable",
        watch_fetch_patterns(watch->armed || settings_writes(watch->settings) != WRITES_ALLOW));
    cdp_send(session, "Target.setAutoAttach",
             json_pack("{s:b,s:b,s:b,s:[{s:s},{s:s},{s:s}]}", "autoAttach", true,
                       "waitForDebuggerOnStart", true, "flatten", true, "filter", "type", "iframe",
                       "type", "worker", "type", "worklet"));
}

static void on_attach_reply(Guard *guard, const json_t *params)
{
    Watch *watch = watch_find(guard, json_get_text(params, "tag"));
    const json_t *result = json_object_get(json_object_get(params, "reply"), "result");
    CdpSession session = cdp_session(guard->browser->cdp, json_get_text(result, "sessionId"));
    if (!watch || watch->sessions->len) {
        if (*session.id)
            browser_detach(guard->browser, session);
    } else if (*session.id) {
        add_session(guard, watch, session);
        decide_held(guard, watch);
    } else {
        remove_watch(guard, watch); /* the tab is gone */
    }
}

static void on_paused(Guard *guard, CdpSession session, json_t *paused)
{
    Watch *watch = *session.id ? watch_of_session(guard, session.id, NULL)
                               : watch_find(guard, json_get_string(paused, "targetId")
                                                       ?: json_get_text(paused, "frameId"));
    if (!watch)
        paused_request_pass(session, paused);
    else if (!watch->sessions->len && !guard->browser->relayed)
        json_array_append_new(watch->held, json_deep_copy(paused));
    else
        paused_request_decide(guard, watch, session, paused);
}

static void on_frame_attached(Guard *guard, CdpSession parent, const json_t *params)
{
    CdpSession session = cdp_session(parent.cdp, json_get_text(params, "sessionId"));
    Watch *watch = watch_of_session(guard, parent.id, NULL);
    if (watch && json_member_is(json_object_get(params, "targetInfo"), "type", "iframe"))
        add_session(guard, watch, session);
    cdp_send(session, "Runtime.runIfWaitingForDebugger", NULL);
}

static void on_detached(Guard *guard, CdpSession session)
{
    cdp_unlisten(session, guard);
    guint index;
    Watch *watch = watch_of_session(guard, session.id, &index);
    if (watch && index == 0)
        remove_watch(guard, watch);
    else if (watch)
        g_ptr_array_remove_index(watch->sessions, index);
}

static void on_tab_created(Guard *guard, const json_t *tab)
{
    const Watch *opener = watch_find(guard, json_get_text(tab, "openerId"));
    if (!opener || opener->stands_back ||
        g_hash_table_contains(guard->watches, json_get_text(tab, "targetId")))
        return;
    Watch *popup = add_watch(guard, opener->lane, json_get_text(tab, "targetId"), opener->settings);
    popup->fence.sites = json_copy(opener->fence.sites);
    popup->fence.until_us = MIN(opener->fence.until_us, clock_now_us() + FENCE_LINGERS_US);
    blame_inherit(&popup->gate.blame, &opener->gate.blame);
    popup->opener_id = g_strdup(opener->target_id);
}

static void on_event(CdpSession session, const char *method, json_t *params, void *data)
{
    Guard *guard = data;
    LOCK_SCOPE(&guard->lock);
    if (g_str_equal(method, "Fetch.requestPaused"))
        on_paused(guard, session, params);
    else if (g_str_equal(method, "Client.popupStopped"))
        paused_request_note_popup(guard, params);
    else if (g_str_equal(method, CDP_REPLY))
        on_attach_reply(guard, params);
    else if (g_str_equal(method, "Target.targetCreated"))
        on_tab_created(guard, json_object_get(params, "targetInfo"));
    else if (g_str_equal(method, "Target.attachedToTarget") && *session.id)
        on_frame_attached(guard, session, params);
    else if (g_str_equal(method, "Target.detachedFromTarget") &&
             *json_get_text(params, "sessionId"))
        on_detached(guard, cdp_session(session.cdp, json_get_text(params, "sessionId")));
}

static void guard_free(void *data)
{
    Guard *guard = data;
    g_hash_table_unref(guard->watches);
    lock_destroy(&guard->lock);
    g_free(guard);
}

void guard_start(Browser *browser)
{
    Guard *guard = browser->guard = g_new0(Guard, 1);
    guard->browser = browser;
    lock_init(&guard->lock, LOCK_GUARD);
    guard->watches = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, watch_free);
    browser_add_part(browser, PART_HANDLES_EVENTS, guard, guard_free);
    cdp_listen(browser_session(browser), on_event, guard);
}

void guard_watch(Browser *browser, const char *lane, const char *target_id,
                 const Settings *settings)
{
    Guard *guard = browser->guard;
    LOCK_SCOPE(&guard->lock);
    Watch *watch = watch_find(guard, target_id);
    bool wanted = url_has_rules(settings) || settings_ask_consent(settings) ||
                  settings_writes(settings) != WRITES_ALLOW;
    if (!watch && wanted)
        add_watch(guard, lane, target_id, settings);
    if (!watch || !g_str_equal(watch->lane, lane))
        return; /* where lanes share a tab, the rules of the first hold */
    g_autoptr(Settings) old = watch->settings;
    watch->settings = settings_ref(settings);
    watch->stands_back = false;
    if (settings_writes(settings) != WRITES_ASK)
        write_gate_drop(browser, watch, "ended");
    if (!wanted)
        remove_watch(guard, watch);
}

void guard_release(Browser *browser, const char *lane, const char *target_id)
{
    Guard *guard = browser->guard;
    LOCK_SCOPE(&guard->lock);
    g_autoptr(GList) watches = g_hash_table_get_values(guard->watches);
    for (GList *item = watches; item; item = item->next) {
        Watch *watch = item->data;
        if (g_str_equal(watch->lane, lane) &&
            (!target_id || g_str_equal(watch->target_id, target_id)))
            remove_watch(guard, watch);
    }
}

void guard_stand_back(Browser *browser, const char *lane, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (!watch || !g_str_equal(watch->lane, lane))
        return;
    write_gate_drop(browser, watch, "edited");
    watch->stands_back = true;
}

json_t *guard_take_refusals(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    return watch ? g_steal_pointer(&watch->refusals) : NULL;
}
