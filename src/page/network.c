#include "page/network.h"

#include "base/text.h"
#include "page/internal.h"

enum {
    LONGEST_URL = 2000,
    LONGEST_HEADERS = 8000,
    LONGEST_BODY = 20000,
    MOST_OPEN = 5000,
    MOST_REPORTED = 5,
    /* A body that the page never reads never finishes, so silence ends the wait for it. */
    BODY_SILENCE_US = 300 * 1000,
    SOCKET_ANSWER_US = 800 * 1000,
    HABIT_US = 30 * 1000 * 1000,
};

typedef struct {
    char *id, *url, *mime_type, *headers, *error;
    char method[12], type[20];
    CdpSession session;
    gint64 at_ms, started_us, responded_us, heard_us;
    gint64 bytes_left; /* by Content-Length; negative when unknown */
    int status;
    guint action; /* the one that caused it, or 0 */
    bool open, stream, reported, reported_pending;
} Request;

struct NetworkLog {
    GQueue ring;
    GHashTable *open; /* id -> Request */
    guint action, ended;
    bool acting, in_input;
    gint64 action_us, busy_us;
    gint64 asked_us; /* when the action sent a socket message that has no answer yet, or 0 */
};

static void request_clear(gpointer data)
{
    Request *request = data;
    g_free(request->id);
    g_free(request->url);
    g_free(request->mime_type);
    g_free(request->headers);
    g_free(request->error);
}

static void request_release(gpointer request)
{
    g_rc_box_release_full(request, request_clear);
}

NetworkLog *network_log_new(void)
{
    NetworkLog *log = g_new0(NetworkLog, 1);
    log->open = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, request_release);
    return log;
}

void network_log_free(NetworkLog *log)
{
    g_hash_table_unref(log->open);
    g_queue_clear_full(&log->ring, request_release);
    g_free(log);
}

static bool is_call(const Request *request)
{
    return g_str_equal(request->type, "XHR") || g_str_equal(request->type, "Fetch");
}

/* Whether what the page shows may depend on it. */
static bool matters(const Request *request)
{
    return is_call(request) || g_str_equal(request->type, "Document") ||
           g_str_equal(request->type, "Script") || g_str_equal(request->type, "Stylesheet");
}

static bool same_endpoint(const Request *a, const Request *b)
{
    size_t length = strcspn(a->url, "?#");
    return g_str_equal(a->method, b->method) && length == strcspn(b->url, "?#") &&
           strncmp(a->url, b->url, length) == 0;
}

/* A poll: the same endpoint was being held open when the action began, or is called again and
 * again with no action behind it. */
static bool is_habit(const NetworkLog *log, const Request *request)
{
    int seen = 0, looked = 0;
    for (GList *link = log->ring.tail; link && looked++ < 100; link = link->prev) {
        const Request *old = link->data;
        if (!same_endpoint(old, request) || request->started_us - old->heard_us > HABIT_US)
            continue;
        if (old->started_us < log->action_us && !old->open && old->heard_us > log->action_us)
            return true;
        if (!old->action && ++seen == 2)
            return true;
    }
    return false;
}

static bool is_caused(const NetworkLog *log, const Request *request, const json_t *params)
{
    if (!log->acting)
        return false;
    size_t i;
    json_t *frame;
    const json_t *stack = json_object_get(json_object_get(params, "initiator"), "stack");
    /* The hook runs each timer's callback from a function with one of these names. */
    json_array_foreach (json_object_get(stack, "callFrames"), i, frame) {
        if (json_member_is(frame, "functionName", "bhBackground"))
            return false;
        if (json_member_is(frame, "functionName", "bhCaused"))
            return true;
    }
    return log->in_input || !is_call(request) || !is_habit(log, request);
}

static void close_request(NetworkLog *log, Request *request)
{
    request->open = false;
    log->busy_us = request->heard_us = g_get_monotonic_time();
    if (request->action == log->action && matters(request))
        log->ended++;
    g_hash_table_remove(log->open, request->id);
}

static void take_response(Request *request, const json_t *response)
{
    const json_t *headers = json_object_get(response, "headers");
    const char *length =
        json_get_string(headers, "Content-Length") ?: json_get_string(headers, "content-length");
    request->status = json_get_int(response, "status", 0);
    request->responded_us = request->heard_us = g_get_monotonic_time();
    request->bytes_left = length ? g_ascii_strtoll(length, NULL, 10) : -1;
    request->stream |= json_member_is(response, "mimeType", "text/event-stream");
    g_free(request->mime_type);
    request->mime_type = g_strdup(json_get_text(response, "mimeType"));
    g_free(request->headers);
    request->headers = headers ? json_to_text(headers) : NULL;
    if (request->headers && strlen(request->headers) > LONGEST_HEADERS)
        g_clear_pointer(&request->headers, g_free);
}

static void on_request(NetworkLog *log, CdpSession session, const json_t *params)
{
    const char *id = json_get_text(params, "requestId");
    const json_t *sent = json_object_get(params, "request");
    const char *url = json_get_text(sent, "url");
    Request *redirected = g_hash_table_lookup(log->open, id);
    guint inherited = redirected ? redirected->action : 0;
    if (redirected) {
        take_response(redirected, json_object_get(params, "redirectResponse"));
        close_request(log, redirected);
    }
    if (!g_str_has_prefix(url, "http"))
        return;

    Request *request = g_rc_box_new0(Request);
    g_autofree char *start = g_strndup(url, LONGEST_URL);
    request->id = g_strdup(id);
    request->url = g_utf8_make_valid(start, -1);
    g_strlcpy(request->method, json_get_text(sent, "method"), sizeof request->method);
    g_strlcpy(request->type, json_get_text(params, "type"), sizeof request->type);
    request->session = session;
    request->at_ms = g_get_real_time() / 1000;
    log->busy_us = request->started_us = request->heard_us = g_get_monotonic_time();
    request->stream =
        g_str_equal(request->type, "EventSource") || g_str_equal(request->type, "Media");
    request->action = redirected ? inherited : is_caused(log, request, params) ? log->action : 0;
    g_queue_push_tail(&log->ring, request);
    if (log->ring.length > NETWORK_RING)
        request_release(g_queue_pop_head(&log->ring));
    /* A worker's script has no loader, and its end is told to the worker's session alone. */
    request->open = *json_get_text(params, "loaderId") && g_hash_table_size(log->open) < MOST_OPEN;
    if (request->open)
        g_hash_table_insert(log->open, request->id, g_rc_box_acquire(request));
}

void network_on_event(NetworkLog *log, CdpSession session, const char *method, json_t *params)
{
    if (g_str_equal(method, "Network.requestWillBeSent")) {
        on_request(log, session, params);
        return;
    }
    if (g_str_equal(method, "Network.webSocketFrameSent") && log->acting) {
        log->asked_us = g_get_monotonic_time();
    } else if (g_str_equal(method, "Network.webSocketFrameReceived") && log->asked_us) {
        log->asked_us = 0;
        log->ended++;
    }
    Request *request = g_hash_table_lookup(log->open, json_get_text(params, "requestId"));
    if (!request)
        return;
    if (g_str_equal(method, "Network.responseReceived")) {
        take_response(request, json_object_get(params, "response"));
    } else if (g_str_equal(method, "Network.dataReceived")) {
        request->heard_us = g_get_monotonic_time();
        if (request->bytes_left > 0)
            request->bytes_left =
                MAX(0, request->bytes_left - json_get_int(params, "dataLength", 0));
    } else if (g_str_equal(method, "Network.loadingFinished")) {
        request->session = session; /* a cross-site frame's document ends in its own session */
        close_request(log, request);
    } else if (g_str_equal(method, "Network.loadingFailed")) {
        if (!request->status || !json_member_is(params, "errorText", "net::ERR_ABORTED"))
            request->error = g_strdup(json_get_text(params, "errorText"));
        close_request(log, request);
    }
}

static gboolean close_if_of_session(G_GNUC_UNUSED gpointer id, gpointer value, gpointer session_id)
{
    Request *request = value;
    request->open = !g_str_equal(request->session.id, session_id) ||
                    (g_str_equal(request->type, "Document") && request->responded_us &&
                     g_get_monotonic_time() - request->responded_us < G_USEC_PER_SEC);
    if (!request->open && !request->status)
        request->error = g_strdup("net::ERR_ABORTED");
    return !request->open;
}

void network_drop_session(NetworkLog *log, CdpSession session)
{
    g_hash_table_foreach_remove(log->open, close_if_of_session, session.id);
}

void network_disown(NetworkLog *log, const char *method, const char *url)
{
    for (GList *link = log->ring.tail; link; link = link->prev) {
        Request *request = link->data;
        if (!request->status && g_str_equal(request->method, method) &&
            strncmp(request->url, url, LONGEST_URL) == 0)
            request->action = 0;
    }
}

void network_begin_action(NetworkLog *log)
{
    log->action++;
    log->action_us = g_get_monotonic_time();
    log->acting = log->in_input = true;
    log->asked_us = 0;
}

void network_input_done(NetworkLog *log)
{
    log->in_input = false;
}

void network_end_action(NetworkLog *log)
{
    log->acting = log->in_input = false;
}

/* Answered, but with a body that nobody reads. */
static bool is_unread(const Request *request)
{
    gint64 silence_us = g_get_monotonic_time() - request->heard_us;
    return request->status && is_call(request) &&
           (request->bytes_left == 0 || request->status == 204 || silence_us > BODY_SILENCE_US);
}

static bool is_awaited(const NetworkLog *log, const Request *request)
{
    return request->open && request->action == log->action && matters(request) &&
           !request->stream && !is_unread(request);
}

guint network_awaited(const NetworkLog *log)
{
    guint count = log->asked_us && g_get_monotonic_time() - log->asked_us < SOCKET_ANSWER_US;
    GHashTableIter iter;
    gpointer request;
    for (g_hash_table_iter_init(&iter, log->open); g_hash_table_iter_next(&iter, NULL, &request);)
        count += is_awaited(log, request);
    return count;
}

guint network_ended(const NetworkLog *log)
{
    return log->ended;
}

static json_t *event_of(const Request *request)
{
    json_t *event = json_pack("{s:s,s:s,s:o,s:o,s:I}", "requestId", request->id, "url",
                              request->url, "method", json_text(request->method), "resourceType",
                              json_text(request->type), "ts", (json_int_t)request->at_ms);
    if (request->status) {
        json_object_set_new(event, "status", json_integer(request->status));
        json_object_set_new(event, "mimeType", json_string(request->mime_type));
        json_object_set_new(event, "headers", json_loads(request->headers ?: "{}", 0, NULL));
    }
    if (request->error)
        json_object_set_new(event, "error", json_string(request->error));
    return event;
}

void network_describe(const json_t *event, const char *page_url, GString *out)
{
    enum { LONGEST_SHOWN = 160 };
    const char *url = json_get_text(event, "url");
    const char *host = strstr(url, "://");
    const char *path = host ? strchr(host + 3, '/') : NULL;
    if (path && strncmp(url, page_url, path - url + 1) == 0)
        url = path;
    /* A cut inside the query could part a secret from the name that it is redacted by. */
    size_t length =
        strlen(url) > LONGEST_SHOWN ? MIN(strcspn(url, "?#"), LONGEST_SHOWN) : strlen(url);
    g_string_append_printf(out, "%s %.*s%s ", json_get_text(event, "method"), (int)length, url,
                           url[length] ? "…" : "");
    if (json_member_is(event, "error", "net::ERR_ABORTED"))
        g_string_append(out, "given up by the page; the server may have got it");
    else if (json_get_string(event, "error"))
        g_string_append_printf(out, "failed (%s)", json_get_text(event, "error"));
    else if (json_get_int(event, "status", 0))
        g_string_append_printf(out, "%d", json_get_int(event, "status", 0));
    else
        g_string_append(out, "still pending");
}

static bool has_failed(const Request *request)
{
    return request->status >= 400 ||
           (request->error && !g_str_equal(request->error, "net::ERR_ABORTED"));
}

guint network_report(NetworkLog *log, const char *page_url, bool reads, GString *out)
{
    GList *link = log->ring.tail;
    for (int looked = 0; link && link->prev && looked < 300; looked++)
        link = link->prev;
    guint count = 0;
    for (; link; link = link->next) {
        Request *request = link->data;
        bool write =
            !g_str_equal(request->method, "GET") && !g_str_equal(request->method, "OPTIONS");
        bool awaited = is_awaited(log, request) && !request->reported_pending;
        if (request->reported || !request->action || !matters(request) ||
            (request->open && !request->status && !awaited))
            continue;
        if (!write && !awaited && !has_failed(request) &&
            !(reads && is_call(request) && request->action == log->action))
            continue;
        /* One that is still pending is told again when it has its answer. */
        request->reported = request->status || request->error;
        request->reported_pending = true;
        if (count++ >= MOST_REPORTED)
            continue;
        json_auto_t *event = event_of(request);
        g_string_append_c(out, '\n');
        network_describe(event, page_url, out);
    }
    if (count > MOST_REPORTED)
        g_string_append_printf(out, "\n(%u more requests)", count - MOST_REPORTED);
    return count;
}

static void add_body(json_t *event, CdpSession session, Deadline deadline)
{
    json_auto_t *reply =
        cdp_call(session, "Network.getResponseBody",
                 json_pack("{s:s}", "requestId", json_get_text(event, "requestId")),
                 deadline_within(deadline, 3000), NULL);
    const char *body = json_get_string(reply, "body");
    gsize size = body ? strlen(body) : 0;
    g_autofree char *decoded = body && json_get_bool(reply, "base64Encoded", false)
                                   ? (char *)g_base64_decode(body, &size)
                                   : NULL;
    if (!body || (decoded && !g_utf8_validate_len(decoded, size, NULL))) {
        json_object_set_new(
            event, "bodyError",
            json_string(body ? "the body is not text" : "the browser does not have the body"));
        return;
    }
    g_autofree char *start = g_strndup(decoded ?: body, MIN(size, LONGEST_BODY));
    json_object_set_new(event, "body", json_text(start));
    json_object_set_new(event, "bodyTruncated", json_boolean(size > LONGEST_BODY));
}

static void add_request_body(json_t *event, CdpSession session, Deadline deadline)
{
    if (json_member_is(event, "method", "GET"))
        return;
    json_auto_t *reply =
        cdp_call(session, "Network.getRequestPostData",
                 json_pack("{s:s}", "requestId", json_get_text(event, "requestId")),
                 deadline_within(deadline, 3000), NULL);
    g_autofree char *start = g_strndup(json_get_string(reply, "postData"), LONGEST_BODY);
    json_object_set_new(event, "requestBody", json_text(start));
}

static bool is_caused_write(const Request *request, gint64 since_us)
{
    return request->action && request->started_us >= since_us &&
           !g_strv_contains((const char *const[]){"GET", "HEAD", "OPTIONS", NULL}, request->method);
}

json_t *network_events(Page *page, NetworkQuery query, Deadline deadline)
{
    json_t *events = json_array();
    g_autoptr(GArray) sessions = g_array_new(FALSE, FALSE, sizeof(CdpSession));
    (void)cdp_sync(page->session.cdp, deadline, NULL);
    pthread_mutex_lock(&page->lock);
    for (GList *link = page->network->ring.tail; link && sessions->len < query.limit;
         link = link->prev) {
        const Request *request = link->data;
        if ((query.writes_since_us && !is_caused_write(request, query.writes_since_us)) ||
            (query.url_part && !strstr(request->url, query.url_part)) ||
            (query.failed_only && !has_failed(request)) ||
            (query.calls_only && !g_str_equal(request->type, "Fetch") &&
             !g_str_equal(request->type, "XHR")))
            continue;
        json_array_insert_new(events, 0, event_of(request));
        if (query.calls_only)
            json_object_set_new(json_array_get(events, 0), "durationMs",
                                json_integer((request->heard_us - request->started_us) / 1000));
        g_array_prepend_vals(sessions, &request->session, 1);
    }
    pthread_mutex_unlock(&page->lock);
    for (guint i = 0; query.with_bodies && i < sessions->len; i++)
        add_body(json_array_get(events, i), g_array_index(sessions, CdpSession, i), deadline);
    for (guint i = 0; query.calls_only && i < sessions->len; i++)
        add_request_body(json_array_get(events, i), g_array_index(sessions, CdpSession, i),
                         deadline);
    return events;
}

guint network_clear(Page *page)
{
    LOCK_SCOPE(&page->lock);
    guint count = page->network->ring.length;
    g_queue_clear_full(&page->network->ring, request_release);
    return count;
}

static guint count_open(const NetworkLog *log)
{
    guint count = 0;
    GHashTableIter iter;
    gpointer value;
    for (g_hash_table_iter_init(&iter, log->open); g_hash_table_iter_next(&iter, NULL, &value);) {
        const Request *request = value;
        count += !request->stream && !(request->status && request->bytes_left == 0);
    }
    return count;
}

guint network_open_count(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return count_open(page->network);
}

static const Request *find_response(const NetworkLog *log, const char *url_part, bool whole)
{
    for (GList *link = log->ring.tail; link; link = link->prev) {
        const Request *request = link->data;
        if (request->responded_us > log->action_us && strstr(request->url, url_part) &&
            (!whole || !request->open || request->stream || is_unread(request)))
            return request;
    }
    return NULL;
}

json_t *network_wait_response(Page *page, const char *url_part, bool with_body, Deadline deadline,
                              GError **error)
{
    json_t *event;
    CdpSession session;
    {
        LOCK_SCOPE(&page->lock);
        const Request *request;
        while (!(request = find_response(page->network, url_part, with_body)))
            if (!page_wait_event(page, deadline, "that response", error))
                return NULL;
        event = event_of(request);
        session = request->session;
    }
    if (with_body)
        add_body(event, session, deadline_in(3000, deadline.cancel));
    return event;
}

bool network_wait_idle(Page *page, int idle_ms, guint *logged, Deadline deadline, GError **error)
{
    LOCK_SCOPE(&page->lock);
    const NetworkLog *log = page->network;
    while (count_open(log) || g_get_monotonic_time() - log->busy_us < (gint64)idle_ms * 1000)
        if (!page_wait_event(page, deadline, "the network to be idle", error))
            return false;
    *logged = log->ring.length;
    return true;
}
