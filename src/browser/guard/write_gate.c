#include "browser/guard/write_gate.h"

#include "policy/redact.h"

enum { HELD_MAX = 100, STOPPED_MAX = 20, BODY_SHOWN_CHARS = 2000 };
enum { HABITS_MAX = 50, TIMES_OF_A_HABIT = 2 };

static json_t *describe(CdpSession session, const json_t *paused, bool main)
{
    const json_t *request = json_object_get(paused, "request");
    /* Redacted before it is cut, as half a secret may no longer look like one. */
    g_autofree char *body = redact_body(json_get_text(request, "postData"));
    g_autofree char *shown = g_utf8_strlen(body, -1) > BODY_SHOWN_CHARS
                                 ? g_utf8_substring(body, 0, BODY_SHOWN_CHARS)
                                 : NULL;
    bool unread = !*body && json_get_bool(request, "hasPostData", false);
    return json_pack("{s:s,s:s,s:s,s:s,s:s+,s:b,s:b}", "id", json_get_text(paused, "requestId"),
                     "session", session.id, "method", json_get_text(request, "method"), "url",
                     json_get_text(request, "url"), "body",
                     shown
                         ?: unread ? "(a file or a stream)"
                                   : body,
                     shown ? "…" : "", "beacon", json_member_is(paused, "resourceType", "Ping"),
                     "main", main);
}

static char *line_of(const json_t *request)
{
    return g_strconcat(json_get_text(request, "method"), " ", json_get_text(request, "url"), NULL);
}

static void stop(WriteGate *gate, Cdp *cdp, json_t *write)
{
    /* An aborted navigation leaves the page as it was, with its form still filled in. */
    cdp_send(cdp_session(cdp, json_get_text(write, "session")), "Fetch.failRequest",
             json_pack("{s:s,s:s}", "requestId", json_get_text(write, "id"), "errorReason",
                       json_get_bool(write, "main", false) ? "Aborted" : "BlockedByClient"));
    gate->stopped = gate->stopped ?: json_array();
    if (json_array_size(gate->stopped) < STOPPED_MAX)
        json_array_append(gate->stopped, write);
    else
        gate->untold++;
}

/* A heartbeat or a poll: the very request, body and all, that the page has sent again and again
 * by itself. The endpoint alone will not do, since one may serve both reads and orders. */
static bool is_habit(WriteGate *gate, const json_t *paused)
{
    const json_t *request = json_object_get(paused, "request");
    const char *body = json_get_text(request, "postData");
    if (json_member_is(paused, "resourceType", "Document") ||
        (!*body && json_get_bool(request, "hasPostData", false)))
        return false;
    g_autofree char *line = line_of(request), *whole = g_strconcat(line, "\n", body, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
    int times = json_get_int(gate->habits, digest, 0);
    if (!gate->caused && times < TIMES_OF_A_HABIT) {
        gate->habits = gate->habits ?: json_object();
        if (!times && json_object_size(gate->habits) == HABITS_MAX)
            json_object_del(gate->habits, json_object_iter_key(json_object_iter(gate->habits)));
        json_object_set_new(gate->habits, digest, json_integer(times + 1));
    }
    return times == TIMES_OF_A_HABIT;
}

void write_gate_blame(WriteGate *gate, bool caused)
{
    gate->caused = caused;
    g_clear_pointer(&gate->document, g_free);
    /* A person who presses one button twice makes no habit of it. */
    const char *digest;
    json_t *times;
    void *next;
    json_object_foreach_safe (gate->habits, next, digest, times)
        if (json_integer_value(times) < TIMES_OF_A_HABIT)
            json_object_del(gate->habits, digest);
}

bool write_gate_take(WriteGate *gate, WritesMode mode, CdpSession session, const json_t *paused,
                     bool main)
{
    const json_t *request = json_object_get(paused, "request");
    if (mode == WRITES_ALLOW ||
        g_strv_contains((const char *const[]){"GET", "HEAD", "OPTIONS", NULL},
                        json_get_text(request, "method")))
        return false;
    if (mode == WRITES_ASK && (is_habit(gate, paused) || !gate->caused))
        return false;
    g_autofree char *line = line_of(request);
    if (mode == WRITES_ASK && main && g_strcmp0(gate->document, line) == 0) {
        g_clear_pointer(&gate->document, g_free);
        return false;
    }
    json_auto_t *write = describe(session, paused, main);
    gate->held = gate->held ?: json_array();
    if (mode == WRITES_DENY || json_array_size(gate->held) == HELD_MAX)
        stop(gate, session.cdp, write);
    else
        json_array_append(gate->held, write);
    return true;
}

void write_gate_decide(WriteGate *gate, Cdp *cdp, const char *id, bool allowed)
{
    for (size_t i = 0; i < json_array_size(gate->held);) {
        json_t *write = json_array_get(gate->held, i);
        if (id && !json_member_is(write, "id", id)) {
            i++;
            continue;
        }
        if (allowed && json_get_bool(write, "main", false)) {
            g_free(gate->document);
            gate->document = line_of(write);
        }
        if (allowed)
            cdp_send(cdp_session(cdp, json_get_text(write, "session")), "Fetch.continueRequest",
                     json_pack("{s:s}", "requestId", json_get_text(write, "id")));
        else
            stop(gate, cdp, write);
        json_array_remove(gate->held, i);
    }
}

void write_gate_clear(WriteGate *gate)
{
    json_decref(gate->held);
    json_decref(gate->stopped);
    json_decref(gate->habits);
    g_free(gate->document);
}
