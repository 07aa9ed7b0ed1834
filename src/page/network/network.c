/* Keeps the log, and decides which requests an action caused and waits for. */
#include "page/network/network.h"

#include "base/text.h"
#include "page/internal.h"
#include "page/network/network_parts.h"

enum {
    LONGEST_URL = 2000,
    LONGEST_HEADERS = 8000,
    MOST_OPEN = 5000,
    /* A body that the page never reads never finishes, so silence ends the wait for it. */
    BODY_SILENCE_US = 300 * 1000,
    SOCKET_ANSWER_US = 800 * 1000,
    STREAM_START_US = 1200 * 1000,
    HABIT_US = 30 * 1000 * 1000,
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

bool request_is_call(const Request *request)
{
    return g_str_equal(request->type, "XHR") || g_str_equal(request->type, "Fetch");
}

bool request_matters(const Request *request)
{
    return request_is_call(request) || g_str_equal(request->type, "Document") ||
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
    return log->in_input || !request_is_call(request) || !is_habit(log, request);
}

static void close_request(NetworkLog *log, Request *request)
{
    request->open = false;
    log->busy_us = request->heard_us = g_get_monotonic_time();
    if (request->action == log->action && request_matters(request))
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
    log->loaded |= g_str_equal(request->type, "Document");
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
    log->loaded = false;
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

bool request_is_unread(const Request *request)
{
    gint64 silence_us = g_get_monotonic_time() - request->heard_us;
    return request->status && request_is_call(request) &&
           (request->bytes_left == 0 || request->status == 204 || silence_us > BODY_SILENCE_US);
}

bool request_is_answer_stream(const NetworkLog *log, const Request *request)
{
    return request->open && request->action == log->action && request->stream && !log->loaded &&
           !g_str_equal(request->type, "Media");
}

bool request_is_awaited(const NetworkLog *log, const Request *request)
{
    if (request_is_answer_stream(log, request))
        return g_get_monotonic_time() - (request->responded_us ?: request->started_us) <
               STREAM_START_US;
    return request->open && request->action == log->action && request_matters(request) &&
           !request->stream && !request_is_unread(request);
}

guint network_awaited(const NetworkLog *log)
{
    guint count = log->asked_us && g_get_monotonic_time() - log->asked_us < SOCKET_ANSWER_US;
    GHashTableIter iter;
    gpointer request;
    for (g_hash_table_iter_init(&iter, log->open); g_hash_table_iter_next(&iter, NULL, &request);)
        count += request_is_awaited(log, request);
    return count;
}

guint network_ended(const NetworkLog *log)
{
    return log->ended;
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
