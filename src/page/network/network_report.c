/* Tells of the requests in the log: in a report, in a listing, and to a wait. */
#include "page/network/network_parts.h"

#include "base/text.h"
#include "page/internal.h"

enum { LONGEST_BODY = 20000, MOST_REPORTED = 5 };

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
        bool streams = request_is_answer_stream(log, request);
        bool awaited = (streams || request_is_awaited(log, request)) && !request->reported_pending;
        if (request->reported || !request->action || !(streams || request_matters(request)) ||
            (request->open && !request->status && !awaited))
            continue;
        if (!write && !awaited && !has_failed(request) &&
            !(reads && request_is_call(request) && request->action == log->action))
            continue;
        /* One that is still pending is told again when it has its answer. */
        request->reported = request->status || request->error;
        request->reported_pending = true;
        if (count++ >= MOST_REPORTED)
            continue;
        json_auto_t *event = event_of(request);
        g_string_append_c(out, '\n');
        network_describe(event, page_url, out);
        g_string_append(out, streams && request->status ? ", still streaming" : "");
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
            (query.calls_only && !request_is_call(request)))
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

static const Request *find_response(const NetworkLog *log, const char *url_part, bool whole)
{
    for (GList *link = log->ring.tail; link; link = link->prev) {
        const Request *request = link->data;
        if (request->responded_us > log->action_us && strstr(request->url, url_part) &&
            (!whole || !request->open || request->stream || request_is_unread(request)))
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
