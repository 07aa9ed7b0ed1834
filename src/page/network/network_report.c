/* Tells of the requests in the log: in a report, in a listing, and to a wait. */
#include "page/network/network_parts.h"

#include "base/lock.h"
#include "base/text.h"
#include "page/internal.h"
#include "page/network/request_lines.h"
#include "policy/operation.h"
#include "policy/redact.h"

enum { LONGEST_BODY = 20000, MOST_REPORTED = 5, ARCHIVED_BODY = 5 << 20, ARCHIVE_BYTES = 32 << 20 };

static json_t *event_of(const Request *request)
{
    json_t *event = json_pack("{s:s,s:s,s:o,s:o,s:I}", "requestId", request->id, "url",
                              request->url, "method", json_text(request->method), "resourceType",
                              json_text(request->type), "ts", (json_int_t)request->at_ms);
    if (request->status) {
        json_object_set_new(event, "status", json_integer(request->status));
        json_object_set_new(event, "mimeType", json_string(request->mime_type ?: ""));
        json_object_set_new(event, "headers", json_loads(request->headers ?: "{}", 0, NULL));
    }
    if (request->error)
        json_object_set_new(event, "error", json_string(request->error));
    json_object_update_new(event,
                           json_pack("{s:I,s:I,s:s*}", "durationMs",
                                     (json_int_t)(request->heard_us - request->started_us) / 1000,
                                     "bytes", (json_int_t)request->bytes, "cause", request->cause));
    return event;
}

static json_t *detailed_event_of(const Request *request, bool for_archive)
{
    json_t *event = event_of(request), *messages = request->messages.length ? json_array() : NULL;
    for (const GList *link = request->messages.head; link; link = link->next) {
        g_autofree char *redacted = redact_body(link->data);
        json_array_append_new(messages, json_text(redacted));
    }
    json_object_update_new(
        event,
        json_pack("{s:s*,s:o*,s:o*,s:o*}", "stack", request->initiator, "messages", messages,
                  "messageCount", messages ? json_integer(request->message_count) : NULL,
                  "requestHeaders",
                  for_archive ? json_loads(request->request_headers ?: "{}", 0, NULL) : NULL));
    return event;
}

const char *network_short_url(const char *url, const char *page_url)
{
    const char *host = strstr(url, "://");
    const char *path = host ? strchr(host + 3, '/') : NULL;
    return path && strncmp(url, page_url, path - url + 1) == 0 ? path : url;
}

void network_describe(const json_t *event, const char *page_url, GString *out)
{
    enum { LONGEST_SHOWN = 160 };
    const char *url = network_short_url(json_get_text(event, "url"), page_url);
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

/* Appends the first few of `lines`, each of which follows a line break, and counts the others. */
static void append_first(const char *lines, GString *out)
{
    g_auto(GStrv) all = g_strsplit(lines + (*lines == '\n'), "\n", -1);
    guint more = 0;
    for (guint i = 0; all[i]; i++) {
        if (i < MOST_REPORTED)
            g_string_append_printf(out, "\n%s", all[i]);
        else
            more += request_line_take_count(all[i]);
    }
    if (more)
        g_string_append_printf(out, "\n(%u more requests)", more);
}

guint network_report(NetworkLog *log, const char *page_url, bool reads, GString *out)
{
    GList *link = log->ring.tail;
    for (int looked = 0; link && link->prev && looked < 300; looked++)
        link = link->prev;
    guint count = 0;
    g_autoptr(GString) lines = g_string_new(NULL);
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
        request->reported_pending |= !request->reported;
        count++;
        json_auto_t *event = event_of(request);
        g_string_append_c(lines, '\n');
        g_string_append(lines, request->action <= log->earlier ? "from an earlier call: " : "");
        network_describe(event, page_url, lines);
        g_string_append(lines, streams && request->status ? ", still streaming" : "");
    }
    request_lines_fold(lines);
    append_first(lines->str, out);
    return count;
}

void network_list_since(Page *page, gint64 since_us, guint most, GString *out)
{
    LOCK_SCOPE(&page->lock);
    const GList *first = NULL;
    guint count = 0;
    for (const GList *link = page->network->ring.tail;
         link && ((Request *)link->data)->started_us >= since_us; link = link->prev, count++)
        first = link;
    for (guint i = 0; first && i < most; i++, first = first->next) {
        const Request *request = first->data;
        json_auto_t *event =
            json_pack("{s:s,s:s,s:i,s:s*}", "url", request->url, "method", request->method,
                      "status", request->status, "error", request->error);
        network_describe(event, page->url ?: "", out);
        g_string_append_printf(out, ", %d ms\n",
                               (int)((request->heard_us - request->started_us) / 1000));
    }
    if (count > most)
        g_string_append_printf(out, "(%u more)\n", count - most);
}

void network_mark_told(Page *page)
{
    LOCK_SCOPE(&page->lock);
    for (GList *link = page->network->ring.head; link; link = link->next) {
        Request *request = link->data;
        request->reported |= request->status != 0;
    }
}

/* Returns its size. With more `room` than a listing has, a body that is not text is kept too. */
static size_t add_body(json_t *event, CdpSession session, size_t room, Deadline deadline)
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
    bool is_text = body && (!decoded || g_utf8_validate_len(decoded, size, NULL));
    if (is_text) {
        g_autofree char *start = g_strndup(decoded ?: body, MIN(size, room));
        json_object_set_new(event, "body", json_text(start));
        json_object_set_new(event, "bodyTruncated", json_boolean(size > room));
    } else if (body && room > LONGEST_BODY && size <= room) {
        json_object_set_new(event, "base64", json_string(body));
    } else {
        json_object_set_new(
            event, "bodyError",
            json_string(body ? "the body is not text" : "the browser does not have the body"));
    }
    return MIN(size, room);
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
           !operation_method_reads(request->method);
}

static bool has_status(const Request *request, const char *wanted)
{
    char status[16];
    g_snprintf(status, sizeof status, "%03d", request->status);
    for (size_t i = 0; wanted[i]; i++)
        if (i > 2 || (wanted[i] != status[i] && g_ascii_tolower(wanted[i]) != 'x'))
            return false;
    return true;
}

static bool is_wanted(const Request *request, NetworkQuery query)
{
    bool wants_calls = query.calls_only || (query.type && !g_ascii_strcasecmp(query.type, "fetch"));
    return (!query.writes_since_us || is_caused_write(request, query.writes_since_us)) &&
           (!query.url_part || strstr(request->url, query.url_part)) &&
           (!query.failed_only || has_failed(request)) &&
           (!query.status || has_status(request, query.status)) &&
           (wants_calls ? request_is_call(request)
                        : !query.type || !g_ascii_strcasecmp(query.type, request->type));
}

json_t *network_events(Page *page, NetworkQuery query, Deadline deadline)
{
    json_t *events = json_array();
    g_autoptr(GArray) sessions = g_array_new(FALSE, FALSE, sizeof(CdpSession));
    (void)cdp_sync(page->session.cdp, deadline, NULL);
    lock_take(&page->lock);
    bool is_earlier = false;
    for (GList *link = page->network->ring.tail; link && sessions->len < query.limit && !is_earlier;
         link = link->prev) {
        const Request *request = link->data;
        is_earlier = query.this_page_only && request->is_page && !request->error;
        if (!is_wanted(request, query))
            continue;
        json_array_insert_new(events, 0,
                              query.writes_since_us
                                  ? event_of(request)
                                  : detailed_event_of(request, query.for_archive));
        g_array_prepend_vals(sessions, &request->session, 1);
    }
    lock_release(&page->lock);
    size_t held = 0;
    for (guint i = sessions->len; (query.with_bodies || query.calls_only) && i-- > 0;) {
        CdpSession session = g_array_index(sessions, CdpSession, i);
        if (query.with_bodies)
            held += add_body(
                json_array_get(events, i), session,
                query.for_archive && held < ARCHIVE_BYTES ? ARCHIVED_BODY : LONGEST_BODY, deadline);
        add_request_body(json_array_get(events, i), session, deadline);
    }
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
        /* The browser has a body only once it has told of the end, which follows the last byte. */
        Deadline end = deadline_within(deadline, 1000);
        while (with_body &&
               g_hash_table_contains(page->network->open, json_get_text(event, "requestId")) &&
               page_wait_event(page, end, "the body", NULL))
            continue;
    }
    if (with_body)
        add_body(event, session, LONGEST_BODY, deadline_in(3000, deadline.cancel));
    return event;
}
