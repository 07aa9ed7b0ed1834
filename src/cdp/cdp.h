/* cdp.h: DevTools calls, events and flattened sessions. Safe on any thread, but an event handler
 * must never wait: it may use only cdp_send*, cdp_listen, cdp_unlisten and cdp_wake. */
#pragma once
#include "base/deadline.h"
#include "base/json.h"

typedef struct Cdp Cdp;
typedef struct CdpRequest CdpRequest;

/* An address, copied freely. It is valid for as long as its connection. */
typedef struct {
    Cdp *cdp;
    char id[48]; /* "" is the browser itself */
} CdpSession;

/* The session `id` on `cdp`; NULL names the browser itself. */
CdpSession cdp_session(Cdp *cdp, const char *id);

/* Sends `method` and waits for its reply. Takes `params` (which may be NULL), even on failure.
 * Returns the "result" object, or NULL with:
 *   E_TIMEOUT        or the code of a raised flag; the browser may still carry the command out
 *   E_NOT_CONNECTED  the connection closed
 *   E_TARGET_CLOSED  the session is unknown, or was detached meanwhile; listeners have heard so
 *   E_CDP            the browser refused; the message holds the method and the browser's words */
json_t *cdp_call(CdpSession session, const char *method, json_t *params, Deadline deadline,
                 GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* cdp_call for a command whose result does not matter. */
bool cdp_do(CdpSession session, const char *method, json_t *params, Deadline deadline,
            GError **error);

/* The halves of cdp_call, for pipelining. Commands leave in the order of their begin or send.
 * cdp_begin never returns NULL; each request must be finished or abandoned, which frees it.
 * A reply that has already come is returned even when the deadline has passed. */
CdpRequest *cdp_begin(CdpSession session, const char *method, json_t *params);
json_t *cdp_finish(CdpRequest *request, Deadline deadline, GError **error);
/* Whether cdp_finish would now return at once. The request stays the caller's. */
bool cdp_await(CdpRequest *request, Deadline deadline);
void cdp_abandon(CdpRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CdpRequest, cdp_abandon)

/* Sends without waiting, and drops the reply. */
void cdp_send(CdpSession session, const char *method, json_t *params);

/* Sends without waiting. The session's listeners get the reply in its place among the events, as
 * CDP_REPLY with {tag, reply: {result} or {error}}. */
void cdp_send_tagged(CdpSession session, const char *method, json_t *params, const char *tag);
#define CDP_REPLY "bh.reply"

/* Runs on the connection's event worker, in the browser's order. `params` is borrowed.
 * When the connection closes, each listener gets CDP_CLOSED last. */
typedef void (*CdpHandler)(CdpSession session, const char *method, json_t *params, void *data);
#define CDP_CLOSED "bh.closed"

/* Passes every event of that one session to `handler`. */
void cdp_listen(CdpSession session, CdpHandler handler, void *data);

/* Removes the listeners with `data`: on that session, or on all of them. Off the event worker,
 * it returns only when none of them is running, so hold no lock that a handler takes. */
void cdp_unlisten(CdpSession session, void *data);
void cdp_unlisten_all(Cdp *cdp, void *data);

/* Waits until each event that has arrived so far has been handled. After a reply, this makes
 * the effect of the events that came before it visible. */
bool cdp_sync(Cdp *cdp, Deadline deadline, GError **error);

/* Makes every waiting call check its deadline's flags now. */
void cdp_wake(Cdp *cdp);
