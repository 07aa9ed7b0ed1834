/* Each watched tab and each of its cross-site frames gets a session that intercepts documents.
 * A popup's first request leaves before anyone can attach to it, and only the browser's own session
 * sees that. So it intercepts documents too, and lets those of other tabs go on at once, unread.
 * The user's browser allows one session on a tab: there the extension intercepts, and tells of each
 * document on the browser's session, with its tab's id. It also stops popups by itself. */
#include "browser/guard/guard.h"

#include "base/clock.h"
#include "base/text.h"
#include "browser/guard/denial_watch.h"
#include "browser/guard/documents.h"
#include "browser/guard/fence.h"
#include "browser/guard/write_gate.h"
#include "browser/guard/write_release.h"
#include "os/thread.h"
#include "policy/url.h"

static void on_event(CdpSession session, const char *method, json_t *params, void *data);

/* Takes `request`. `watch` may be NULL. */
static void decide(Guard *guard, Watch *watch, PausedRequest *taken)
{
    g_autoptr(PausedRequest) request = taken;
    if (watch && request->is_answered)
        write_release_note_answer(guard, watch, request);
    if (!watch || request->is_answered) {
        paused_request_pass(request);
        return;
    }
    DocumentVerdict verdict = documents_judge(guard, watch, request);
    if (verdict == DOCUMENT_PERSONS)
        paused_request_pass(request);
    if (verdict != DOCUMENT_ADMITTED)
        return;
    write_gate_take(guard->browser, watch, g_steal_pointer(&request));
    denial_watch_update(guard->browser, watch);
}

static void decide_early(Guard *guard, Watch *watch)
{
    for (guint i = 0; i < watch->early->len; i++)
        decide(guard, watch, watch->early->pdata[i]);
    g_ptr_array_set_size(watch->early, 0);
}

static Watch *add_watch(Guard *guard, const char *lane, const char *target_id,
                        const Settings *settings)
{
    CdpSession browser = browser_session(guard->browser);
    bool relayed = guard->browser->relayed;
    if (!relayed && g_hash_table_size(guard->watches) == 0)
        cdp_send(browser, "Fetch.enable", paused_request_patterns(false));
    Watch *watch = watch_new(lane, target_id, settings);
    g_hash_table_insert(guard->watches, watch->target_id, watch);
    if (!relayed)
        cdp_send_tagged(browser, "Target.attachToTarget",
                        json_pack("{s:s,s:b}", "targetId", target_id, "flatten", true), target_id);
    return watch;
}

static void remove_watch(Guard *guard, Watch *watch)
{
    decide_early(guard, watch);
    write_gate_drop(guard->browser, watch, FATE_ENDED, ANSWER_NONE);
    /* They have had their yes. */
    for (GList *link = watch->gate.leaving.head; link; link = link->next) {
        paused_request_pass(((Write *)link->data)->request);
        write_gate_note(watch, link->data, FATE_SENT, ANSWER_NONE);
    }
    denial_watch_end(guard->browser, watch);
    if (watch->sessions->len)
        browser_detach(guard->browser, cdp_session(guard->browser->cdp, watch->sessions->pdata[0]));
    g_hash_table_remove(guard->watches, watch->target_id);
    if (!guard->browser->relayed && g_hash_table_size(guard->watches) == 0)
        cdp_send(browser_session(guard->browser), "Fetch.disable", NULL);
}

static void stand_back(Guard *guard, Watch *watch, Fate fate)
{
    write_gate_drop(guard->browser, watch, fate, ANSWER_NONE);
    denial_watch_update(guard->browser, watch);
    watch->stands_back = true;
    watch->in_call = false;
}

/* The lane lets go. The watch stays for as long as there is something that the user has denied. */
static void release_watch(Guard *guard, Watch *watch)
{
    stand_back(guard, watch, FATE_ENDED);
    g_clear_pointer(&watch->lane, g_free);
    blame_forget_agent(&watch->gate.blame);
    g_ptr_array_set_size(watch->gate.outcomes, 0);
    watch->gate.untold = 0;
    watch->fence.until_us = 0;
    if (!watch->gate.blame.denials->len)
        remove_watch(guard, watch);
}

static void add_session(Guard *guard, Watch *watch, CdpSession session)
{
    g_ptr_array_add(watch->sessions, g_strdup(session.id));
    cdp_listen(session, on_event, guard);
    cdp_send(session, "Fetch.enable",
             paused_request_patterns(watch->armed || watch_judges_writes(watch)));
    cdp_send(session, "Target.setAutoAttach",
             json_pack("{s:b,s:b,s:b,s:[{s:s},{s:s},{s:s}]}", "autoAttach", true,
                       "waitForDebuggerOnStart", true, "flatten", true, "filter", "type", "iframe",
                       "type", "worker", "type", "worklet"));
    denial_watch_add_session(watch, session);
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
        decide_early(guard, watch);
    } else {
        remove_watch(guard, watch); /* the tab is gone */
    }
}

static Watch *watch_of_event(Guard *guard, CdpSession session, const json_t *params)
{
    return *session.id ? watch_of_session(guard, session.id, NULL)
                       : watch_find(guard, json_get_string(params, "targetId")
                                               ?: json_get_text(params, "frameId"));
}

static void on_paused(Guard *guard, CdpSession session, const json_t *params)
{
    Watch *watch = watch_of_event(guard, session, params);
    PausedRequest *request = paused_request_read(session, params);
    /* The extension has ended the agent's session, and its lane has yet to hear of that. */
    if (watch && !watch->stands_back && json_get_bool(params, "unattended", false))
        stand_back(guard, watch, FATE_ENDED);
    if (watch && !watch->sessions->len && !guard->browser->relayed) {
        g_ptr_array_add(watch->early, request);
        return;
    }
    decide(guard, watch, request);
    if (watch && !watch->lane && !watch->gate.blame.denials->len)
        remove_watch(guard, watch);
}

/* During a call, the page's own listener tells the agent's presses from the person's. */
static void on_press(Guard *guard, Watch *watch, const char *press)
{
    if (watch && !watch->in_call)
        write_gate_note_press(guard->browser, watch, press);
}

static void on_denials_ended(Guard *guard, Watch *watch)
{
    if (!watch)
        return;
    g_ptr_array_set_size(watch->gate.blame.denials, 0);
    g_clear_pointer(&watch->kept_addresses, g_free);
    if (!watch->lane)
        remove_watch(guard, watch);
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
    popup->fence.sites = g_strdupv(opener->fence.sites);
    popup->fence.until_us = MIN(opener->fence.until_us, clock_now_us() + FENCE_LINGERS_US);
    blame_inherit(&popup->gate.blame, &opener->gate.blame);
    popup->only_reads = opener->only_reads;
    popup->opener_id = g_strdup(opener->target_id);
}

static void on_event(CdpSession session, const char *method, json_t *params, void *data)
{
    Guard *guard = data;
    LOCK_SCOPE(&guard->lock);
    const char *press = denial_watch_read_press(method, params);
    if (press)
        on_press(guard, watch_of_event(guard, session, params), press);
    else if (g_str_equal(method, "Client.denialsEnded"))
        on_denials_ended(guard, watch_of_event(guard, session, params));
    else if (g_str_equal(method, "Fetch.requestPaused"))
        on_paused(guard, session, params);
    else if (g_str_equal(method, "Client.popupStopped"))
        documents_note_popup(guard, params);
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
    pthread_cond_destroy(&guard->answered);
    lock_destroy(&guard->lock);
    g_free(guard);
}

void guard_start(Browser *browser)
{
    Guard *guard = browser->guard = g_new0(Guard, 1);
    guard->browser = browser;
    lock_init(&guard->lock, LOCK_GUARD);
    thread_cond_init(&guard->answered);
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
                  settings_writes(settings) != WRITES_ALLOW || (watch && watch->only_reads);
    if (!watch && wanted)
        add_watch(guard, lane, target_id, settings);
    if (watch && !watch->lane && wanted)
        watch->lane = g_strdup(lane);
    if (!watch || g_strcmp0(watch->lane, lane) != 0)
        return; /* where lanes share a tab, the rules of the first hold */
    g_autoptr(Settings) old = watch->settings;
    watch->settings = settings_ref(settings);
    watch->stands_back = false;
    if (settings_writes(settings) != WRITES_ASK)
        write_gate_drop(browser, watch, FATE_ENDED, ANSWER_NONE);
    if (!wanted)
        remove_watch(guard, watch);
}

void guard_keep_reading(Browser *browser, const char *lane, const char *target_id,
                        const Settings *settings)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id)
                       ?: add_watch(browser->guard, lane, target_id, settings);
    watch->only_reads = true;
}

void guard_end_reading(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = watch_family(browser->guard, target_id);
    for (guint i = 0; i < family->len; i++)
        ((Watch *)family->pdata[i])->only_reads = false;
}

void guard_release(Browser *browser, const char *lane, const char *target_id)
{
    Guard *guard = browser->guard;
    LOCK_SCOPE(&guard->lock);
    g_autoptr(GList) watches = g_hash_table_get_values(guard->watches);
    for (GList *item = watches; item; item = item->next) {
        Watch *watch = item->data;
        if (g_strcmp0(watch->lane, lane) == 0 &&
            (!target_id || g_str_equal(watch->target_id, target_id)))
            release_watch(guard, watch);
    }
}

void guard_stand_back(Browser *browser, const char *lane, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch && g_strcmp0(watch->lane, lane) == 0)
        stand_back(browser->guard, watch, FATE_OVERTAKEN);
}

void guard_follow_page(Browser *browser, const char *target_id, const char *frame_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (!watch)
        return;
    watch->hears_navigations = frame_id != NULL;
    if (frame_id)
        replace_string(&watch->frame_id, g_strdup(frame_id));
}

void guard_expect_navigation(Browser *browser, const char *target_id, const char *url)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch && url)
        replace_string(&watch->expected_url, g_strndup(url, strcspn(url, "#")));
    else if (watch)
        watch->agent_navigates = true;
}

GPtrArray *guard_take_refusals(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    return watch ? g_steal_pointer(&watch->refusals) : NULL;
}
