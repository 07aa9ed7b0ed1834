#include "daemon/connection.h"

#include "base/clock.h"
#include "base/lock.h"
#include "chat/chat.h"
#include "daemon/protocol.h"
#include "daemon/request.h"
#include "dispatch/dispatch.h"
#include "net/json_lines.h"
#include "os/fd.h"
#include "os/local_socket.h"
#include "os/process.h"
#include "os/self.h"
#include "os/thread.h"
#include "pairing/extension_server.h"

struct Hub {
    const char *state_dir;
    gint64 started_us;
    Lock lock; /* guards the fields below, and each connection's `orders` */
    pthread_cond_t changed;
    GPtrArray *connections;
    int threads;
    gint64 last_client_us;
    bool closed, stepped_down;
};

typedef struct {
    Hub *hub;
    int fd;
    Lock write_lock;      /* guards writes to `fd`, so that replies do not interleave */
    GPtrArray *orders;    /* unanswered, in the order that they came */
    atomic_int chat_host; /* not 0 once a DSH has given this connection over to chats */

    /* Only the reading thread uses these. */
    bool greeted, compatible;
    GHashTable *own_lanes; /* name -> Settings */
} Connection;

/* A request that takes time, and has a thread of its own. */
typedef struct {
    Connection *connection;
    json_t *request;
    Settings *settings;
    const char *queue; /* the lane in whose order it runs, or NULL */
    gint64 came_us;
    bool ran; /* guarded by the hub's lock */
    Cancel cancel;
} Order;

static bool start_thread(Hub *hub, void *(*run)(void *), void *data, GError **error)
{
    LOCK_SCOPE(&hub->lock);
    if (!thread_start_detached(run, data))
        return error_set(error, E_LIMIT, "the daemon cannot start a thread; try again later");
    hub->threads++;
    return true;
}

static void *end_thread(Hub *hub)
{
    self_trim_memory();
    LOCK_SCOPE(&hub->lock);
    hub->threads--;
    pthread_cond_broadcast(&hub->changed);
    return NULL;
}

static void send_line(void *data, const json_t *message)
{
    Connection *connection = data;
    LOCK_SCOPE(&connection->write_lock);
    if (!json_lines_write(connection->fd, message))
        local_socket_break(connection->fd);
}

/* Takes `reply`. */
static void answer(Connection *connection, const json_t *request, json_t *reply)
{
    json_object_set(reply, "id", json_object_get(request, "id") ?: json_null());
    send_line(connection, reply);
    json_decref(reply);
}

static bool has_turn(const Order *order)
{
    GPtrArray *orders = order->connection->orders;
    for (guint i = 0; order->queue && orders->pdata[i] != order; i++) {
        const Order *earlier = orders->pdata[i];
        if (!earlier->ran && g_strcmp0(earlier->queue, order->queue) == 0)
            return false;
    }
    return true;
}

/* A model sends a fill and a click together, and means them in that order; threads keep none. */
static bool await_turn(Order *order, GError **error)
{
    Hub *hub = order->connection->hub;
    LOCK_SCOPE(&hub->lock);
    while (!has_turn(order) && !atomic_load(&order->cancel.code))
        pthread_cond_wait(&hub->changed, &hub->lock.mutex);
    return !atomic_load(&order->cancel.code) ||
           error_set(error, E_CANCELLED,
                     "cancelled before it began; send it again if it is wanted");
}

static void give_up_turn(Order *order)
{
    Hub *hub = order->connection->hub;
    LOCK_SCOPE(&hub->lock);
    order->ran = true;
    pthread_cond_broadcast(&hub->changed);
}

static void order_free(Order *order)
{
    Hub *hub = order->connection->hub;
    LOCK_SCOPE(&hub->lock);
    g_ptr_array_remove(order->connection->orders, order);
    pthread_cond_broadcast(&hub->changed);
    json_decref(order->request);
    settings_unref(order->settings);
    g_free(order);
}

static void tell_progress(const char *words, void *data)
{
    Order *order = data;
    answer(order->connection, order->request, json_pack("{s:s}", "progress", words));
}

static void *order_thread(void *data)
{
    Order *order = data;
    Hub *hub = order->connection->hub;
    GError *error = NULL;
    Asker asker = {send_line, order->connection, json_object_get(order->request, "id")};
    bool asks = json_get_bool(order->request, "asks", false);
    Caller caller = {
        .cancel = &order->cancel,
        .asker = asks ? &asker : NULL,
        .client = json_get_bool(order->request, "stays", false) ? order->connection : NULL,
        .since_us = order->came_us,
        .progress = json_get_bool(order->request, "progress", false) ? tell_progress : NULL,
        .data = order,
    };
    if (json_get_bool(order->request, "own", false) && order->settings->cleanup_on_dispose)
        caller.owner = local_socket_peer(order->connection->fd);
    json_t *reply = await_turn(order, &error) ? request_run(order->request, order->settings, caller)
                                              : dispatch_refusal(order->request, error);
    g_clear_error(&error);
    give_up_turn(order);
    answer(order->connection, order->request, reply);
    if (json_member_is(order->request, "op", "call"))
        dispatch_release_orphans(order->settings);
    order_free(order);
    return end_thread(hub);
}

static bool order_enlist(Order *order, GError **error)
{
    LOCK_SCOPE(&order->connection->hub->lock);
    g_ptr_array_add(order->connection->orders, order);
    return order->connection->orders->len <= PROTOCOL_MAX_RUNNING ||
           error_set(error, E_LIMIT, "%d requests are unanswered already; wait for their replies",
                     PROTOCOL_MAX_RUNNING);
}

/* Takes `*taken` if it succeeds. Jansson's counts do not order one thread's use before another's
 * free, so the two must not share it. */
static bool order_start(Connection *connection, json_t **taken, GError **error)
{
    json_t *request = *taken;
    Settings *settings = request_settings(request, connection->hub->state_dir, error);
    if (!settings)
        return false;
    request_name_lane(request);
    if (request_cleans_lane(request, settings))
        g_hash_table_remove(connection->own_lanes, request_lane(request));
    else if (json_get_bool(request, "own", false))
        g_hash_table_insert(connection->own_lanes, g_strdup(request_lane(request)),
                            settings_ref(settings));

    Order *order = g_new(Order, 1);
    *order = (Order){connection, g_steal_pointer(taken), settings, request_queue(request),
                     clock_now_us()};
    if (order_enlist(order, error) && start_thread(connection->hub, order_thread, order, error))
        return true;
    *taken = json_incref(request);
    order_free(order);
    return false;
}

/* The order with that id, or every order for NULL. The caller holds the hub's lock. */
static void cancel_orders(Connection *connection, const json_t *id)
{
    for (guint i = 0; i < connection->orders->len; i++) {
        Order *order = connection->orders->pdata[i];
        if (!id || json_equal(id, json_object_get(order->request, "id")))
            cancel_raise(&order->cancel, E_CANCELLED);
    }
    jobs_notice_cancels();
    pthread_cond_broadcast(&connection->hub->changed);
}

static json_t *hello(Connection *connection, const json_t *request)
{
    connection->greeted = true;
    connection->compatible = json_get_int(request, "protocol", 0) == PROTOCOL_VERSION;
    return json_pack("{s:b, s:i, s:s, s:i}", "ok", true, "protocol", PROTOCOL_VERSION, "version",
                     self_version(), "pid", process_own_id());
}

/* A DSH that only stands by for chats dials the next daemon by itself. Needs the hub's lock. */
static int count_clients(const Hub *hub)
{
    int clients = 0;
    for (guint i = 0; i < hub->connections->len; i++)
        clients += !((Connection *)hub->connections->pdata[i])->chat_host;
    return clients;
}

static json_t *step_down(Hub *hub, GError **error)
{
    LOCK_SCOPE(&hub->lock);
    if (count_clients(hub) > 1 || jobs_count_pending()) {
        error_set(error, E_DAEMON,
                  "other clients use this daemon; close them, or run `bh daemon stop`");
        return NULL;
    }
    hub->closed = hub->stepped_down = true;
    return json_pack("{s:b}", "ok", true);
}

static json_t *status(Hub *hub)
{
    json_t *extension = extension_server_status();
    LOCK_SCOPE(&hub->lock);
    json_int_t calls = jobs_count_pending();
    for (guint i = 0; i < hub->connections->len; i++)
        calls += ((Connection *)hub->connections->pdata[i])->orders->len;
    return json_pack("{s:b, s:{s:i, s:s, s:i, s:I, s:I, s:o}}", "ok", true, "value", "pid",
                     process_own_id(), "version", self_version(), "clients", count_clients(hub) - 1,
                     "calls", calls, "uptimeMs",
                     (json_int_t)(clock_now_us() - hub->started_us) / 1000, "extension", extension);
}

/* May take `*held`, unless it fails. */
static bool handle(Connection *connection, json_t **held, GError **error)
{
    json_t *request = *held;
    Hub *hub = connection->hub;
    const char *op = json_get_text(request, "op");
    if (connection->chat_host) {
        chat_host_said(connection->chat_host, request);
    } else if (g_str_equal(op, "hello")) {
        answer(connection, request, hello(connection, request));
    } else if (!connection->greeted) {
        return error_set(error, E_BAD_ARG,
                         "the first message must be a hello; see docs/reference/protocol.md");
    } else if (g_str_equal(op, "handover")) {
        json_t *consent = step_down(hub, error);
        if (!consent)
            return false;
        answer(connection, request, consent);
        process_stop_self();
    } else if (!connection->compatible) {
        return error_set(error, E_DAEMON,
                         "this daemon speaks protocol %d; use bh %s, or run `bh daemon stop`",
                         PROTOCOL_VERSION, self_version());
    } else if (g_str_equal(op, "status")) {
        answer(connection, request, status(hub));
    } else if (g_str_equal(op, "host")) {
        connection->chat_host = chat_host_joined(connection->fd, request);
    } else if (g_str_equal(op, "cancel")) {
        LOCK_SCOPE(&hub->lock);
        cancel_orders(connection, json_object_get(request, "id") ?: json_null());
    } else if (g_str_equal(op, "answer")) {
        client_question_answer(connection, json_get_text(request, "card"),
                               json_get_text(request, "answer"));
    } else if (g_strv_contains(
                   (const char *const[]){"call", "launch", "release", "pair", "unpair", NULL},
                   op)) {
        return order_start(connection, held, error);
    } else {
        return error_set(error, E_BAD_ARG,
                         "op is unknown; use call, cancel, launch, release or status");
    }
    return true;
}

static void read_requests(Connection *connection)
{
    g_autoptr(LineReader) reader = json_lines_new(connection->fd, LINES_MAX_REQUEST);
    for (;;) {
        json_auto_t *request = NULL;
        g_autoptr(GError) error = NULL;
        if (!json_lines_next(reader, &request, &error)) {
            if (!json_lines_fill(reader))
                return;
        } else if ((!request || !handle(connection, &request, &error)) && !connection->chat_host) {
            answer(connection, request, dispatch_refusal(request, error));
        }
    }
}

static void finish_orders(Connection *connection)
{
    Hub *hub = connection->hub;
    LOCK_SCOPE(&hub->lock);
    cancel_orders(connection, NULL);
    while (connection->orders->len)
        pthread_cond_wait(&hub->changed, &hub->lock.mutex);
}

static void connection_free(Connection *connection)
{
    Hub *hub = connection->hub;
    LOCK_SCOPE(&hub->lock);
    g_ptr_array_remove_fast(hub->connections, connection);
    hub->last_client_us = clock_now_us();
    fd_close(&connection->fd);
    g_hash_table_unref(connection->own_lanes);
    g_ptr_array_unref(connection->orders);
    g_free(connection);
}

static void release_lane(void *lane, void *settings, void *data G_GNUC_UNUSED)
{
    bool cleans = ((const Settings *)settings)->cleanup_on_dispose;
    dispatch_release_lane(lane, settings, cleans ? RELEASE_CLOSE_TABS : RELEASE_LEAVE_TABS);
}

static void *connection_thread(void *data)
{
    Connection *connection = data;
    Hub *hub = connection->hub;
    read_requests(connection);
    if (connection->chat_host)
        chat_host_left(connection->chat_host);
    finish_orders(connection);
    jobs_stop_pending(NULL, connection);
    client_questions_forget(connection);
    g_hash_table_foreach(connection->own_lanes, release_lane, NULL);
    connection_free(connection);
    return end_thread(hub);
}

static bool connection_enlist(Connection *connection)
{
    LOCK_SCOPE(&connection->hub->lock);
    g_ptr_array_add(connection->hub->connections, connection);
    return !connection->hub->closed;
}

void hub_serve(Hub *hub, int fd)
{
    Connection *connection = g_new(Connection, 1);
    *connection = (Connection){hub, fd, LOCK_INIT(LOCK_CLIENT_WRITE), g_ptr_array_new(),
                               .own_lanes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                                  (GDestroyNotify)settings_unref)};
    if (!connection_enlist(connection) || !start_thread(hub, connection_thread, connection, NULL))
        connection_free(connection);
}

Hub *hub_new(const char *state_dir)
{
    gint64 now_us = clock_now_us();
    Hub *hub = g_new(Hub, 1);
    *hub = (Hub){state_dir,           now_us,
                 LOCK_INIT(LOCK_HUB), PTHREAD_COND_INITIALIZER,
                 g_ptr_array_new(),   .last_client_us = now_us};
    return hub;
}

void hub_free(Hub *hub)
{
    lock_take(&hub->lock);
    for (guint i = 0; i < hub->connections->len; i++)
        local_socket_break(((Connection *)hub->connections->pdata[i])->fd);
    while (hub->threads)
        pthread_cond_wait(&hub->changed, &hub->lock.mutex);
    lock_release(&hub->lock);
    g_ptr_array_unref(hub->connections);
    g_free(hub);
}

bool hub_close_if_idle(Hub *hub, int idle_ms)
{
    LOCK_SCOPE(&hub->lock);
    if (!hub->connections->len && clock_now_us() - hub->last_client_us >= (gint64)idle_ms * 1000)
        hub->closed = true;
    return hub->closed;
}

bool hub_stepped_down(Hub *hub)
{
    LOCK_SCOPE(&hub->lock);
    return hub->stepped_down;
}
