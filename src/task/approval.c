/* lane->consent is {visited: {site}, granted: {name}, parked?: attempt}, where an attempt is
 * {call, allowed: {subject}, sites: {site}, memo, open?: {id, subject, what, grant?}, expiresUs}.
 */
#include "task/approval.h"

#include "base/clock.h"
#include "task/internal.h"
#include "task/question.h"

/* How long a request, or its answer, waits for the call to be repeated. */
enum { PARKED_MS = 5 * 60 * 1000 };

struct Approvals {
    Lane *lane;
    const Settings *settings;
    const char *who;
    json_t *attempt;
    json_t *granted; /* NULL until it is loaded */
    gint64 patience_ms;
    char *news;
};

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

static void withdraw(json_t *attempt)
{
    const char *id = json_get_string(json_object_get(attempt, "open"), "id");
    if (id)
        question_withdraw(id);
    json_object_del(attempt, "open");
}

static void drop_parked(Lane *lane)
{
    withdraw(json_object_get(lane->consent, "parked"));
    json_object_del(lane->consent, "parked");
}

/* Adds to `granted` what `answer` grants for longer than the call. */
static void apply_grant(json_t *granted, const json_t *open, const char *answer)
{
    if (json_get_string(open, "grant") && question_allows(answer) && !g_str_equal(answer, "once"))
        json_object_set_new(granted, json_get_text(open, "grant"),
                            g_str_has_prefix(answer, "look") ? json_string("look") : json_true());
}

/* Applies the answer that a parked request has had meanwhile, and words it. */
static char *hear_late_answer(Lane *lane, json_t *parked, bool keeps)
{
    json_t *open = json_object_get(parked, "open");
    g_autofree char *answer =
        open && !json_object_get(open, "heard")
            ? question_await(json_get_text(open, "id"), deadline_in(0, NULL), NULL)
            : NULL;
    if (!answer)
        return NULL;
    json_object_set(open, "heard", json_true());
    if (!is_relayed(lane))
        apply_grant(json_object_get(lane->consent, "granted"), open, answer);
    const char *what = json_get_text(open, "what");
    if (!question_allows(answer))
        return g_strdup_printf(g_str_equal(answer, "deny") ? "the user has denied: %s"
                                                           : "no longer asked, and not allowed: %s",
                               what);
    return g_strdup_printf("the user has allowed: %s; %s", what,
                           keeps ? "repeat that call to do it"
                                 : "it was not done, as you went on to this call");
}

Approvals *approvals_begin(Lane *lane, const Settings *settings, Requester requester,
                           const char *call, bool changes)
{
    lane->consent = lane->consent ?: json_pack("{s:{},s:{}}", "visited", "granted");
    client_questions_direct(lane->name, requester.asker);
    json_t *parked = json_object_get(lane->consent, "parked"), *attempt = NULL;
    bool fresh = clock_now_us() < json_integer_value(json_object_get(parked, "expiresUs"));
    char *news = NULL;
    if (fresh && json_member_is(parked, "call", call)) {
        attempt = json_incref(parked);
        json_object_del(lane->consent, "parked");
    } else {
        news = hear_late_answer(lane, parked, fresh && !changes);
        if (!fresh || changes)
            drop_parked(lane);
    }
    Approvals *approvals = g_new(Approvals, 1);
    *approvals = (Approvals){
        lane,
        settings,
        requester.name,
        attempt ?: json_pack("{s:s,s:{},s:{},s:{}}", "call", call, "allowed", "sites", "memo"),
        .patience_ms = settings->approval_wait_ms,
        .news = news};
    return approvals;
}

void approvals_end(Approvals *approvals, ErrorCode outcome)
{
    Lane *lane = approvals->lane;
    if (outcome == E_APPROVAL_PENDING) {
        drop_parked(lane);
        json_object_set_new(approvals->attempt, "expiresUs",
                            json_integer(clock_now_us() + (gint64)PARKED_MS * 1000));
        json_object_set(lane->consent, "parked", approvals->attempt);
    } else {
        withdraw(approvals->attempt);
    }
    json_decref(approvals->attempt);
    json_decref(approvals->granted);
    g_free(approvals->news);
    g_free(approvals);
}

const char *approvals_news(const Approvals *approvals)
{
    return approvals->news;
}

bool approvals_load(Approvals *approvals, Deadline deadline, GError **error)
{
    Lane *lane = approvals->lane;
    json_t *own = json_object_get(lane->consent, "granted");
    if (approvals->granted)
        return true;
    if (!is_relayed(lane)) {
        approvals->granted = json_incref(own);
        return true;
    }
    approvals->granted = cdp_call(browser_session(lane->browser), "Client.getGrants",
                                  json_pack("{s:s}", "task", lane->name), deadline, error);
    json_object_update_missing(approvals->granted, own);
    return approvals->granted != NULL;
}

const json_t *approvals_grants(const Approvals *approvals)
{
    return approvals->granted;
}

/* The extension keeps a yes, so that the user can revoke it there. */
void approvals_learn(Approvals *approvals, json_t *learnt)
{
    const char *name;
    json_t *value;
    json_object_foreach (learnt, name, value)
        if (!is_relayed(approvals->lane) || json_is_false(value))
            json_object_set(json_object_get(approvals->lane->consent, "granted"), name, value);
    json_decref(learnt);
}

bool approvals_enter_site(Approvals *approvals, const char *site)
{
    if (!json_object_get(approvals->granted, site) && !has_key(approvals->attempt, "sites", site))
        return false;
    add_key(approvals->lane->consent, "visited", site);
    add_key(approvals->attempt, "sites", site);
    return true;
}

bool approvals_check_changes(const Approvals *approvals, const char *site, GError **error)
{
    return !json_member_is(approvals->granted, site, "look") ||
           error_set(error, E_READ_ONLY,
                     "the user lets you only look at %s; read it, or ask them to revoke that "
                     "choice in bh's settings",
                     site);
}

json_t *approvals_known_sites(const Approvals *approvals)
{
    json_t *known = json_copy(json_object_get(approvals->attempt, "sites")), *value;
    const char *site;
    json_object_foreach (approvals->granted, site, value)
        if (has_key(approvals->lane->consent, "visited", site))
            json_object_set(known, site, json_true());
    return known;
}

static json_t *choices_for(const Lane *lane, Offer offer)
{
    bool grants = offer & OFFER_GRANT, lasts = grants && is_relayed(lane);
    return json_pack("[s*,s*,s*,s*,s*,s]", offer & OFFER_ONCE ? "once" : NULL,
                     grants ? "task" : NULL, lasts ? "always" : NULL, grants ? "look" : NULL,
                     lasts ? "lookAlways" : NULL, "deny");
}

bool approvals_refuse(const char *answer, GError **error)
{
    if (g_str_equal(answer, "deny"))
        return error_set(
            error, E_APPROVAL_DENIED,
            "the user denied this; do not try another way, and ask them what they want");
    if (g_str_equal(answer, "unavailable"))
        return error_set(error, E_APPROVAL_DENIED,
                         "this needs the user's approval, and nobody can be asked; tell the user, "
                         "who can use a client that shows approvals");
    if (g_str_equal(answer, "dismissed"))
        return error_set(error, E_APPROVAL_DENIED,
                         "this needs the user's approval, and nobody chose: the question was "
                         "closed, or the client cannot ask; tell the user what you need");
    if (g_str_equal(answer, "takenBack"))
        return error_set(
            error, E_STOPPED_BY_USER,
            "the user took the tab back, or stopped the agent; stop, and ask them before going on");
    if (g_str_equal(answer, "lost"))
        return error_set(error, E_NOT_CONNECTED,
                         "the connection to the browser closed; the next call connects again");
    if (g_str_equal(answer, "expired"))
        return error_set(
            error, E_APPROVAL_VOID,
            "the user did not answer in five minutes; ask them, and look at the page again first");
    return error_set(error, E_APPROVAL_VOID,
                     "the page changed while the user was asked; look at it again first");
}

char *approvals_await(Approvals *approvals, const char *id, Deadline deadline, GError **error)
{
    enum { SHORTEST_WAIT_MS = 500 }; /* for the card to be shown, or an answer to be heard */
    g_autoptr(GError) cause = NULL;
    gint64 began_us = clock_now_us();
    /* A dialog or a crash in the page is no reason to stop waiting for a person. */
    deadline = deadline_within(deadline_uninterrupted(deadline),
                               MAX(approvals->patience_ms, SHORTEST_WAIT_MS));
    char *answer = question_await(id, deadline, &cause);
    approvals->patience_ms -= (clock_now_us() - began_us) / 1000;
    if (error_code(cause) == E_TIMEOUT)
        error_set(error, E_APPROVAL_PENDING,
                  "the user has not answered yet; tell them that a request waits%s, then "
                  "repeat this very call, which picks it up and does nothing twice",
                  is_relayed(approvals->lane) ? " in the bh side panel" : "");
    else if (cause)
        error_pass(error, g_steal_pointer(&cause));
    return answer;
}

static void open_request(Approvals *approvals, const char *subject, json_t *card, Offer offer)
{
    Lane *lane = approvals->lane;
    withdraw(approvals->attempt);
    g_autofree char *id = g_uuid_string_random();
    json_object_set_new(approvals->attempt, "open",
                        json_pack("{s:s,s:s,s:s,s:s*}", "id", id, "subject", subject, "what",
                                  json_get_text(card, "what"), "grant",
                                  offer & OFFER_GRANT ? json_get_text(card, "site") : NULL));
    json_object_update_new(card, json_pack("{s:s,s:o,s:s*}", "id", id, "choices",
                                           choices_for(lane, offer), "who", approvals->who));
    question_open((Audience){lane->name, approvals->settings, lane->browser}, json_incref(card));
}

bool approvals_ask(Approvals *approvals, const char *subject, json_t *card, Offer offer,
                   Deadline deadline, GError **error)
{
    json_auto_t *taken = card;
    json_t *attempt = approvals->attempt;
    if (has_key(attempt, "allowed", subject))
        return true;
    if (!json_member_is(json_object_get(attempt, "open"), "subject", subject))
        open_request(approvals, subject, taken, offer);
    json_auto_t *open = json_incref(json_object_get(attempt, "open"));
    g_autofree char *answer =
        approvals_await(approvals, json_get_text(open, "id"), deadline, error);
    if (!answer)
        return false;
    withdraw(attempt);
    if (!question_allows(answer))
        return approvals_refuse(answer, error);
    add_key(attempt, "allowed", subject);
    apply_grant(approvals->granted, open, answer);
    if (offer & OFFER_GRANT) {
        add_key(attempt, "sites", json_get_text(open, "grant"));
        approvals_enter_site(approvals, json_get_text(open, "grant"));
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
