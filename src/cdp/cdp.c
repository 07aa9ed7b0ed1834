#include "cdp/cdp.h"

#include "base/debug.h"
#include "base/lock.h"
#include "base/text.h"
#include "cdp/events.h"
#include "cdp/transport.h"
#include "os/thread.h"

enum { SESSION_NOT_FOUND = -32001 };

struct CdpRequest {
    CdpSession session;
    int id;
    char method[80];
    char *tag; /* nobody waits for a request that has one: the connection frees it */
    pthread_cond_t settled;
    /* Guarded by the connection's lock. */
    char *reply;
    size_t reply_size;
    ErrorCode failure;
};

struct Cdp {
    CdpTransport transport;
    CdpSession root; /* what the session "" is called on the wire */
    Events *events;
    Lock lock; /* guards all below */
    int last_id;
    GHashTable *waiting; /* id -> CdpRequest, until it is settled */
    GHashTable *parents; /* session -> the session that attached it */
    bool closed;
};

CdpSession cdp_session(Cdp *cdp, const char *id)
{
    CdpSession session = {cdp};
    text_copy(session.id, id ?: "", sizeof session.id);
    return session;
}

static void request_free(CdpRequest *request)
{
    pthread_cond_destroy(&request->settled);
    g_free(request->tag);
    g_free(request->reply);
    g_free(request);
}

Cdp *cdp_new(CdpTransport transport, GError **error)
{
    Cdp *cdp = g_new0(Cdp, 1);
    cdp->transport = transport;
    cdp->root = cdp_session(cdp, transport.browser_session);
    lock_init(&cdp->lock, LOCK_CDP);
    cdp->waiting = g_hash_table_new(NULL, NULL);
    cdp->parents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    cdp->events = events_new(cdp);
    if (!cdp->events) {
        error_set(error, E_LIMIT, "no more threads can be started; end some tasks");
        g_clear_pointer(&cdp, cdp_free);
    }
    return cdp;
}

void cdp_free(Cdp *cdp)
{
    /* In this order, a handler that still runs sends nothing into a transport that is gone. */
    if (cdp->events) {
        cdp_closed(cdp);
        (void)events_sync(cdp->events, deadline_in(G_MAXINT, NULL), NULL);
    }
    cdp->transport.close(cdp->transport.data);
    g_clear_pointer(&cdp->events, events_free);
    g_hash_table_unref(cdp->waiting);
    g_hash_table_unref(cdp->parents);
    lock_destroy(&cdp->lock);
    g_free(cdp);
}

bool cdp_is_closed(Cdp *cdp)
{
    LOCK_SCOPE(&cdp->lock);
    return cdp->closed;
}

/* Fails the calls that wait on `session`, or all of them for NULL. Holds the lock. */
static void fail_waiting(Cdp *cdp, const char *session, ErrorCode code)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, cdp->waiting);
    for (CdpRequest *request; g_hash_table_iter_next(&each, NULL, (void **)&request);) {
        if (session && !g_str_equal(request->session.id, session))
            continue;
        request->failure = code;
        pthread_cond_signal(&request->settled);
        g_hash_table_iter_remove(&each);
        if (request->tag)
            request_free(request);
    }
}

void cdp_closed(Cdp *cdp)
{
    events_close(cdp->events);
    LOCK_SCOPE(&cdp->lock);
    cdp->closed = true;
    fail_waiting(cdp, NULL, E_NOT_CONNECTED);
}

/* The browser answers nothing that waited on a detached session, or on those under it. */
static void end_session(Cdp *cdp, const char *session)
{
    g_autoptr(GPtrArray) ended = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(ended, g_strdup(session));
    g_hash_table_remove(cdp->parents, session);
    for (guint i = 0; i < ended->len; i++) {
        fail_waiting(cdp, ended->pdata[i], E_TARGET_CLOSED);
        GHashTableIter each;
        g_hash_table_iter_init(&each, cdp->parents);
        for (void *child, *parent; g_hash_table_iter_next(&each, &child, &parent);) {
            if (g_str_equal(parent, ended->pdata[i])) {
                g_ptr_array_add(ended, g_strdup(child));
                g_hash_table_iter_remove(&each);
            }
        }
    }
}

static void receive_event(Cdp *cdp, const Envelope *envelope, char *text, size_t size)
{
    bool attached = g_str_equal(envelope->method, "Target.attachedToTarget");
    bool detached = g_str_equal(envelope->method, "Target.detachedFromTarget");
    json_auto_t *event = attached || detached ? json_parse_repaired(text, size, NULL) : NULL;
    const char *session = json_get_text(json_object_get(event, "params"), "sessionId");

    /* Queued first, so that a call which fails below can cdp_sync and see why. An event that
     * cannot be kept would leave listeners wrong for good; a new connection starts them afresh. */
    if (!events_push(cdp->events, envelope, text, size))
        cdp_closed(cdp);
    if (!*session)
        return;
    LOCK_SCOPE(&cdp->lock);
    if (detached)
        end_session(cdp, session);
    else
        g_hash_table_insert(cdp->parents, g_strdup(session), g_strdup(envelope->session));
}

static void pass_to_listeners(Cdp *cdp, const CdpRequest *request, const char *reply, size_t size)
{
    json_auto_t *tag = json_text(request->tag);
    g_autofree char *quoted = json_to_text(tag);
    char *event =
        g_strdup_printf("{\"params\":{\"tag\":%s,\"reply\":%.*s}}", quoted, (int)size, reply);
    Envelope envelope = {.method = CDP_REPLY};
    g_strlcpy(envelope.session, request->session.id, sizeof envelope.session);
    events_push(cdp->events, &envelope, event, strlen(event));
}

void cdp_received(Cdp *cdp, char *text, size_t size)
{
    g_autofree char *taken = text;
    Envelope envelope;
    if (!envelope_read(text, size, &envelope) || envelope.id > G_MAXINT)
        return;
    if (!envelope.id) {
        if (g_str_equal(envelope.session, cdp->root.id))
            *envelope.session = '\0';
        receive_event(cdp, &envelope, g_steal_pointer(&taken), size);
        return;
    }
    LOCK_SCOPE(&cdp->lock);
    CdpRequest *request = NULL;
    if (!g_hash_table_steal_extended(cdp->waiting, GINT_TO_POINTER(envelope.id), NULL,
                                     (void **)&request))
        return;
    if (request->tag) {
        pass_to_listeners(cdp, request, text, size);
        request_free(request);
        return;
    }
    request->reply = g_steal_pointer(&taken);
    request->reply_size = size;
    pthread_cond_signal(&request->settled);
}

void cdp_too_large(Cdp *cdp, const char *start, size_t size)
{
    enum { ID_WITHIN = 64 };
    Envelope envelope;
    if (!envelope_read(start, MIN(size, ID_WITHIN), &envelope) || envelope.id > G_MAXINT)
        return;
    LOCK_SCOPE(&cdp->lock);
    CdpRequest *request = g_hash_table_lookup(cdp->waiting, GINT_TO_POINTER(envelope.id));
    if (!request || request->tag)
        return;
    g_hash_table_remove(cdp->waiting, GINT_TO_POINTER(envelope.id));
    request->failure = E_LIMIT;
    pthread_cond_signal(&request->settled);
}

/* The next id, with `request` (which may be NULL) waiting for it; 0 on a closed connection. */
static int enrol(Cdp *cdp, CdpRequest *request)
{
    LOCK_SCOPE(&cdp->lock);
    if (cdp->closed)
        return 0;
    cdp->last_id = cdp->last_id % G_MAXINT + 1; /* the browser reads an id as 32 bits */
    if (request)
        g_hash_table_insert(cdp->waiting, GINT_TO_POINTER(cdp->last_id), request);
    return cdp->last_id;
}

static int transmit(CdpSession session, const char *method, json_t *params, CdpRequest *request)
{
    json_auto_t *taken = params;
    Cdp *cdp = session.cdp;
    int id = enrol(cdp, request);
    if (!id)
        return 0;
    const char *session_id = *session.id ? session.id : cdp->root.id;
    json_auto_t *command = json_pack("{s:i,s:s,s:O*,s:s*}", "id", id, "method", method, "params",
                                     taken, "sessionId", *session_id ? session_id : NULL);
    g_autofree char *text = json_to_text(command);
    cdp->transport.send(cdp->transport.data, text, strlen(text));
    return id;
}

void cdp_send(CdpSession session, const char *method, json_t *params)
{
    transmit(session, method, params, NULL);
}

static CdpRequest *request_new(CdpSession session, const char *method)
{
    CdpRequest *request = g_new0(CdpRequest, 1);
    request->session = session;
    g_strlcpy(request->method, method, sizeof request->method);
    thread_cond_init(&request->settled);
    return request;
}

void cdp_send_tagged(CdpSession session, const char *method, json_t *params, const char *tag)
{
    CdpRequest *request = request_new(session, method);
    request->tag = g_strdup(tag);
    if (!transmit(session, method, params, request))
        request_free(request);
}

CdpRequest *cdp_begin(CdpSession session, const char *method, json_t *params)
{
    CdpRequest *request = request_new(session, method);
    request->id = transmit(session, method, params, request);
    if (!request->id)
        request->failure = E_NOT_CONNECTED;
    return request;
}

void cdp_abandon(CdpRequest *request)
{
    Cdp *cdp = request->session.cdp;
    lock_take(&cdp->lock);
    g_hash_table_remove(cdp->waiting, GINT_TO_POINTER(request->id));
    lock_release(&cdp->lock);
    request_free(request);
}

static bool await(CdpRequest *request, Deadline deadline, GError **error)
{
    char what[sizeof request->method + 32];
    g_snprintf(what, sizeof what, "the browser to answer %s", request->method);
    Lock *lock = &request->session.cdp->lock;
    LOCK_SCOPE(lock);
    while (!request->reply && !request->failure)
        if (!deadline_wait(deadline, &request->settled, lock, what, error))
            return false;
    return true;
}

static json_t *lost(Cdp *cdp, ErrorCode code, Deadline deadline, GError **error)
{
    /* The caller will ask a listener whether the tab has closed, or only a frame. */
    if (code == E_TARGET_CLOSED)
        (void)cdp_sync(cdp, deadline, NULL);
    error_set(error, code, "%s",
              code == E_LIMIT ? "the browser's answer is larger than 256 MB; ask for less"
              : code == E_NOT_CONNECTED
                  ? "the connection to the browser closed; the next call connects again"
                  : "the tab or frame went away during the call; list the tabs or look again");
    return NULL;
}

bool cdp_await(CdpRequest *request, Deadline deadline)
{
    return await(request, deadline, NULL);
}

json_t *cdp_finish(CdpRequest *taken, Deadline deadline, GError **error)
{
    g_autoptr(CdpRequest) request = taken;
    bool answered = await(request, deadline, error);
    debug_tell("%s %s", request->method,
               answered && !request->failure ? "answered" : "got no answer");
    if (!answered)
        return NULL;
    if (request->failure)
        return lost(request->session.cdp, request->failure, deadline, error);

    json_auto_t *reply = json_parse_repaired(request->reply, request->reply_size, NULL);
    json_t *result = json_object_get(reply, "result");
    if (json_is_object(result))
        return json_incref(result);
    const json_t *refusal = json_object_get(reply, "error");
    if (json_get_int(refusal, "code", 0) == SESSION_NOT_FOUND)
        return lost(request->session.cdp, E_TARGET_CLOSED, deadline, error);
    error_set(error, E_CDP, "the browser refused %s: %s", request->method,
              json_get_string(refusal, "message") ?: "its answer could not be read");
    return NULL;
}

json_t *cdp_call(CdpSession session, const char *method, json_t *params, Deadline deadline,
                 GError **error)
{
    return cdp_finish(cdp_begin(session, method, params), deadline, error);
}

bool cdp_do(CdpSession session, const char *method, json_t *params, Deadline deadline,
            GError **error)
{
    json_auto_t *result = cdp_call(session, method, params, deadline, error);
    return result != NULL;
}

void cdp_listen(CdpSession session, CdpHandler handler, void *data)
{
    events_listen(session.cdp->events, session.id, handler, data);
}

void cdp_unlisten(CdpSession session, void *data)
{
    events_unlisten(session.cdp->events, session.id, data);
}

void cdp_unlisten_all(Cdp *cdp, void *data)
{
    events_unlisten(cdp->events, NULL, data);
}

bool cdp_sync(Cdp *cdp, Deadline deadline, GError **error)
{
    return events_sync(cdp->events, deadline, error);
}

void cdp_wake(Cdp *cdp)
{
    events_wake(cdp->events);
    LOCK_SCOPE(&cdp->lock);
    GHashTableIter each;
    g_hash_table_iter_init(&each, cdp->waiting);
    for (CdpRequest *request; g_hash_table_iter_next(&each, NULL, (void **)&request);)
        pthread_cond_signal(&request->settled);
}
