/* Each watched tab and each of its cross-site frames gets a session that intercepts documents.
 * A popup's first request leaves before anyone can attach to it, and only the browser's own session
 * sees that. So it intercepts documents too, and lets those of other tabs go on at once, unread.
 * The user's browser allows one session on a tab: there the extension intercepts, and tells of each
 * document on the browser's session, with its tab's id. It also stops popups by itself. */
#include "browser/guard/guard.h"

#include "base/lock.h"
#include "browser/guard/write_gate.h"
#include "browser/internal.h"
#include "policy/url.h"

enum { REFUSALS_MAX = 5, FENCE_LINGERS_US = 3 * G_USEC_PER_SEC };

typedef struct {
    char *lane, *target_id;
    Settings *settings;
    GPtrArray *sessions; /* ids: the tab's, then its frames'; empty until it is attached */
    json_t *held;        /* the browser session's paused requests, which wait for that */
    json_t *refusals;

    /* The fence. */
    json_t *sites, *departure;
    gint64 fenced_until_us; /* G_MAXINT64 during a call */
    char *opener_id;        /* of a popup whose opener's call answers for it */

    WriteGate gate;
    bool armed; /* every session is known to intercept writes */
} Watch;

struct Guard {
    Browser *browser;     /* which owns this */
    pthread_mutex_t lock; /* guards `watches` */
    GHashTable *watches;  /* target id -> Watch */
};

static void on_event(CdpSession session, const char *method, json_t *params, void *data);

static void watch_free(void *data)
{
    Watch *watch = data;
    g_free(watch->lane);
    g_free(watch->target_id);
    settings_unref(watch->settings);
    g_ptr_array_unref(watch->sessions);
    json_decref(watch->held);
    json_decref(watch->refusals);
    write_gate_clear(&watch->gate);
    json_decref(watch->sites);
    json_decref(watch->departure);
    g_free(watch->opener_id);
    g_free(watch);
}

Guard *guard_new(Browser *browser)
{
    Guard *guard = g_new0(Guard, 1);
    guard->browser = browser;
    pthread_mutex_init(&guard->lock, NULL);
    guard->watches = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, watch_free);
    cdp_listen(browser_session(browser), on_event, guard);
    return guard;
}

void guard_free(Guard *guard)
{
    g_hash_table_unref(guard->watches);
    pthread_mutex_destroy(&guard->lock);
    g_free(guard);
}

/* Fetch cannot filter by method, but only these kinds of request can be writes. */
static json_t *patterns(bool writes)
{
    static const char *const kinds[] = {"Document",           "XHR",  "Fetch", "Ping",
                                        "CSPViolationReport", "Other"};
    json_t *list = json_array();
    for (size_t i = 0; i < (writes ? G_N_ELEMENTS(kinds) : 1); i++)
        json_array_append_new(list, json_pack("{s:s}", "resourceType", kinds[i]));
    return json_pack("{s:o}", "patterns", list);
}

static void let_pass(CdpSession session, const json_t *paused)
{
    cdp_send(session, "Fetch.continueRequest",
             json_pack("{s:s}", "requestId", json_get_text(paused, "requestId")));
}

static bool is_fenced_off(const Watch *watch, const char *url)
{
    g_autofree char *site = url_site(url);
    return site && g_get_monotonic_time() < watch->fenced_until_us &&
           !json_object_get(watch->sites, site);
}

/* Keeps a stopped request for the call that can ask about it. False when none is running. */
static bool note_departure(Watch *watch, const json_t *request, const char *popup)
{
    if (!watch || watch->fenced_until_us != G_MAXINT64)
        return false;
    json_decref(watch->departure);
    watch->departure = json_pack("{s:s+,s:s,s:s*}", "url", json_get_text(request, "url"),
                                 json_get_text(request, "urlFragment"), "method",
                                 json_get_string(request, "method") ?: "GET", "popup", popup);
    return true;
}

static void judge(Guard *guard, Watch *watch, CdpSession session, const json_t *paused)
{
    g_autoptr(GError) reason = NULL;
    const json_t *request = json_object_get(paused, "request");
    const char *url = json_get_text(request, "url");
    bool frame = !json_member_is(paused, "frameId", watch->target_id);
    bool document = json_member_is(paused, "resourceType", "Document");
    bool permitted = !document || url_check(url, watch->settings, &reason);
    if (permitted && (frame || !document || !is_fenced_off(watch, url))) {
        if (!write_gate_take(&watch->gate, settings_writes(watch->settings), session, paused,
                             document && !frame))
            let_pass(session, paused);
        return;
    }
    /* An aborted navigation leaves the page as it was. What has no page yet shows the error. */
    g_autoptr(TabInfo) tab = frame ? NULL : browser_find_tab(guard->browser, watch->target_id);
    cdp_send(session, "Fetch.failRequest",
             json_pack("{s:s,s:s}", "requestId", json_get_text(paused, "requestId"), "errorReason",
                       tab && *tab->url ? "Aborted" : "BlockedByClient"));
    Watch *opener = g_hash_table_lookup(guard->watches, watch->opener_id ?: "");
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
                                        "atUs", (json_int_t)g_get_monotonic_time()));
}

static void judge_held(Guard *guard, Watch *watch)
{
    size_t i;
    json_t *paused;
    json_array_foreach (watch->held, i, paused)
        judge(guard, watch, browser_session(guard->browser), paused);
    json_array_clear(watch->held);
}

static Watch *add_watch(Guard *guard, const char *lane, const char *target_id,
                        const Settings *settings)
{
    CdpSession browser = browser_session(guard->browser);
    bool relayed = guard->browser->relayed;
    if (!relayed && g_hash_table_size(guard->watches) == 0)
        cdp_send(browser, "Fetch.enable", patterns(false));
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){g_strdup(lane), g_strdup(target_id), settings_ref(settings),
                     g_ptr_array_new_with_free_func(g_free), json_array()};
    g_hash_table_insert(guard->watches, watch->target_id, watch);
    if (!relayed)
        cdp_send_tagged(browser, "Target.attachToTarget",
                        json_pack("{s:s,s:b}", "targetId", target_id, "flatten", true), target_id);
    return watch;
}

static void remove_watch(Guard *guard, Watch *watch)
{
    judge_held(guard, watch);
    write_gate_decide(&watch->gate, guard->browser->cdp, NULL, false);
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
    cdp_send(session, "Fetch.enable",
             patterns(watch->armed || settings_writes(watch->settings) != WRITES_ALLOW));
    cdp_send(session, "Target.setAutoAttach",
             json_pack("{s:b,s:b,s:b,s:[{s:s},{s:s},{s:s}]}", "autoAttach", true,
                       "waitForDebuggerOnStart", true, "flatten", true, "filter", "type", "iframe",
                       "type", "worker", "type", "worklet"));
}

static Watch *watch_of_session(Guard *guard, const char *session, guint *index)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, guard->watches);
    for (Watch *watch; g_hash_table_iter_next(&each, NULL, (void **)&watch);)
        if (g_ptr_array_find_with_equal_func(watch->sessions, session, g_str_equal, index))
            return watch;
    return NULL;
}

static void on_attach_reply(Guard *guard, const json_t *params)
{
    Watch *watch = g_hash_table_lookup(guard->watches, json_get_text(params, "tag"));
    const json_t *result = json_object_get(json_object_get(params, "reply"), "result");
    CdpSession session = cdp_session(guard->browser->cdp, json_get_text(result, "sessionId"));
    if (!watch || watch->sessions->len) {
        if (*session.id)
            browser_detach(guard->browser, session);
    } else if (*session.id) {
        add_session(guard, watch, session);
        judge_held(guard, watch);
    } else {
        remove_watch(guard, watch); /* the tab is gone */
    }
}

static void on_paused(Guard *guard, CdpSession session, json_t *paused)
{
    Watch *watch =
        *session.id ? watch_of_session(guard, session.id, NULL)
                    : g_hash_table_lookup(guard->watches, json_get_string(paused, "targetId")
                                                              ?: json_get_text(paused, "frameId"));
    if (!watch)
        let_pass(session, paused);
    else if (!watch->sessions->len && !guard->browser->relayed)
        json_array_append_new(watch->held, json_deep_copy(paused));
    else
        judge(guard, watch, session, paused);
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
    const Watch *opener = g_hash_table_lookup(guard->watches, json_get_text(tab, "openerId"));
    if (!opener || g_hash_table_contains(guard->watches, json_get_text(tab, "targetId")))
        return;
    Watch *popup = add_watch(guard, opener->lane, json_get_text(tab, "targetId"), opener->settings);
    popup->sites = json_copy(opener->sites);
    popup->fenced_until_us =
        MIN(opener->fenced_until_us, g_get_monotonic_time() + FENCE_LINGERS_US);
    popup->gate.caused = opener->gate.caused;
    popup->opener_id = g_strdup(opener->target_id);
}

static void on_popup_stopped(Guard *guard, const json_t *params)
{
    Watch *opener = g_hash_table_lookup(guard->watches, json_get_text(params, "openerId"));
    if (opener && url_check(json_get_text(params, "url"), opener->settings, NULL))
        note_departure(opener, params, json_get_text(params, "targetId"));
}

static void on_event(CdpSession session, const char *method, json_t *params, void *data)
{
    Guard *guard = data;
    LOCK_SCOPE(&guard->lock);
    if (g_str_equal(method, "Fetch.requestPaused"))
        on_paused(guard, session, params);
    else if (g_str_equal(method, "Client.popupStopped"))
        on_popup_stopped(guard, params);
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

void guard_watch(Browser *browser, const char *lane, const char *target_id,
                 const Settings *settings)
{
    Guard *guard = browser->guard;
    LOCK_SCOPE(&guard->lock);
    Watch *watch = g_hash_table_lookup(guard->watches, target_id);
    bool wanted = url_has_rules(settings) || settings_ask_consent(settings) ||
                  settings_writes(settings) != WRITES_ALLOW;
    if (!watch && wanted)
        add_watch(guard, lane, target_id, settings);
    if (!watch || !g_str_equal(watch->lane, lane))
        return; /* where lanes share a tab, the rules of the first hold */
    g_autoptr(Settings) old = watch->settings;
    watch->settings = settings_ref(settings);
    if (settings_writes(settings) != WRITES_ASK)
        write_gate_decide(&watch->gate, browser->cdp, NULL,
                          settings_writes(settings) == WRITES_ALLOW);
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

json_t *guard_take_refusals(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = g_hash_table_lookup(browser->guard->watches, target_id);
    return watch ? g_steal_pointer(&watch->refusals) : NULL;
}

bool guard_raise_fence(Browser *browser, const char *target_id, const json_t *sites, bool saves,
                       Deadline deadline, GError **error)
{
    pthread_mutex_lock(&browser->guard->lock);
    Watch *watch = g_hash_table_lookup(browser->guard->watches, target_id);
    bool dry = watch && settings_writes(watch->settings) != WRITES_ALLOW;
    if (watch) {
        json_decref(watch->sites);
        json_decref(g_steal_pointer(&watch->departure));
        watch->sites = json_deep_copy(sites);
        watch->fenced_until_us = G_MAXINT64;
    }
    pthread_mutex_unlock(&browser->guard->lock);
    return !browser->relayed ||
           cdp_do(browser_session(browser), "Client.raiseFence",
                  json_pack("{s:s,s:o,s:b,s:b}", "targetId", target_id, "sites",
                            json_deep_copy(sites), "dry", dry, "saves", saves),
                  deadline, error);
}

void guard_lower_fences(Browser *browser, const char *lane)
{
    LOCK_SCOPE(&browser->guard->lock);
    GHashTableIter each;
    g_hash_table_iter_init(&each, browser->guard->watches);
    for (Watch *watch; g_hash_table_iter_next(&each, NULL, (void **)&watch);) {
        if (watch->fenced_until_us != G_MAXINT64 || !g_str_equal(watch->lane, lane))
            continue;
        watch->fenced_until_us = g_get_monotonic_time() + FENCE_LINGERS_US;
        json_decref(g_steal_pointer(&watch->departure));
        if (browser->relayed)
            cdp_send(browser_session(browser), "Client.lowerFence",
                     json_pack("{s:s,s:i}", "targetId", watch->target_id, "afterMs",
                               FENCE_LINGERS_US / 1000));
    }
}

json_t *guard_take_departure(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = g_hash_table_lookup(browser->guard->watches, target_id);
    return watch ? g_steal_pointer(&watch->departure) : NULL;
}

/* The sessions that do not yet intercept writes; NULL while the tab is being attached to. */
static GStrv unarmed_sessions(Guard *guard, const char *target_id)
{
    LOCK_SCOPE(&guard->lock);
    Watch *watch = g_hash_table_lookup(guard->watches, target_id);
    bool due = watch && !watch->armed && settings_writes(watch->settings) != WRITES_ALLOW;
    if (due && !watch->sessions->len)
        return NULL;
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (guint i = 0; due && i < watch->sessions->len; i++)
        g_strv_builder_add(ids, watch->sessions->pdata[i]);
    return g_strv_builder_end(ids);
}

bool guard_arm_writes(Browser *browser, const char *target_id, Deadline deadline, GError **error)
{
    if (browser->relayed)
        return true; /* the extension tells of every write from the moment that it attaches */
    g_auto(GStrv) ids = NULL;
    while (!(ids = unarmed_sessions(browser->guard, target_id)))
        if (!cdp_do(browser_session(browser), "Browser.getVersion", NULL, deadline, error) ||
            !cdp_sync(browser->cdp, deadline, error))
            return false;
    for (char **id = ids; *id; id++) {
        g_autoptr(GError) cause = NULL;
        if (!cdp_do(cdp_session(browser->cdp, *id), "Fetch.enable", patterns(true), deadline,
                    &cause) &&
            (id == ids || error_code(cause) != E_TARGET_CLOSED))
            return error_pass(error, g_steal_pointer(&cause));
    }
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = g_hash_table_lookup(browser->guard->watches, target_id);
    if (watch && *ids)
        watch->armed = true;
    return true;
}

/* The tab's watch, and those of its popups. The caller holds the lock. */
static GPtrArray *family_of(Guard *guard, const char *target_id)
{
    GPtrArray *family = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, guard->watches);
    for (Watch *watch; g_hash_table_iter_next(&each, NULL, (void **)&watch);)
        if (g_str_equal(watch->target_id, target_id) || g_strcmp0(watch->opener_id, target_id) == 0)
            g_ptr_array_add(family, watch);
    return family;
}

void guard_blame_writes(Browser *browser, const char *target_id, bool caused)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = g_hash_table_lookup(browser->guard->watches, target_id);
    if (watch)
        write_gate_blame(&watch->gate, caused);
}

json_t *guard_first_held(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = family_of(browser->guard, target_id);
    json_t *first = NULL;
    for (guint i = 0; !first && i < family->len; i++)
        first = json_array_get(((Watch *)family->pdata[i])->gate.held, 0);
    return json_deep_copy(first);
}

void guard_decide_write(Browser *browser, const char *target_id, const char *id, bool allowed)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = family_of(browser->guard, target_id);
    for (guint i = 0; i < family->len; i++)
        write_gate_decide(&((Watch *)family->pdata[i])->gate, browser->cdp, id, allowed);
}

json_t *guard_stopped_writes(Browser *browser, const char *target_id, bool told)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = family_of(browser->guard, target_id);
    json_t *writes = json_array();
    int untold = 0;
    for (guint i = 0; i < family->len; i++) {
        WriteGate *gate = &((Watch *)family->pdata[i])->gate;
        json_auto_t *copy = json_deep_copy(gate->stopped);
        json_array_extend(writes, copy);
        untold += gate->untold;
        if (told) {
            json_array_clear(gate->stopped);
            gate->untold = 0;
        }
    }
    return json_pack("{s:o,s:i}", "writes", writes, "untold", untold);
}
