#include "browser/guard/write_gate.h"

#include "base/clock.h"
#include "browser/guard/watch.h"
#include "policy/operation.h"
#include "policy/redact.h"
#include "policy/request_fields.h"
#include "policy/risk.h"
#include "policy/url.h"

enum { HELD_MAX = 100, OUTCOMES_MAX = 20, BODY_SHOWN_CHARS = 2000, LONGEST_READ = 1 << 20 };

static const WriteAsker *asker;

void write_gate_register(const WriteAsker *given)
{
    asker = given;
}

void write_gate_init(WriteGate *gate)
{
    *gate = (WriteGate){.held = json_array(), .outcomes = json_array(), .learnt = json_object()};
    blame_init(&gate->blame);
}

void write_gate_clear(WriteGate *gate)
{
    blame_clear(&gate->blame);
    json_decref(gate->held);
    json_decref(gate->outcomes);
    json_decref(gate->learnt);
}

/* NULL when it has one that cannot be read. */
static const char *body_of(const json_t *request)
{
    const char *body = json_get_text(request, "postData");
    return (!*body && json_get_bool(request, "hasPostData", false)) || strlen(body) > LONGEST_READ
               ? NULL
               : body;
}

/* Redacted before it is cut, as half a secret may no longer look like one. */
static json_t *shown_body(const json_t *request)
{
    g_autofree char *body = redact_body(json_get_text(request, "postData"));
    if (g_utf8_strlen(body, -1) <= BODY_SHOWN_CHARS)
        return json_string(*body || body_of(request) ? body : "(a file or a stream)");
    g_autofree char *start = g_utf8_substring(body, 0, BODY_SHOWN_CHARS);
    return json_format("%s…", start);
}

static json_t *describe(const Watch *watch, CdpSession session, const json_t *paused,
                        const Operation *operation)
{
    const json_t *request = json_object_get(paused, "request");
    const char *url = json_get_text(request, "url"), *body = body_of(request) ?: "";
    bool is_page = json_member_is(paused, "resourceType", "Document");
    json_auto_t *fields = request_fields_of_body(body);
    g_autofree char *content = fields ? json_to_text(fields) : g_strdup(body);
    g_autofree char *whole = g_strconcat(url, "\n", body, NULL), *bare = url_bare(url);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
    return json_pack(
        "{s:s,s:s,s:s,s:s,s:o,s:o,s:s,s:s,s:s+,s:b,s:i,s:I,s:b,s:b,s:b,s:b}", "id",
        json_get_text(paused, "requestId"), "session", session.id, "method",
        json_get_text(request, "method"), "url", url, "body", shown_body(request), "content",
        json_text(content), "digest", digest, "operation", operation->name, "key", operation->name,
        operation->record, "hasRecord", *operation->record != '\0', "meaning", operation->meaning,
        "atUs", (json_int_t)clock_now_us(), "beacon",
        json_member_is(paused, "resourceType", "Ping") ||
            json_member_is(paused, "resourceType", "CSPViolationReport"),
        "page", is_page, "main", is_page && json_member_is(paused, "frameId", watch->target_id),
        "namedByPath", risk_of_url(bare) != NULL);
}

static void note_outcome(WriteGate *gate, json_t *write, const char *outcome)
{
    json_object_set_new(write, "outcome", json_string(outcome));
    json_object_del(write, "content");
    json_object_del(write, "step");
    /* A page that retries is told of once. */
    for (size_t i = 0; g_str_equal(outcome, "stillDenied") && i < json_array_size(gate->outcomes);
         i++)
        if (json_equal(json_object_get(json_array_get(gate->outcomes, i), "key"),
                       json_object_get(write, "key")))
            return;
    if (json_array_size(gate->outcomes) < OUTCOMES_MAX)
        json_array_append(gate->outcomes, write);
    else
        gate->untold++;
}

void write_gate_note_stopped(WriteGate *gate, const json_t *request)
{
    json_auto_t *write =
        json_pack("{s:s,s:s,s:o,s:b}", "method", json_get_text(request, "method"), "url",
                  json_get_text(request, "url"), "body", shown_body(request), "beacon",
                  json_get_bool(request, "beacon", false));
    note_outcome(gate, write, "dry");
}

static void let_go(Browser *browser, const json_t *write)
{
    cdp_send(cdp_session(browser->cdp, json_get_text(write, "session")), "Fetch.continueRequest",
             json_pack("{s:s}", "requestId", json_get_text(write, "id")));
}

static void stop(Browser *browser, Watch *watch, json_t *write, const char *outcome)
{
    /* An aborted navigation leaves the page as it was, with its form still filled in. */
    cdp_send(cdp_session(browser->cdp, json_get_text(write, "session")), "Fetch.failRequest",
             json_pack("{s:s,s:s}", "requestId", json_get_text(write, "id"), "errorReason",
                       json_get_bool(write, "main", false) ? "Aborted" : "BlockedByClient"));
    note_outcome(&watch->gate, write, outcome);
}

static void tell_person(Browser *browser, const Watch *watch, const json_t *write, const char *what)
{
    g_autofree char *site = url_site(json_get_text(write, "url"));
    if (browser->relayed)
        cdp_send(
            browser_session(browser), "Client.notify",
            json_pack("{s:s,s:s?,s:s}", "what", what, "site", site, "targetId", watch->target_id));
}

/* The question that another held write of the same step waits for, or NULL. */
static json_t *question_for(const WriteGate *gate, const json_t *write)
{
    size_t i;
    json_t *other;
    json_array_foreach (gate->held, i, other)
        if (json_equal(json_object_get(other, "typing"), json_object_get(write, "typing")) &&
            (json_get_bool(write, "typing", false) ||
             json_object_get(other, "step") == json_object_get(write, "step")))
            return json_object_get(other, "question");
    return NULL;
}

/* Two writes of one step may be two items, unless they are known to be about the same record. */
static bool outdates(const json_t *newer, const json_t *older)
{
    return json_equal(json_object_get(newer, "key"), json_object_get(older, "key")) &&
           (json_get_bool(older, "hasRecord", false) || json_get_bool(older, "typing", false) ||
            json_member_is(older, "method", "PUT") ||
            json_equal(json_object_get(newer, "digest"), json_object_get(older, "digest")));
}

static bool is_awaited(const WriteGate *gate, const char *question)
{
    for (size_t i = 0; i < json_array_size(gate->held); i++)
        if (json_member_is(json_array_get(gate->held, i), "question", question))
            return true;
    return false;
}

/* Stops the held writes that `newer` outdates, or all for NULL. */
static void drop_held(Browser *browser, Watch *watch, const json_t *newer, const char *outcome)
{
    WriteGate *gate = &watch->gate;
    for (size_t i = 0; i < json_array_size(gate->held);) {
        json_auto_t *write = json_incref(json_array_get(gate->held, i));
        if (newer && (write == newer || !outdates(newer, write))) {
            i++;
            continue;
        }
        json_array_remove(gate->held, i);
        /* The person now owns what was typed. A step's write must not leave by a retry. */
        if (!newer && !json_get_bool(write, "typing", false))
            (g_str_equal(outcome, "edited") ? blame_deny : blame_leave_open)(&gate->blame, write);
        stop(browser, watch, write, outcome);
        if (is_awaited(gate, json_get_text(write, "question")))
            continue;
        asker->withdraw(json_get_text(write, "question"));
        tell_person(browser, watch, write, outcome);
    }
}

void write_gate_drop(Browser *browser, Watch *watch, const char *outcome)
{
    drop_held(browser, watch, NULL, outcome);
}

static void hold(Browser *browser, Watch *watch, json_t *write)
{
    json_t *open = question_for(&watch->gate, write);
    g_autofree char *id = g_uuid_string_random();
    json_object_set_new(write, "question", open ? json_copy(open) : json_string(id));
    json_array_append(watch->gate.held, write);
    if (open)
        return;
    g_autofree char *grant = blame_grant_for(write);
    json_object_set_new(write, "grant", json_text(grant));
    asker->ask(browser, watch->lane, watch->settings, watch->target_id, write);
}

/* False when the write may go on. */
static bool judge(Browser *browser, Watch *watch, json_t *write)
{
    WriteGate *gate = &watch->gate;
    Verdict verdict = blame_judge(&gate->blame, write);
    if (verdict == BLAME_STOP && blame_is_persons(&gate->blame))
        tell_person(browser, watch, write, "stillDenied");
    if (verdict == BLAME_STOP)
        stop(browser, watch, write, "stillDenied");
    else if (verdict != BLAME_PASS && watch->stands_back)
        verdict = BLAME_PASS;
    else if (verdict != BLAME_PASS && json_array_size(gate->held) == HELD_MAX)
        stop(browser, watch, write, "tooMany");
    else if (verdict != BLAME_PASS)
        hold(browser, watch, write);
    drop_held(browser, watch, write, "outdated");
    return verdict != BLAME_PASS;
}

bool write_gate_take(Browser *browser, Watch *watch, CdpSession session, const json_t *paused)
{
    WritesMode mode = settings_writes(watch->settings);
    if (mode == WRITES_ALLOW)
        return false;
    const json_t *request = json_object_get(paused, "request");
    const char *method = json_get_text(request, "method");
    bool reads = g_strv_contains((const char *const[]){"GET", "HEAD", "OPTIONS", NULL}, method);
    g_autoptr(Operation) operation =
        operation_read(method, json_get_text(request, "url"), body_of(request),
                       json_member_is(paused, "resourceType", "Document"));
    bool is_dry = mode == WRITES_DENY && !watch->stands_back;
    if (operation->meaning == MEANS_READ &&
        !(is_dry && (!reads || blame_follows_deed(&watch->gate.blame))))
        return false;
    json_auto_t *write = describe(watch, session, paused, operation);
    json_object_set_new(write, "reads", json_boolean(reads));
    if (is_dry)
        stop(browser, watch, write, "dry");
    return is_dry || judge(browser, watch, write);
}

static void learn(WriteGate *gate, const json_t *write, bool granted)
{
    g_autofree char *grant = blame_grant_for(write);
    json_object_set_new(gate->blame.grants, grant, json_boolean(granted));
    json_object_set_new(gate->learnt, grant, json_boolean(granted));
}

/* Takes the writes that wait for `question` out of those that are held. */
static json_t *take_held(WriteGate *gate, const char *question)
{
    json_t *taken = json_array();
    for (size_t i = 0; i < json_array_size(gate->held);) {
        json_t *write = json_array_get(gate->held, i);
        if (json_member_is(write, "question", question) && json_array_append(taken, write) == 0)
            json_array_remove(gate->held, i);
        else
            i++;
    }
    return taken;
}

void write_gate_answer(Browser *browser, Watch *watch, const char *question, const char *answer)
{
    WriteGate *gate = &watch->gate;
    json_auto_t *writes = take_held(gate, question);
    bool lasts = g_str_equal(answer, "task") || g_str_equal(answer, "always");
    bool denies = g_str_equal(answer, "deny");
    size_t i;
    json_t *write;
    json_array_foreach (writes, i, write) {
        bool typing = json_get_bool(write, "typing", false);
        if (!i && (lasts || (denies && typing)))
            learn(gate, write, lasts);
        /* Calling one operation harmless says nothing of the others that the step has sent. */
        if (i && lasts && !typing && judge(browser, watch, write))
            continue;
        if (g_str_equal(answer, "once") || (lasts && typing))
            blame_allow(&gate->blame, write);
        if (g_str_equal(answer, "once") || lasts) {
            let_go(browser, write);
            note_outcome(gate, write, "sent");
            continue;
        }
        (denies ? blame_deny : blame_leave_open)(&gate->blame, write);
        stop(browser, watch, write, answer);
    }
}
