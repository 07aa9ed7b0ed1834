#include "net/listener.h"

#include <libwebsockets.h>
#include <openssl/crypto.h>

#include "base/lock.h"
#include "net/link.h"
#include "os/thread.h"

enum {
    READ_SIZE = 32 << 10,
    WRITE_SIZE = 1 << 20,
    SOCKETS_MAX = 128,
    STRANGER_MESSAGE_MAX = 1024,
    STRANGER_S = 5,
    UNREAD_S = 30, /* for the client of a later answer that reads none of it */
};

/* What libwebsockets keeps for each connection. */
typedef struct {
    struct lws *wsi;
    GString *inbox;
    GStrv head;        /* of a request whose body is still coming */
    size_t room, size; /* for that body, and how much of it has come */
    bool later;        /* the request has been passed on, to be answered by listener_respond */

    /* Guarded by server.lock. */
    Peer peer;
    bool trusted, dropped;
    GQueue outbox; /* GString, each with LWS_PRE bytes in front */
} Socket;

static struct {
    Lock lock; /* guards `context`, `sockets` and `stopping` */
    struct lws_context *context;
    GList *sockets; /* those that are a Peer */
    bool stopping;
    pthread_t thread;
    ListenerHooks hooks;
    Peer last_peer;
} server = {LOCK_INIT(LOCK_LISTENER)};

static void free_string(void *string)
{
    g_string_free(string, TRUE);
}

static char *header(struct lws *wsi, enum lws_token_indexes token)
{
    int size = lws_hdr_total_length(wsi, token) + 1;
    char *value = g_malloc0(size);
    lws_hdr_copy(wsi, value, size, token);
    return value;
}

/* `name` is in lower case, with its colon. */
static char *custom_header(struct lws *wsi, const char *name)
{
    int size = MAX(lws_hdr_custom_length(wsi, name, (int)strlen(name)), 0) + 1;
    char *value = g_malloc0(size);
    lws_hdr_custom_copy(wsi, value, size, name, (int)strlen(name));
    return value;
}

/* The strings of an HttpRequest, in its order. */
static GStrv read_head(struct lws *wsi)
{
    static const char *const methods[] = {"GET", "POST", "OPTIONS", "PUT", "PATCH", "DELETE"};
    char *path = NULL;
    int length = 0, method = lws_http_get_uri_and_method(wsi, &path, &length);
    bool known = method >= 0 && method < (int)G_N_ELEMENTS(methods);
    char *head[] = {
        g_strdup(known ? methods[method] : "OTHER"),
        g_strndup(path ?: "", length),
        header(wsi, WSI_TOKEN_HOST),
        header(wsi, WSI_TOKEN_ORIGIN),
        header(wsi, WSI_TOKEN_HTTP_AUTHORIZATION),
        header(wsi, WSI_TOKEN_HTTP_CONTENT_TYPE),
        header(wsi, WSI_TOKEN_HTTP_ACCEPT),
        custom_header(wsi, "mcp-session-id:"),
        custom_header(wsi, "mcp-protocol-version:"),
        NULL,
    };
    return g_memdup2(head, sizeof head);
}

static HttpRequest request_of(GStrv head)
{
    return (HttpRequest){head[0], head[1], head[2], head[3], head[4], head[5],
                         "",      false,   head[6], head[7], head[8]};
}

/* Frees the response's body. A stream ends with its connection. */
static void append_response(GString *out, HttpResponse response, const char *origin)
{
    g_autofree char *content = response.body ?: g_strdup("");
    g_string_append_printf(out,
                           "HTTP/1.1 %d \r\nconnection: close\r\ncache-control: no-store\r\n%s",
                           response.status, response.headers ?: "");
    if (response.stream)
        g_string_append(out, "content-type: text/event-stream\r\n");
    else
        g_string_append_printf(out, "content-type: application/json\r\ncontent-length: %zu\r\n",
                               strlen(content));
    if (response.cross_origin)
        g_string_append_printf(out,
                               "access-control-allow-origin: %s\r\n"
                               "access-control-allow-methods: GET, POST\r\n"
                               "access-control-allow-headers: authorization, content-type\r\n",
                               origin);
    g_string_append_printf(out, "\r\n%s", content);
}

/* Returns what makes libwebsockets go on, with an upgrade or a later answer; or else close the
 * connection. */
static int answer(struct lws *wsi, const HttpRequest *request)
{
    HttpResponse response = server.hooks.respond(request);
    if (response.status == 101 || !response.status)
        return 0;
    g_autoptr(GString) out = g_string_set_size(g_string_new(NULL), LWS_PRE);
    append_response(out, response, request->origin);
    lws_write(wsi, (unsigned char *)out->str + LWS_PRE, out->len - LWS_PRE, LWS_WRITE_HTTP);
    return -1;
}

static void add_peer(struct lws *wsi, Socket *socket)
{
    LOCK_SCOPE(&server.lock);
    socket->wsi = wsi;
    socket->peer = ++server.last_peer;
    server.sockets = g_list_prepend(server.sockets, socket);
}

static int on_whole_request(struct lws *wsi, Socket *socket)
{
    g_auto(GStrv) head = g_steal_pointer(&socket->head);
    g_autoptr(GString) body = g_steal_pointer(&socket->inbox);
    socket->later = true;
    add_peer(wsi, socket);
    lws_set_timeout(wsi, NO_PENDING_TIMEOUT, 0);
    HttpRequest request = request_of(head);
    request.body = body->str;
    request.size = socket->size;
    request.peer = socket->peer;
    return answer(wsi, &request);
}

static int on_request(struct lws *wsi, Socket *socket)
{
    g_autofree char *length = header(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    socket->head = read_head(wsi);
    socket->inbox = g_string_new(NULL);
    HttpRequest request = request_of(socket->head);
    socket->room = server.hooks.room ? server.hooks.room(&request) : LISTENER_BODY_MAX;
    bool body_follows = g_str_equal(*socket->head, "POST") && g_ascii_strtoll(length, NULL, 10) > 0;
    return body_follows ? 0 : on_whole_request(wsi, socket);
}

/* A client that is still sending would not hear a refusal, so what has no room is read and dropped.
 */
static int on_body(Socket *socket, const char *bytes, size_t size)
{
    socket->size += size;
    if (socket->size <= socket->room)
        g_string_append_len(socket->inbox, bytes, (gssize)size);
    else
        g_string_truncate(socket->inbox, 0);
    return socket->size > socket->room && !server.hooks.room ? -1 : 0;
}

static bool is_trusted(const Socket *socket)
{
    LOCK_SCOPE(&server.lock);
    return socket->trusted;
}

static int on_receive(Socket *socket, const char *bytes, size_t size)
{
    socket->inbox = socket->inbox ?: g_string_sized_new(size);
    if (socket->inbox->len + size > (is_trusted(socket) ? LINK_MESSAGE_MAX : STRANGER_MESSAGE_MAX))
        return -1;
    g_string_append_len(socket->inbox, bytes, (gssize)size);
    if (!lws_is_final_fragment(socket->wsi))
        return 0;
    size = socket->inbox->len;
    char *text = g_string_free(g_steal_pointer(&socket->inbox), FALSE);
    if (!server.hooks.message(socket->peer, text, size))
        return -1;
    if (is_trusted(socket))
        lws_set_timeout(socket->wsi, PENDING_TIMEOUT_USER_OK, LISTENER_SILENCE_S);
    return 0;
}

static int on_writable(Socket *socket)
{
    while (!lws_send_pipe_choked(socket->wsi)) {
        lock_take(&server.lock);
        g_autoptr(GString) message = g_queue_pop_head(&socket->outbox);
        bool dropped = socket->dropped;
        lock_release(&server.lock);
        if (socket->later)
            lws_set_timeout(socket->wsi, message ? PENDING_TIMEOUT_USER_OK : NO_PENDING_TIMEOUT,
                            message ? UNREAD_S : 0);
        if (!message)
            return dropped ? -1 : 0;
        if (lws_write(socket->wsi, (unsigned char *)message->str + LWS_PRE, message->len - LWS_PRE,
                      socket->later ? LWS_WRITE_HTTP : LWS_WRITE_TEXT) < 0)
            return -1;
    }
    lws_callback_on_writable(socket->wsi);
    return 0;
}

static void on_closed(Socket *socket)
{
    g_clear_pointer(&socket->inbox, free_string);
    g_clear_pointer(&socket->head, g_strfreev);
    lock_take(&server.lock);
    Peer peer = socket->peer;
    socket->peer = 0;
    server.sockets = g_list_remove(server.sockets, socket);
    g_queue_clear_full(&socket->outbox, free_string);
    lock_release(&server.lock);
    if (peer && !socket->later)
        server.hooks.closed(peer);
    else if (peer && server.hooks.request_closed)
        server.hooks.request_closed(peer);
}

static int on_event(struct lws *wsi, enum lws_callback_reasons event, void *user, void *in,
                    size_t size)
{
    Socket *socket = user;
    if (event == LWS_CALLBACK_HTTP_CONFIRM_UPGRADE) {
        g_auto(GStrv) head = read_head(wsi);
        HttpRequest request = request_of(head);
        request.upgrade = true;
        return g_ascii_strcasecmp(in, "websocket") ? -1 : answer(wsi, &request);
    }
    if (!socket)
        return 0;
    switch (event) {
    case LWS_CALLBACK_HTTP:
        return socket->head || socket->later ? -1 : on_request(wsi, socket);
    case LWS_CALLBACK_HTTP_BODY:
        return socket->head ? on_body(socket, in, size) : -1;
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        return socket->head ? on_whole_request(wsi, socket) : -1;
    case LWS_CALLBACK_ESTABLISHED:
        lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, STRANGER_S);
        add_peer(wsi, socket);
        return 0;
    case LWS_CALLBACK_RECEIVE:
        return on_receive(socket, in, size);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return socket->later ? on_writable(socket) : 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return on_writable(socket);
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLOSED_HTTP:
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
        on_closed(socket);
        return 0;
    default:
        return 0;
    }
}

/* Asks to write where something is queued. False when it is time to stop. */
static bool request_writes(void)
{
    LOCK_SCOPE(&server.lock);
    for (GList *item = server.sockets; item; item = item->next) {
        Socket *socket = item->data;
        if (socket->outbox.length || socket->dropped)
            lws_callback_on_writable(socket->wsi);
    }
    return !server.stopping;
}

static void *serve(void *context)
{
    while (request_writes())
        lws_service(context, 0);
    return NULL;
}

int listener_start(int port, ListenerHooks hooks, GError **error)
{
    static const struct lws_protocols protocols[] = {
        {"bh", on_event, sizeof(Socket), READ_SIZE, .tx_packet_size = WRITE_SIZE},
        {0},
    };
    static const lws_retry_bo_t no_pings;
    struct lws_context_creation_info info = {
        .port = port,
        .iface = "127.0.0.1",
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6 |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
        .retry_and_idle_policy = &no_pings,
        .fd_limit_per_thread = SOCKETS_MAX,
        .max_http_header_pool = SOCKETS_MAX,
        .pt_serv_buf_size = READ_SIZE,
        .uid = -1,
        .gid = -1,
    };
    lws_set_log_level(0, NULL);
    server.hooks = hooks;
    server.stopping = false;
    struct lws_context *context = lws_create_context(&info);
    struct lws_vhost *vhost = context ? lws_create_vhost(context, &info) : NULL;
    int bound = vhost ? lws_get_vhost_listen_port(vhost) : 0;
    LOCK_SCOPE(&server.lock);
    if (bound > 0 && thread_start(&server.thread, serve, context)) {
        server.context = context;
        return bound;
    }
    if (context)
        lws_context_destroy(context);
    error_set(error, E_IO,
              "cannot listen on 127.0.0.1:%d; end the program that has that port, or run `bh pair "
              "--ext-port N` with a free one",
              port);
    return 0;
}

void listener_stop(void)
{
    lock_take(&server.lock);
    struct lws_context *context = g_steal_pointer(&server.context);
    server.stopping = true;
    lock_release(&server.lock);
    if (!context)
        return;
    lws_cancel_service(context);
    pthread_join(server.thread, NULL);
    lws_context_destroy(context);
}

/* Needs the lock. */
static Socket *find_socket(Peer peer)
{
    for (GList *item = server.sockets; item && server.context; item = item->next)
        if (((Socket *)item->data)->peer == peer)
            return item->data;
    return NULL;
}

void listener_trust(Peer peer)
{
    LOCK_SCOPE(&server.lock);
    Socket *socket = find_socket(peer);
    if (socket)
        socket->trusted = true;
}

void listener_send(Peer peer, const char *text, size_t size)
{
    g_autoptr(GString) message = g_string_sized_new(LWS_PRE + size);
    g_string_append_len(g_string_set_size(message, LWS_PRE), text, (gssize)size);
    LOCK_SCOPE(&server.lock);
    Socket *socket = find_socket(peer);
    if (!socket || socket->dropped)
        return;
    g_queue_push_tail(&socket->outbox, g_steal_pointer(&message));
    if (socket->outbox.length == 1)
        lws_cancel_service(server.context);
}

void listener_respond(Peer peer, HttpResponse response)
{
    g_autoptr(GString) out = g_string_new(NULL);
    append_response(out, response, "");
    listener_send(peer, out->str, out->len);
    if (!response.stream)
        listener_drop(peer);
}

bool listener_is_host(const char *host, int port)
{
    g_autofree char *numeric = g_strdup_printf("127.0.0.1:%d", port);
    g_autofree char *named = g_strdup_printf("localhost:%d", port);
    return g_str_equal(host, numeric) || g_ascii_strcasecmp(host, named) == 0;
}

bool listener_has_token(const HttpRequest *request, const char *token)
{
    static const char bearer[] = "Bearer ";
    const char *given = request->authorization;
    return g_ascii_strncasecmp(given, bearer, strlen(bearer)) == 0 &&
           strlen(given) == strlen(bearer) + strlen(token) &&
           CRYPTO_memcmp(given + strlen(bearer), token, strlen(token)) == 0;
}

void listener_drop(Peer peer)
{
    LOCK_SCOPE(&server.lock);
    Socket *socket = find_socket(peer);
    if (!socket)
        return;
    socket->dropped = true;
    lws_cancel_service(server.context);
}
