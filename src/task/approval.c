/* lane->consent is {visited: {site}, granted: {site}, parked?: attempt}, where an attempt is
 * {call, allowed: {subject}, sites: {site}, memo, deed?, open?: {id, subject}, expiresUs}. */
#include "task/approval.h"

#include "store/audit.h"
#include "task/internal.h"

/* How long a request, or its answer, waits for the call to be repeated. */
enum { PARKED_MS = 5 * 60 * 1000 };

struct Approvals {
    Lane *lane;
    const Settings *settings;
    const Asker *asker;
    json_t *attempt;
    json_t *granted; /* NULL until it is loaded */
    gint64 patience_ms;
};

static ApprovalObserver observe;

void approvals_observe(ApprovalObserver observer)
{
    observe = observer;
}

static bool is_relayed(const Lane *lane)
{
    return lane->browser && browser_is_users(lane->browser);
}

static void add_key(json_t *parent, const char *set, const char *key)
{
    json_object_set_new(json_object_get(parent, set), key, json_true());
}

static bool has_key(const json_t *parent, const char *set, const char *key)
{
    return json_object_get(json_object_get(parent, set), key) != NULL;
}

static void withdraw(Lane *lane, json_t *attempt)
{
    const char *id = json_get_string(json_object_get(attempt, "open"), "id");
    if (!id)
        return;
    if (is_relayed(lane))
        cdp_send(browser_session(lane->browser), "Client.withdraw", json_pack("{s:s}", "id", id));
    question_withdraw(id);
    json_object_del(attempt, "open");
}

static void drop_parked(Lane *lane)
{
    withdraw(lane, json_object_get(lane->consent, "parked"));
    json_object_del(lane->consent, "parked");
}

Approvals *approvals_begin(Lane *lane, const Settings *settings, const Asker *asker,
                           const char *call, bool changes)
{
    lane->consent = lane->consent ?: json_pack("{s:{},s:{}}", "visited", "granted");
    json_t *parked = json_object_get(lane->consent, "parked"), *attempt = NULL;
    bool fresh = g_get_monotonic_time() < json_integer_value(json_object_get(parked, "expiresUs"));
    if (fresh && json_member_is(parked, "call", call)) {
        attempt = json_incref(parked);
        json_object_del(lane->consent, "parked");
    } else if (!fresh || changes) {
        drop_parked(lane);
    }
    Approvals *approvals = g_new(Approvals, 1);
    *approvals = (Approvals){
        lane, settings, asker,
        attempt ?: json_pack("{s:s,s:{},s:{},s:{}}", "call", call, "allowed", "sites", "memo"),
        .patience_ms = settings->approval_wait_ms};
    return approvals;
}

void approvals_end(Approvals *approvals, ErrorCode outcome)
{
    Lane *lane = approvals->lane;
    if (outcome == E_APPROVAL_PENDING) {
        drop_parked(lane);
        json_object_set_new(approvals->attempt, "expiresUs",
                            json_integer(g_get_monotonic_time() + (gint64)PARKED_MS * 1000));
        json_object_set(lane->consent, "parked", approvals->attempt);
    } else {
        withdraw(lane, approvals->attempt);
    }
    json_decref(approvals->attempt);
    json_decref(approvals->granted);
    g_free(approvals);
}

bool approvals_load(Approvals *approvals, Deadline deadline, GError **error)
{
    Lane *lane = approvals->lane;
    if (approvals->granted)
        return true;
    if (!is_relayed(lane)) {
        approvals->granted = json_incref(json_object_get(lane->consent, "granted"));
        return true;
    }
    approvals->granted = cdp_call(browser_session(lane->browser), "Client.getGrants",
                                  json_pack("{s:s}", "task", lane->name), deadline, error);
    return approvals->granted != NULL;
}

bool approvals_enter_site(Approvals *approvals, const char *site)
{
    if (!json_object_get(approvals->granted, site) && !has_key(approvals->attempt, "sites", site))
        return false;
    add_key(approvals->lane->consent, "visited", site);
    add_key(approvals->attempt, "sites", site);
    return true;
}

json_t *approvals_known_sites(const Approvals *approvals)
{
    json_t *known = json_copy(json_object_get(approvals->attempt, "sites")), *value;
    const char *site;
    json_object_foreach (approvals->granted, site, value)
        if (has_key(approvals->lane->consent, "visited", site))
            json_object_set(known, site, value);
    return known;
}

bool approvals_cover_writes(const Approvals *approvals, const char *endpoint)
{
    return json_object_get(approvals->attempt, "deed") ||
           (endpoint && json_object_get(approvals->granted, endpoint));
}

static json_t *choices_for(const Lane *lane, Offer offer)
{
    bool grants = offer & OFFER_GRANT;
    return json_pack("[s*,s*,s*,s]", offer & OFFER_ONCE ? "once" : NULL, grants ? "task" : NULL,
                     grants && is_relayed(lane) ? "always" : NULL, "deny");
}

static bool is_offered(const json_t *card, const char *answer)
{
    g_auto(GStrv) choices = json_to_strv(json_object_get(card, "choices"));
    return g_strv_contains((const char *const *)choices, answer);
}

static char *await_answer(Approvals *approvals, json_t *card, Deadline deadline, GError **error)
{
    if (!is_relayed(approvals->lane))
        return approvals->asker ? question_ask(approvals->asker, card, deadline, error)
                                : g_strdup("unavailable");
    json_auto_t *reply = cdp_call(browser_session(approvals->lane->browser), "Client.ask",
                                  json_incref(card), deadline, error);
    return reply ? g_strdup(json_get_text(reply, "answer")) : NULL;
}

/* The card's `detail` is left out: a script or a URL may hold a secret. */
static void record(const Approvals *approvals, const json_t *card, const char *decision)
{
    audit_add(approvals->settings->state_dir, approvals->lane->name,
              json_pack("{s:s,s:s,s:s,s:s}", "event", "decision", "site",
                        json_get_text(card, "site"), "what", json_get_text(card, "what"), "outcome",
                        decision));
    if (observe)
        observe(approvals->lane->name, card, decision);
}

static bool refuse(const char *answer, GError **error)
{
    if (g_str_equal(answer, "void"))
        return error_set(error, E_APPROVAL_VOID,
                         "the page changed while the user was asked; look at it again first");
    if (g_str_equal(answer, "unavailable"))
        return error_set(error, E_APPROVAL_DENIED,
                         "this needs the user's approval, and nobody can be asked; tell the user, "
                         "who can use a client that shows approvals");
    return error_set(error, E_APPROVAL_DENIED,
                     "the user denied this; do not try another way, and ask them what they want");
}

/* Gives the card the id of the request that is open for `subject`, or opens one. */
static void open_request(Approvals *approvals, const char *subject, json_t *card)
{
    json_t *attempt = approvals->attempt;
    if (!json_member_is(json_object_get(attempt, "open"), "subject", subject)) {
        withdraw(approvals->lane, attempt);
        g_autofree char *id = g_uuid_string_random();
        json_object_set_new(attempt, "open", json_pack("{s:s,s:s}", "id", id, "subject", subject));
        json_object_set_new(card, "id", json_string(id));
        record(approvals, card, "asked");
    }
    json_object_set(card, "id", json_object_get(json_object_get(attempt, "open"), "id"));
}

bool approvals_ask(Approvals *approvals, const char *subject, json_t *card, Offer offer,
                   Deadline deadline, GError **error)
{
    json_auto_t *taken = card;
    Lane *lane = approvals->lane;
    if (has_key(approvals->attempt, "allowed", subject))
        return true;
    json_object_update_new(card, json_pack("{s:s,s:o,s:i}", "task", lane->name, "choices",
                                           choices_for(lane, offer), "lifeMs",
                                           PARKED_MS + approvals->settings->approval_wait_ms));
    open_request(approvals, subject, card);

    /* A dialog or a crash in the page is no reason to stop waiting for a person. */
    deadline.interrupt = NULL;
    g_autoptr(GError) cause = NULL;
    gint64 began_us = g_get_monotonic_time();
    /* An answer that is already there needs a moment to be fetched. */
    g_autofree char *answer = await_answer(
        approvals, card, deadline_within(deadline, MAX(approvals->patience_ms, 500)), &cause);
    approvals->patience_ms -= (g_get_monotonic_time() - began_us) / 1000;
    if (error_code(cause) == E_TIMEOUT)
        return error_set(error, E_APPROVAL_PENDING,
                         "the user has not answered yet; tell them that a request waits%s, then "
                         "repeat this very call, which picks it up and does nothing twice",
                         is_relayed(lane) ? " in the bh side panel" : "");
    if (!answer)
        return error_pass(error, g_steal_pointer(&cause));

    withdraw(lane, approvals->attempt);
    bool allowed = is_offered(card, answer) && !g_str_equal(answer, "deny");
    bool unanswered = g_str_equal(answer, "void") || g_str_equal(answer, "unavailable");
    record(approvals, card, allowed || unanswered ? answer : "deny");
    if (!allowed)
        return refuse(answer, error);
    add_key(approvals->attempt, "allowed", subject);
    if (g_strv_contains((const char *const[]){"action", "upload", "script", NULL},
                        json_get_text(card, "kind")))
        json_object_set(approvals->attempt, "deed", json_true());
    if (json_member_is(card, "kind", "write")) {
        if (!g_str_equal(answer, "once"))
            json_object_set(approvals->granted, json_get_text(card, "site"), json_true());
    } else if (offer & OFFER_GRANT) {
        const char *site = json_get_text(card, "site");
        add_key(approvals->attempt, "sites", site);
        if (!g_str_equal(answer, "once"))
            json_object_set_new(approvals->granted, site, json_true());
        approvals_enter_site(approvals, site);
    }
    return true;
}

json_t *approvals_memo(Approvals *approvals)
{
    return json_object_get(approvals->attempt, "memo");
}

void approvals_forget_task(Lane *lane)
{
    if (!lane->consent)
        return;
    drop_parked(lane);
    json_object_clear(json_object_get(lane->consent, "visited"));
    json_object_clear(json_object_get(lane->consent, "granted"));
    if (is_relayed(lane))
        cdp_send(browser_session(lane->browser), "Client.endTask",
                 json_pack("{s:s}", "task", lane->name));
}
