#include "mcp/http_sessions.h"

#include "base/lock.h"
#include "mcp/session.h"
#include "os/fd.h"
#include "os/self.h"
#include "os/thread.h"
#include "os/wake.h"
#include "pairing/pairing.h"

/* One HTTP request. */
typedef struct {
    json_t *message; /* NULL for a DELETE */
    Peer peer;
    bool streaming;
} Exchange;

typedef struct {
    char id[TOKEN_CHARS + 1];
    bool stateless; /* its id follows from its client's name, and is told to nobody */
    const HttpSessionPlan *plan;
    Wake wake;
    GQueue inbox;   /* Exchange; guarded by all.lock */
    GQueue awaited; /* the Peer of each request that is not answered yet; the same */

    /* Its thread's own. */
    McpSession *mcp;
    GQueue open; /* the exchanges that are being answered */
} Session;

static struct {
    Lock lock; /* guards all below */
    pthread_cond_t ended;
    GList *live; /* those that take messages */
    guint threads;
    bool stopping;
} all = {LOCK_INIT(LOCK_MCP_SESSIONS), PTHREAD_COND_INITIALIZER};

/* Whether the request's client is still there. With `ends`, it is awaited no longer. */
static bool is_awaited(Session *session, const Exchange *exchange, bool ends)
{
    LOCK_SCOPE(&all.lock);
    void *peer = GUINT_TO_POINTER(exchange->peer);
    return ends ? g_queue_remove(&session->awaited, peer)
                : g_queue_find(&session->awaited, peer) != NULL;
}

static void exchange_free(Exchange *exchange)
{
    json_decref(exchange->message);
    g_free(exchange);
}

static void begin_stream(const Session *session, Exchange *exchange)
{
    g_autofree char *header = g_strdup_printf("mcp-session-id: %s\r\n", session->id);
    if (!exchange->streaming)
        listener_respond(
            exchange->peer,
            (HttpResponse){200, .headers = session->stateless ? NULL : header, .stream = true});
    exchange->streaming = true;
}

static void send_event(const json_t *message, const json_t *cause, void *data)
{
    Session *session = data;
    for (GList *link = session->open.head; link; link = link->next) {
        Exchange *exchange = link->data;
        if (exchange->message != cause)
            continue;
        g_autofree char *text = json_to_text(message);
        g_autofree char *event = g_strconcat("event: message\ndata: ", text, "\n\n", NULL);
        begin_stream(session, exchange);
        listener_send(exchange->peer, event, strlen(event));
    }
}

/* What needed no answer, as a notification, is only accepted. */
static void close_answered(Session *session)
{
    for (GList *link = session->open.head, *next; link; link = next) {
        next = link->next;
        Exchange *exchange = link->data;
        if (!is_awaited(session, exchange, false))
            mcp_session_give_up(session->mcp, exchange->message);
        if (mcp_session_is_answering(session->mcp, exchange->message)) {
            begin_stream(session, exchange);
            continue;
        }
        if (exchange->streaming)
            listener_drop(exchange->peer);
        else
            listener_respond(exchange->peer, (HttpResponse){202});
        is_awaited(session, exchange, true);
        g_queue_delete_link(&session->open, link);
        exchange_free(exchange);
    }
}

static Exchange *next_exchange(Session *session)
{
    LOCK_SCOPE(&all.lock);
    return g_queue_pop_head(&session->inbox);
}

/* False when the session is to end; `*deleter` is then who asked for that, if anyone. */
static bool take_inbox(Session *session, Peer *deleter)
{
    wake_lower(&session->wake);
    for (Exchange *exchange; (exchange = next_exchange(session));) {
        if (!exchange->message) {
            *deleter = exchange->peer;
            exchange_free(exchange);
            return false;
        }
        g_queue_push_tail(&session->open, exchange);
        mcp_session_receive(session->mcp, exchange->message);
    }
    LOCK_SCOPE(&all.lock);
    return !all.stopping;
}

/* Returns who asked for the end, or 0. */
static Peer serve(Session *session)
{
    Peer deleter = 0;
    for (;;) {
        int wait_ms = mcp_session_tick(session->mcp);
        close_answered(session);
        FdWatch fds[] = {{mcp_session_fd(session->mcp)}, {session->wake.fd}};
        bool ready =
            fd_poll(fds, G_N_ELEMENTS(fds), wait_ms < 0 ? session->plan->idle_ms ?: -1 : wait_ms);
        if (!ready && wait_ms < 0)
            return 0;
        /* The daemon first: if it has gone, the next call must not be written to it. */
        if (fds[0].ready) {
            mcp_session_pump(session->mcp);
            self_trim_memory();
        }
        if (fds[1].ready && !take_inbox(session, &deleter))
            return deleter;
    }
}

static void *run(void *data)
{
    Session *session = data;
    session->mcp = mcp_session_new(session->plan->source, session->plan->lane, send_event, session);
    mcp_session_ask_only_in_calls(session->mcp);
    Peer deleter = serve(session);
    lock_take(&all.lock);
    all.live = g_list_remove(all.live, session);
    lock_release(&all.lock);

    for (Exchange *late; (late = next_exchange(session)); exchange_free(late))
        listener_respond(late->peer, (HttpResponse){404});
    mcp_session_abandon(session->mcp);
    close_answered(session);
    mcp_session_free(session->mcp);
    listener_respond(deleter, (HttpResponse){200});
    wake_close(&session->wake);
    g_queue_clear(&session->awaited);
    g_free(session);

    LOCK_SCOPE(&all.lock);
    all.threads--;
    pthread_cond_broadcast(&all.ended);
    return NULL;
}

/* Needs the lock. */
static void post(Session *session, json_t *message, Peer peer)
{
    g_queue_push_tail(&session->inbox, g_memdup2(&(Exchange){message, peer}, sizeof(Exchange)));
    g_queue_push_tail(&session->awaited, GUINT_TO_POINTER(peer));
    wake_raise(&session->wake);
}

void http_sessions_note_closed(Peer peer)
{
    LOCK_SCOPE(&all.lock);
    for (GList *link = all.live; link; link = link->next) {
        Session *session = link->data;
        if (g_queue_remove(&session->awaited, GUINT_TO_POINTER(peer)))
            wake_raise(&session->wake);
    }
}

bool http_sessions_start(const HttpSessionPlan *plan, const char *id, json_t *message, Peer peer)
{
    Session *session = g_new(Session, 1);
    *session = (Session){.stateless = id, .plan = plan};
    bool can_wake = wake_open(&session->wake);
    if (id)
        g_strlcpy(session->id, id, sizeof session->id);
    else
        pairing_random(session->id);
    LOCK_SCOPE(&all.lock);
    if (all.stopping || all.threads >= HTTP_SESSIONS_MAX || !can_wake ||
        !thread_start_detached(run, session)) {
        wake_close(&session->wake);
        g_free(session);
        json_decref(message);
        return false;
    }
    all.threads++;
    all.live = g_list_prepend(all.live, session);
    post(session, message, peer);
    return true;
}

bool http_sessions_deliver(const char *id, json_t *message, Peer peer)
{
    LOCK_SCOPE(&all.lock);
    for (GList *link = all.live; link; link = link->next) {
        if (pairing_equal(((Session *)link->data)->id, id)) {
            post(link->data, message, peer);
            return true;
        }
    }
    json_decref(message);
    return false;
}

void http_sessions_end_all(void)
{
    LOCK_SCOPE(&all.lock);
    all.stopping = true;
    for (GList *link = all.live; link; link = link->next)
        wake_raise(&((Session *)link->data)->wake);
    while (all.threads)
        pthread_cond_wait(&all.ended, &all.lock.mutex);
}
