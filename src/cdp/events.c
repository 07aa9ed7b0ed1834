#include "cdp/events.h"

#include "base/lock.h"
#include "os/thread.h"

/* Bytes in the queue past which events of each kind are lost. */
enum { CHATTER_MAX = 4 << 20, NETWORK_MAX = 32 << 20, QUEUE_MAX = 128 << 20 };

typedef struct {
    Envelope envelope;
    char *text;
    size_t size;
    guint64 serial; /* grows along the queue */
} Event;

typedef struct {
    guint64 serial; /* grows along the list */
    CdpSession session;
    CdpHandler handler;
    void *data;
} Listener;

struct Events {
    Cdp *cdp;
    pthread_t worker;
    Lock lock; /* guards all below */
    pthread_cond_t work, progress;
    GQueue queue;
    GQueue chatter; /* those links of `queue` that may be dropped, oldest first */
    size_t queued_bytes, chatter_bytes;
    guint64 pushed, handled; /* serials */
    GArray *listeners;
    guint64 last_serial;
    guint64 told_closed; /* the serial up to which listeners have had CDP_CLOSED */
    const Listener *running;
    bool closed, stopping;
};

static void event_free(void *data)
{
    Event *event = data;
    g_free(event->text);
    g_free(event);
}

static size_t event_weight(size_t size)
{
    return sizeof(Event) + size;
}

/* `link` is the queue's first, or the first of its chatter. */
static Event *take_event(Events *events, GList *link)
{
    Event *event = link->data;
    if (link == g_queue_peek_head(&events->chatter)) {
        g_queue_pop_head(&events->chatter);
        events->chatter_bytes -= event_weight(event->size);
    }
    events->queued_bytes -= event_weight(event->size);
    g_queue_delete_link(&events->queue, link);
    return event;
}

/* Copies the first listener after `serial`. Handlers change the list, so no index would hold. */
static bool next_listener(Events *events, const char *session, guint64 serial, Listener *found)
{
    for (guint i = 0; i < events->listeners->len; i++) {
        const Listener *listener = &g_array_index(events->listeners, Listener, i);
        if (listener->serial > serial && (!session || g_str_equal(listener->session.id, session))) {
            *found = *listener;
            return true;
        }
    }
    return false;
}

/* Lets go of the lock while the handler runs. */
static void run(Events *events, const Listener *listener, const char *method, json_t *params)
{
    events->running = listener;
    lock_release(&events->lock);
    listener->handler(listener->session, method, params, listener->data);
    lock_take(&events->lock);
    events->running = NULL;
    pthread_cond_broadcast(&events->progress);
}

static void handle(Events *events, Event *event)
{
    const char *session = event->envelope.session;
    Listener listener;
    if (!next_listener(events, session, 0, &listener))
        return;
    guint64 last_serial = events->last_serial;

    lock_release(&events->lock);
    json_auto_t *message = json_parse_repaired(event->text, event->size, NULL);
    lock_take(&events->lock);

    listener.serial = 0;
    while (message && next_listener(events, session, listener.serial, &listener) &&
           listener.serial <= last_serial)
        run(events, &listener, event->envelope.method, json_object_get(message, "params"));
}

static void *work(void *data)
{
    Events *events = data;
    LOCK_SCOPE(&events->lock);
    while (!events->stopping) {
        Event *event = events->queue.head ? take_event(events, events->queue.head) : NULL;
        Listener listener;
        if (event) {
            handle(events, event);
            events->handled = event->serial;
            event_free(event);
            pthread_cond_broadcast(&events->progress);
        } else if (events->closed && next_listener(events, NULL, events->told_closed, &listener)) {
            json_auto_t *params = json_object();
            run(events, &listener, CDP_CLOSED, params);
            events->told_closed = listener.serial;
        } else {
            pthread_cond_wait(&events->work, &events->lock.mutex);
        }
    }
    return NULL;
}

static void destroy(Events *events)
{
    g_queue_clear_full(&events->queue, event_free);
    g_queue_clear(&events->chatter);
    g_array_unref(events->listeners);
    pthread_cond_destroy(&events->work);
    pthread_cond_destroy(&events->progress);
    lock_destroy(&events->lock);
    g_free(events);
}

Events *events_new(Cdp *cdp)
{
    Events *events = g_new0(Events, 1);
    events->cdp = cdp;
    events->listeners = g_array_new(FALSE, FALSE, sizeof(Listener));
    lock_init(&events->lock, LOCK_CDP_EVENTS);
    thread_cond_init(&events->work);
    thread_cond_init(&events->progress);
    if (!thread_start(&events->worker, work, events))
        g_clear_pointer(&events, destroy);
    return events;
}

void events_free(Events *events)
{
    lock_take(&events->lock);
    events->stopping = true;
    pthread_cond_signal(&events->work);
    lock_release(&events->lock);
    pthread_join(events->worker, NULL);
    destroy(events);
}

/* What a page can send without end, and whose loss leaves no state wrong. */
static bool is_chatter(const char *method)
{
    static const char *const chatter[] = {
        "Runtime.consoleAPICalled",
        "Runtime.exceptionThrown",
        "Log.entryAdded",
        "Network.dataReceived",
        "Network.eventSourceMessageReceived",
        "Network.webSocketFrameReceived",
        "Network.webSocketFrameSent",
        NULL,
    };
    return g_strv_contains(chatter, method);
}

bool events_push(Events *events, const Envelope *envelope, char *text, size_t size)
{
    g_autofree char *taken = text;
    LOCK_SCOPE(&events->lock);
    size_t weight = event_weight(size), total = events->queued_bytes + weight;
    bool droppable = is_chatter(envelope->method);
    if (droppable ? total - events->chatter_bytes > CHATTER_MAX
                  : total > NETWORK_MAX && g_str_has_prefix(envelope->method, "Network."))
        return true;
    if (events->closed || events->queued_bytes > QUEUE_MAX)
        return false;
    /* The oldest gives way, since the logs that chatter goes to keep the newest. */
    while (droppable && events->queued_bytes + weight > CHATTER_MAX)
        event_free(take_event(events, g_queue_peek_head(&events->chatter)));

    Event *event = g_new(Event, 1);
    *event = (Event){*envelope, g_steal_pointer(&taken), size, ++events->pushed};
    g_queue_push_tail(&events->queue, event);
    events->queued_bytes += weight;
    if (droppable) {
        g_queue_push_tail(&events->chatter, events->queue.tail);
        events->chatter_bytes += weight;
    }
    pthread_cond_signal(&events->work);
    return true;
}

void events_close(Events *events)
{
    LOCK_SCOPE(&events->lock);
    events->closed = true;
    pthread_cond_signal(&events->work);
}

void events_listen(Events *events, const char *session, CdpHandler handler, void *data)
{
    LOCK_SCOPE(&events->lock);
    Listener listener = {++events->last_serial, cdp_session(events->cdp, session), handler, data};
    g_array_append_val(events->listeners, listener);
    if (events->closed)
        pthread_cond_signal(&events->work);
}

static bool listener_is(const Listener *listener, const char *session, void *data)
{
    return listener && listener->data == data &&
           (!session || g_str_equal(listener->session.id, session));
}

void events_unlisten(Events *events, const char *session, void *data)
{
    LOCK_SCOPE(&events->lock);
    bool on_worker = pthread_equal(pthread_self(), events->worker);
    /* Again after each wait: the handler that was running may have listened to more. */
    for (;;) {
        for (guint i = events->listeners->len; i-- > 0;)
            if (listener_is(&g_array_index(events->listeners, Listener, i), session, data))
                g_array_remove_index(events->listeners, i);
        if (on_worker || !listener_is(events->running, session, data))
            return;
        pthread_cond_wait(&events->progress, &events->lock.mutex);
    }
}

static bool owes_closing(Events *events)
{
    Listener listener;
    return events->closed && next_listener(events, NULL, events->told_closed, &listener);
}

bool events_sync(Events *events, Deadline deadline, GError **error)
{
    LOCK_SCOPE(&events->lock);
    for (guint64 pushed = events->pushed; events->handled < pushed || owes_closing(events);)
        if (!deadline_wait(deadline, &events->progress, &events->lock, "the browser's events",
                           error))
            return false;
    return true;
}

void events_wake(Events *events)
{
    LOCK_SCOPE(&events->lock);
    pthread_cond_broadcast(&events->progress);
}
