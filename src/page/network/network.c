/* Keeps the log, and decides which requests an action caused and waits for. */
#include "page/network/network.h"

#include "base/clock.h"
#include "base/text.h"
#include "page/internal.h"
#include "page/network/network_parts.h"
#include "page/source/stack.h"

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
    g_free(request->request_headers);
    g_free(request->initiator);
    g_free(request->cause);
    g_queue_clear_full(&request->messages, g_free);
}

void request_release(gpointer request)
{
    g_rc_box_release_full(request, request_clear);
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

/* A poll: the same endpoint was being held open when the action began, is called again and again
 * with no action behind it, or was called again and again by an earlier action that it outlasted.
 */
static bool is_habit(const NetworkLog *log, const Request *request)
{
    enum { LOOKED_AT = 100, UNCAUSED = 2, IN_A_RUN = 3 };
    int uncaused = 0, looked = 0, run = 0;
    guint run_action = 0;
    bool outlasted = false;
    for (GList *link = log->ring.tail; link && looked++ < LOOKED_AT; link = link->prev) {
        const Request *old = link->data;
        if (old == request || !same_endpoint(old, request) ||
            request->started_us - old->heard_us > HABIT_US)
            continue;
        if (old->started_us < log->action_us && !old->open && old->heard_us > log->action_us)
            return true;
        if (old->action == log->action)
            continue;
        uncaused += !old->action;
        outlasted |= !old->action || old->reported_pending;
        run = old->action == run_action ? run + 1 : 1;
        run_action = old->action;
        if (uncaused == UNCAUSED || (outlasted && run == IN_A_RUN))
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
    log->busy_us = request->heard_us = clock_now_us();
    if (request->action == log->action && request_matters(request))
        log->arrivals++;
    g_hash_table_remove(log->open, request->id);
}

static char *headers_text(const json_t *headers)
{
    g_autofree char *text = headers ? json_to_text(headers) : NULL;
    return text && strlen(text) <= LONGEST_HEADERS ? g_steal_pointer(&text) : NULL;
}

static void take_response(Request *request, const json_t *response)
{
    const json_t *headers = json_object_get(response, "headers");
    const char *length =
        json_get_string(headers, "Content-Length") ?: json_get_string(headers, "content-length");
    request->status = json_get_int(response, "status", 0);
    request->responded_us = request->heard_us = clock_now_us();
    request->bytes_left = length ? g_ascii_strtoll(length, NULL, 10) : -1;
    request->stream |= json_member_is(response, "mimeType", "text/event-stream");
    g_free(request->mime_type);
    request->mime_type = g_strdup(json_get_text(response, "mimeType"));
    g_free(request->headers);
    request->headers = headers_text(headers);
}

Request *request_add(NetworkLog *log, CdpSession session, const char *id, const char *url)
{
    Request *request = g_rc_box_new0(Request);
    g_autofree char *start = g_strndup(url, LONGEST_URL);
    request->id = g_strdup(id);
    request->url = g_utf8_make_valid(start, -1);
    request->session = session;
    request->at_ms = g_get_real_time() / 1000;
    request->started_us = request->heard_us = clock_now_us();
    g_queue_push_tail(&log->ring, request);
    if (log->ring.length > NETWORK_RING)
        request_release(g_queue_pop_head(&log->ring));
    return request;
}

static void on_request(Page *page, CdpSession session, const json_t *params)
{
    NetworkLog *log = page->network;
    const char *id = json_get_text(params, "requestId");
    const json_t *sent = json_object_get(params, "request");
    const char *url = json_get_text(sent, "url");
    Request *redirected = g_hash_table_lookup(log->open, id);
    guint inherited = redirected ? redirected->action : 0;
    if (redirected) {
        take_response(redirected, json_object_get(params, "redirectResponse"));
        close_request(log, redirected);
    }
    if (!g_str_has_prefix(url, "http") ||
        (g_strcmp0(url, log->overlooked) == 0 && json_member_is(sent, "method", "GET")))
        return;

    Request *request = request_add(log, session, id, url);
    const json_t *initiator = json_object_get(params, "initiator");
    request->initiator = stack_text(json_object_get(initiator, "stack") ?: initiator);
    text_copy(request->method, json_get_text(sent, "method"), sizeof request->method);
    text_copy(request->type, json_get_text(params, "type"), sizeof request->type);
    log->busy_us = request->started_us;
    request->is_page =
        g_str_equal(request->type, "Document") && json_member_is(params, "frameId", page->frame_id);
    if (request_is_call(request) || g_str_equal(request->type, "Document"))
        request->request_headers = headers_text(json_object_get(sent, "headers"));
    request->stream =
        g_str_equal(request->type, "EventSource") || g_str_equal(request->type, "Media");
    log->loaded |= g_str_equal(request->type, "Document");
    request->action = redirected ? inherited : is_caused(log, request, params) ? log->action : 0;
    /* A worker's script has no loader, and its end may be told to a session that we do not hear. */
    request->open = (*json_get_text(params, "loaderId") || request_is_call(request)) &&
                    g_hash_table_size(log->open) < MOST_OPEN;
    if (request->open)
        g_hash_table_insert(log->open, request->id, g_rc_box_acquire(request));
}

static char *cause_of(const json_t *failure)
{
    const char *cors = json_get_string(json_object_get(failure, "corsErrorStatus"), "corsError"),
               *blocked = json_get_string(failure, "blockedReason");
    return cors      ? g_strconcat("CORS: ", cors, NULL)
           : blocked ? g_strconcat("blocked: ", blocked, NULL)
                     : NULL;
}

/* A call ends only when the page has read it, but is no longer awaited once it is all there. */
static void count_if_whole(NetworkLog *log, const Request *request)
{
    log->arrivals += request->action == log->action && request_is_unread(request);
}

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    NetworkLog *log = page->network;
    if (!g_str_has_prefix(method, "Network."))
        return;
    if (g_str_equal(method, "Network.requestWillBeSent")) {
        on_request(page, session, params);
        return;
    }
    network_messages_note(log, session, method, params);
    if (g_str_equal(method, "Network.webSocketFrameSent") && log->acting) {
        log->asked_us = clock_now_us();
    } else if (g_str_equal(method, "Network.webSocketFrameReceived") && log->asked_us) {
        log->asked_us = 0;
        log->arrivals++;
    }
    Request *request = g_hash_table_lookup(log->open, json_get_text(params, "requestId"));
    if (!request)
        return;
    if (g_str_equal(method, "Network.responseReceived")) {
        take_response(request, json_object_get(params, "response"));
        count_if_whole(log, request);
    } else if (g_str_equal(method, "Network.dataReceived")) {
        request->heard_us = clock_now_us();
        request->bytes += json_get_int(params, "dataLength", 0);
        if (request->bytes_left > 0)
            request->bytes_left =
                MAX(0, request->bytes_left - json_get_int(params, "dataLength", 0));
        count_if_whole(log, request);
    } else if (g_str_equal(method, "Network.loadingFinished")) {
        request->session = session; /* a cross-site frame's document ends in its own session */
        close_request(log, request);
    } else if (g_str_equal(method, "Network.loadingFailed")) {
        if (!request->status || !json_member_is(params, "errorText", "net::ERR_ABORTED"))
            request->error = g_strdup(json_get_text(params, "errorText"));
        request->cause = request->cause ?: cause_of(params);
        close_request(log, request);
    }
}

static gboolean close_if_of_session(G_GNUC_UNUSED gpointer id, gpointer value, gpointer session_id)
{
    Request *request = value;
    request->open = !g_str_equal(request->session.id, session_id) ||
                    (g_str_equal(request->type, "Document") && request->responded_us &&
                     clock_now_us() - request->responded_us < G_USEC_PER_SEC);
    if (!request->open && !request->status)
        request->error = g_strdup("net::ERR_ABORTED");
    return !request->open;
}

void network_drop_session(NetworkLog *log, CdpSession session)
{
    g_hash_table_foreach_remove(log->open, close_if_of_session, session.id);
}

static void start(Page *page)
{
    page->network = g_new0(NetworkLog, 1);
    page->network->open = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, request_release);
    page->network->sockets = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, request_release);
}

static void stop(Page *page)
{
    g_free(page->network->overlooked);
    g_hash_table_unref(page->network->sockets);
    g_hash_table_unref(page->network->open);
    g_queue_clear_full(&page->network->ring, request_release);
    g_free(page->network);
}

static void follow(G_GNUC_UNUSED Page *page, CdpSession session)
{
    cdp_send(session, "Network.enable",
             json_pack("{s:i,s:i,s:i}", "maxTotalBufferSize", 20 << 20, "maxResourceBufferSize",
                       5 << 20, "maxPostDataSize", 1));
}

static void enter(Page *page)
{
    LOCK_SCOPE(&page->lock);
    if (!page->continues)
        page->network->earlier = page->network->action;
    g_clear_pointer(&page->network->overlooked, g_free);
}

static void unfollow(Page *page, CdpSession session)
{
    network_drop_session(page->network, session);
}

const PagePart network_part = {.enter = enter,
                               .start = start,
                               .stop = stop,
                               .follow = follow,
                               .unfollow = unfollow,
                               .on_event = on_event};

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
    log->action_us = clock_now_us();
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
    gint64 silence_us = clock_now_us() - request->heard_us;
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
        return clock_now_us() - (request->responded_us ?: request->started_us) < STREAM_START_US;
    return request->open && request->action == log->action && request_matters(request) &&
           !request->stream && !request_is_unread(request);
}

guint network_awaited(const NetworkLog *log)
{
    guint count = log->asked_us && clock_now_us() - log->asked_us < SOCKET_ANSWER_US;
    GHashTableIter iter;
    gpointer request;
    for (g_hash_table_iter_init(&iter, log->open); g_hash_table_iter_next(&iter, NULL, &request);)
        count += request_is_awaited(log, request);
    return count;
}

guint network_arrivals(const NetworkLog *log)
{
    return log->arrivals;
}

void network_overlook(Page *page, const char *url)
{
    LOCK_SCOPE(&page->lock);
    g_free(page->network->overlooked);
    page->network->overlooked = g_strdup(url);
}

gint64 network_last_action_us(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return page->network->action_us;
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

static bool is_answered(const Request *request)
{
    return g_str_equal(request->method, "GET")
               ? request->status && (request->bytes_left == 0 || request->status == 204)
               : request_is_unread(request);
}

static bool has_young_call(const NetworkLog *log, gint64 since_us)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, log->open);
    for (const Request *request; g_hash_table_iter_next(&each, NULL, (void **)&request);)
        if (request_is_call(request) && !request->stream && !is_answered(request) &&
            request->started_us >= since_us)
            return true;
    return false;
}

bool network_await_calls(Page *page, gint64 since_us, Deadline deadline)
{
    (void)cdp_sync(page->session.cdp, deadline, NULL);
    LOCK_SCOPE(&page->lock);
    while (has_young_call(page->network, since_us) &&
           page_wait_event(page, deadline, "a request", NULL))
        continue;
    return !has_young_call(page->network, since_us);
}

bool network_is_fetching_code(Page *page, int within_ms)
{
    enum { STILL_YOUNG_US = 5 * 1000 * 1000, NEWEST = 50 };
    LOCK_SCOPE(&page->lock);
    int looked = 0;
    for (const GList *link = page->network->ring.tail; link && looked++ < NEWEST;
         link = link->prev) {
        const Request *request = link->data;
        if (g_str_equal(request->type, "Document"))
            return false;
        bool open = request->open && !request_is_unread(request);
        if (request_matters(request) && !request->stream &&
            clock_now_us() - request->heard_us < (open ? STILL_YOUNG_US : within_ms * 1000))
            return true;
    }
    return false;
}

bool network_wait_idle(Page *page, int idle_ms, guint *logged, Deadline deadline, GError **error)
{
    LOCK_SCOPE(&page->lock);
    const NetworkLog *log = page->network;
    while (count_open(log) || clock_now_us() - log->busy_us < (gint64)idle_ms * 1000)
        if (!page_wait_event(page, deadline, "the network to be idle", error))
            return false;
    *logged = log->ring.length;
    return true;
}
