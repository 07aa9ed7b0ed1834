#include "net/link.h"

#include <libwebsockets.h>
#include <openssl/x509v3.h>

#include "base/lock.h"
#include "net/address.h"
#include "net/trust.h"
#include "os/thread.h"

enum {
    READ_SIZE = 32 << 10,
    WRITE_SIZE = 1 << 20,
    HEAD_SIZE = 16 << 10,
    SOCKETS_MAX = 256,
    HANDSHAKE_LIMIT_S = 600, /* longer than any caller's deadline */
};

typedef enum { LINK_NEW, LINK_CONNECTING, LINK_OPEN, LINK_ENDED } LinkState;

struct Link {
    bool is_http;
    LinkSink sink;
    SSL_CTX *trust;             /* NULL without TLS */
    const LinkRequest *request; /* these three are borrowed until the link leaves LINK_CONNECTING */
    const Address *address;
    const char *ip;

    /* Guarded by service.lock. */
    LinkState state;
    bool opened, closing;
    char *reason;
    GQueue outbox; /* GString, each with LWS_PRE bytes in front */

    /* The service thread's own. */
    struct lws *wsi;
    GString *inbox;
    bool reached;          /* a server took the connection, so no other address is to be tried */
    int certificate_fault; /* an X509_V_ERR code, or 0 */
    bool dropping;         /* the message that is coming in */
};

static struct {
    pthread_once_t once;
    Lock lock; /* guards `links`, and the fields of Link that say so */
    pthread_cond_t changed;
    GQueue links; /* those that have not ended */
    struct lws_context *context;

    /* The service thread's own. */
    GHashTable *vhosts[2]; /* for IPv4 and IPv6: a link's `trust` -> its vhost */
    Link *starting;
} service = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_LINKS)};

static void free_string(void *string)
{
    g_string_free(string, TRUE);
}

/* The service thread's last use of `link`. */
static void end(Link *link, const char *reason)
{
    if (link->wsi)
        lws_set_opaque_user_data(link->wsi, NULL);
    link->wsi = NULL;
    if (service.starting == link)
        service.starting = NULL;
    g_clear_pointer(&link->inbox, free_string);
    if (link->opened && link->sink.closed)
        link->sink.closed(link->sink.data);

    LOCK_SCOPE(&service.lock);
    link->state = LINK_ENDED;
    link->reason = g_strdup(reason);
    g_queue_clear_full(&link->outbox, free_string);
    g_queue_remove(&service.links, link);
    pthread_cond_broadcast(&service.changed);
}

/* Returns what makes libwebsockets close the connection. */
static int fail(Link *link, const char *reason)
{
    end(link, reason);
    return -1;
}

static void mark_open(Link *link)
{
    LOCK_SCOPE(&service.lock);
    link->state = LINK_OPEN;
    link->opened = true;
    pthread_cond_broadcast(&service.changed);
}

/* `announced` more bytes are known to follow. */
static bool collect(Link *link, const char *bytes, size_t size, size_t announced)
{
    size_t limit = link->is_http ? LINK_BODY_MAX : LINK_MESSAGE_MAX;
    size_t held = link->inbox ? link->inbox->len : 0;
    if (announced > limit || held + size + announced > limit)
        return false;
    if (!link->inbox)
        link->inbox = g_string_sized_new(size + announced);
    g_string_append_len(link->inbox, bytes, (gssize)size);
    return true;
}

/* Each message has a buffer of its own, so a large one is given back as soon as it is read. */
static void deliver(Link *link)
{
    GString *message = g_steal_pointer(&link->inbox) ?: g_string_new(NULL);
    size_t size = message->len;
    link->sink.message(g_string_free(message, FALSE), size, link->sink.data);
}

/* One page can make a message too large, and must not cost every other its connection. */
static void receive(Link *link, const char *bytes, size_t size)
{
    if (!link->dropping && !collect(link, bytes, size, lws_remaining_packet_payload(link->wsi))) {
        g_autoptr(GString) start = g_steal_pointer(&link->inbox);
        link->dropping = true;
        if (link->sink.too_large)
            link->sink.too_large(start ? start->str : bytes, start ? start->len : size,
                                 link->sink.data);
    }
    if (!lws_is_final_fragment(link->wsi))
        return;
    if (!link->dropping)
        deliver(link);
    link->dropping = false;
}

static int write_queued(Link *link)
{
    for (bool more = true; more;) {
        lock_take(&service.lock);
        g_autoptr(GString) message = g_queue_pop_head(&link->outbox);
        more = link->outbox.length > 0;
        lock_release(&service.lock);
        if (!message)
            break;
        /* What the socket does not take now, libwebsockets keeps and sends first. */
        if (lws_write(link->wsi, (unsigned char *)message->str + LWS_PRE, message->len - LWS_PRE,
                      LWS_WRITE_TEXT) < 0)
            return fail(link, "the connection broke");
        if (more && lws_send_pipe_choked(link->wsi)) {
            lws_callback_on_writable(link->wsi);
            break;
        }
    }
    return 0;
}

static int fail_with_status(Link *link, unsigned status)
{
    bool denied = status == HTTP_STATUS_UNAUTHORIZED || status == HTTP_STATUS_FORBIDDEN;
    g_autofree char *reason =
        g_strdup_printf("it answered with HTTP status %u%s", status,
                        denied ? " (if it wants a token, check the headers setting)" : "");
    return fail(link, reason);
}

static int check_status(Link *link)
{
    unsigned status = lws_http_client_http_response(link->wsi);
    if (link->is_http && link->request->status)
        *link->request->status = (int)status;
    else if (link->is_http && status != HTTP_STATUS_OK)
        return fail_with_status(link, status);
    return 0;
}

/* The library's own words can name the host. */
static void fail_to_connect(Link *link)
{
    unsigned status = lws_http_client_http_response(link->wsi);
    g_autofree char *distrust =
        g_strdup_printf("its certificate is not trusted (%s; caFile adds an authority)",
                        X509_verify_cert_error_string(link->certificate_fault));
    if (link->certificate_fault)
        end(link, distrust);
    else if (status >= HTTP_STATUS_OK)
        fail_with_status(link, status);
    else
        end(link, lws_is_ssl(link->wsi) ? "it did not answer, or does not speak TLS"
                                        : "it did not answer, or refused the connection");
}

static int add_headers(Link *link, char **at, size_t room)
{
    const LinkRequest *request = link->request;
    const char *login = link->address->login;
    g_autoptr(GString) lines = g_string_new(NULL);
    for (char **header = request->headers; header && *header; header++) {
        g_string_append_printf(lines, "%s\r\n", *header);
        if (g_ascii_strncasecmp(*header, "authorization:", strlen("authorization:")) == 0)
            login = NULL;
    }
    if (login)
        g_string_append_printf(lines, "%s\r\n", login);
    if (request->body) {
        g_string_append_printf(
            lines, "Content-Type: application/json; charset=utf-8\r\nContent-Length: %zu\r\n",
            strlen(request->body));
        lws_client_http_body_pending(link->wsi, 1);
        lws_callback_on_writable(link->wsi);
    }
    if (lines->len > MIN(room, HEAD_SIZE))
        return fail(link, "the headers are longer than 16 KB");
    memcpy(*at, lines->str, lines->len);
    *at += lines->len;
    return 0;
}

static int write_body(Link *link)
{
    g_autoptr(GString) body = g_string_set_size(g_string_new(NULL), LWS_PRE);
    g_string_append(body, link->request->body ?: "");
    lws_client_http_body_pending(link->wsi, 0);
    int written = lws_write(link->wsi, (unsigned char *)body->str + LWS_PRE, body->len - LWS_PRE,
                            LWS_WRITE_HTTP_FINAL);
    return written < 0 ? fail(link, "the connection broke") : 0;
}

/* libwebsockets ends a host's name at its first colon, so it cannot check an IPv6 address. */
static bool has_ipv6_host(const Link *link)
{
    return *link->address->authority == '[';
}

static bool is_for_ipv6_host(const Link *link, X509_STORE_CTX *chain)
{
    return !has_ipv6_host(link) ||
           X509_check_ip_asc(X509_STORE_CTX_get0_cert(chain), link->ip, 0) == 1;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons event, void *user, void *in,
                    size_t size)
{
    Link *link = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!link)
        return 0;
    link->wsi = wsi;
    switch (event) {
    case LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION:
        /* OpenSSL has judged it already, and `size` says whether it passed. */
        link->reached = true;
        link->certificate_fault = X509_STORE_CTX_get_error(user);
        if (size && !is_for_ipv6_host(link, user))
            link->certificate_fault = X509_V_ERR_IP_ADDRESS_MISMATCH;
        return !size || link->certificate_fault;
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        link->reached = true;
        return add_headers(link, in, size);
    case LWS_CALLBACK_CLIENT_HTTP_WRITEABLE:
        return write_body(link);
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        mark_open(link);
        return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        receive(link, in, size);
        return 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write_queued(link);
    case LWS_CALLBACK_ESTABLISHED_CLIENT_HTTP:
        return check_status(link);
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP: {
        char buffer[LWS_PRE + 4096], *start = buffer + LWS_PRE;
        int room = sizeof buffer - LWS_PRE;
        return lws_http_client_read(wsi, &start, &room) < 0 ? -1 : 0;
    }
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP_READ:
        return collect(link, in, size, 0) ? 0 : fail(link, "its answer was too large");
    case LWS_CALLBACK_COMPLETED_CLIENT_HTTP:
        deliver(link);
        mark_open(link);
        return fail(link, NULL);
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        fail_to_connect(link);
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_CLOSED_CLIENT_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        end(link, "it closed the connection");
        return 0;
    default:
        return 0;
    }
}

static const struct lws_protocols protocols[] = {
    {"bh", on_event, .rx_buffer_size = READ_SIZE, .tx_packet_size = WRITE_SIZE},
    {0},
};

/* No pings: a browser that is slow to answer one must not lose its connection. */
static const lws_retry_bo_t never_idle;

/* With IPv6 on, the library reaches IPv4 through a mapped address, which a kernel without IPv6
 * lacks. */
static struct lws_vhost *vhost_for(SSL_CTX *trust, bool ipv6)
{
    service.vhosts[ipv6] = service.vhosts[ipv6] ?: g_hash_table_new(NULL, NULL);
    struct lws_vhost *vhost = g_hash_table_lookup(service.vhosts[ipv6], trust);
    if (!vhost)
        vhost = lws_create_vhost(service.context,
                                 &(struct lws_context_creation_info){
                                     .port = CONTEXT_PORT_NO_LISTEN,
                                     .protocols = protocols,
                                     .http_proxy_address = "", /* NULL would obey $http_proxy */
                                     .retry_and_idle_policy = &never_idle,
                                     .provided_client_ssl_ctx = trust,
                                     .options = (trust ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0) |
                                                (ipv6 ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6),
                                 });
    g_hash_table_insert(service.vhosts[ipv6], trust, vhost);
    return vhost;
}

static void start(Link *link)
{
    const Address *address = link->address;
    struct lws_client_connect_info info = {
        .context = service.context,
        .vhost = vhost_for(link->trust, strchr(link->ip, ':')),
        .address = link->ip,
        .port = address->port,
        .host = address->authority,
        .path = address->path,
        .method = link->request->method,
        .local_protocol_name = protocols[0].name,
        .alpn = "http/1.1",
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (address->tls ? LCCSCF_USE_SSL : 0) |
                          (has_ipv6_host(link) ? LCCSCF_SKIP_SERVER_CERT_HOSTNAME_CHECK : 0),
        .retry_and_idle_policy = &never_idle,
        .opaque_user_data = link,
    };
    service.starting = link;
    struct lws *wsi = info.vhost ? lws_client_connect_via_info(&info) : NULL;
    if (!g_steal_pointer(&service.starting))
        return; /* it failed inside the call, and may be freed by now */
    link->wsi = wsi;
    if (!wsi)
        end(link, "it did not answer, or refused the connection");
}

/* Asks to write where something is queued, and finds a link that must be started or ended. */
static Link *next_chore(bool *closing)
{
    LOCK_SCOPE(&service.lock);
    for (GList *item = service.links.head; item; item = item->next) {
        Link *link = item->data;
        if (link->closing || link->state == LINK_NEW) {
            *closing = link->closing;
            link->state = MAX(link->state, LINK_CONNECTING);
            return link;
        }
        if (link->outbox.length)
            lws_callback_on_writable(link->wsi);
    }
    return NULL;
}

static void *serve(void *data G_GNUC_UNUSED)
{
    for (;;) {
        bool closing;
        for (Link *link; (link = next_chore(&closing));) {
            if (!closing) {
                start(link);
                continue;
            }
            if (link->wsi)
                lws_set_timeout(link->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
            link->sink.closed = NULL;
            end(link, NULL);
        }
        lws_service(service.context, 0);
    }
    return NULL;
}

static void start_service(void)
{
    thread_cond_init(&service.changed);
    lws_set_log_level(0, NULL);
    service.context = lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .fd_limit_per_thread = SOCKETS_MAX, /* else its tables are as large as the process limit */
        .pt_serv_buf_size = READ_SIZE,
        .max_http_header_data = HEAD_SIZE,
        .timeout_secs = HANDSHAKE_LIMIT_S,
        .uid = -1,
        .gid = -1,
    });
    if (service.context && !thread_start_detached(serve, NULL))
        service.context = NULL;
}

/* Sets model->reached. */
static Link *open_like(Link *model, Deadline deadline, GError **error)
{
    Link *link = g_memdup2(model, sizeof *model);
    lock_take(&service.lock);
    g_queue_push_tail(&service.links, link);
    lws_cancel_service(service.context);
    bool ok = true;
    while (ok && link->state < LINK_OPEN)
        ok = deadline_wait(deadline, &service.changed, &service.lock, "the endpoint", error);
    if (ok && !link->opened)
        ok = error_set(error, E_NOT_CONNECTED, "%s", link->reason);
    model->reached = link->state == LINK_ENDED && link->reached;
    lock_release(&service.lock);

    if (!ok)
        g_clear_pointer(&link, link_close);
    return link;
}

Link *link_open(const LinkRequest *request, LinkSink sink, Deadline deadline, GError **error)
{
    g_autoptr(Address) address =
        address_resolve(request->url, request->method ? "http" : "ws", deadline, error);
    Link model = {request->method != NULL, sink, NULL, request, address};
    if (!address || (address->tls && !(model.trust = trust_get(request->ca_file, error))))
        return NULL;
    pthread_once(&service.once, start_service);
    if (!service.context) {
        error_set(error, E_NOT_CONNECTED, "the network library did not start");
        return NULL;
    }
    for (char **ip = address->ips;; ip++) {
        g_autoptr(GError) failure = NULL;
        model.ip = *ip;
        Link *link = open_like(&model, deadline, &failure);
        if (link)
            return link;
        if (!ip[1] || model.reached || error_code(failure) != E_NOT_CONNECTED) {
            error_pass(error, g_steal_pointer(&failure));
            return NULL;
        }
    }
}

void link_send(Link *link, const char *text, size_t size)
{
    g_autoptr(GString) message = g_string_sized_new(LWS_PRE + size);
    g_string_append_len(g_string_set_size(message, LWS_PRE), text, (gssize)size);

    lock_take(&service.lock);
    bool first = link->outbox.length == 0;
    if (link->state == LINK_OPEN)
        g_queue_push_tail(&link->outbox, g_steal_pointer(&message));
    lock_release(&service.lock);
    if (first)
        lws_cancel_service(service.context);
}

void link_close(Link *link)
{
    lock_take(&service.lock);
    link->closing = true;
    lws_cancel_service(service.context);
    while (link->state != LINK_ENDED)
        pthread_cond_wait(&service.changed, &service.lock.mutex);
    lock_release(&service.lock);
    g_free(link->reason);
    g_free(link);
}
