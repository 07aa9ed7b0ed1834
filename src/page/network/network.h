/* network.h: a tab's requests. The log is a ring; the set of open requests is kept apart from it,
 * so that a flood cannot hide one. */
#pragma once
#include "page/part.h"

enum { NETWORK_RING = 2000 };

typedef struct {
    const char *url_part; /* or NULL */
    guint limit;
    gint64 writes_since_us; /* unless 0: only the writes that actions have caused since then */
    bool failed_only, with_bodies;
    bool calls_only;     /* fetch and XHR, each with its requestBody */
    const char *status;  /* such as "404" or "5xx"; or NULL */
    const char *type;    /* a resourceType in any case, where fetch takes in XHR; or NULL */
    bool this_page_only; /* none from before the main frame's document */
    bool for_archive;    /* whole bodies of any kind, and requestHeaders */
} NetworkQuery;

/* The newest matching events, oldest first: {requestId, url, method, resourceType, ts, durationMs,
 * bytes, stack?, messages?, messageCount?}, later {status, mimeType, headers} or {error, cause?},
 * and on request {requestBody?} with {body, bodyTruncated} or {bodyError}; in an archive, a body
 * that is not text is `base64`. `stack` is the initiator's (page/source/stack.h). */
json_t *network_events(Page *page, NetworkQuery query, Deadline deadline);

/* Appends a line for each of the first `most` requests that began after `since_us`. It waits for
 * nothing. */
void network_list_since(Page *page, gint64 since_us, guint most, GString *out);

/* Until the next call, a GET of that URL is ours, and not the page's. */
void network_overlook(Page *page, const char *url);

/* When the last action or navigation began. */
gint64 network_last_action_us(Page *page);

/* `url` without its origin, if that is the origin of `page_url`. Borrowed. */
const char *network_short_url(const char *url, const char *page_url);

/* Keeps the requests that have had their answer out of later reports. */
void network_mark_told(Page *page);

/* Empties the log, and returns how many events it held. */
guint network_clear(Page *page);

guint network_open_count(Page *page);

/* Waits for the fetches that began after `since_us`, even those that are taken for a poll, and for
 * all of a GET's body. False when one is still open at the deadline. */
bool network_await_calls(Page *page, gint64 since_us, Deadline deadline);

/* Whether a script, a style sheet or a call ended `within_ms`, or is open and not yet old. */
bool network_is_fetching_code(Page *page, int within_ms);

/* The event of the latest response since the last action whose URL holds `url_part`. */
json_t *network_wait_response(Page *page, const char *url_part, bool with_body, Deadline deadline,
                              GError **error);

/* Waits until no request has been open for `idle_ms`. Streams of events do not count.
 * `logged` is the size of the log. */
bool network_wait_idle(Page *page, int idle_ms, guint *logged, Deadline deadline, GError **error);

/* Appends `GET /path 200` for an event. Its origin is left out when it is that of `page_url`. */
void network_describe(const json_t *event, const char *page_url, GString *out);

extern const PagePart network_part;

/* For src/page, with the page's lock held. */
typedef struct NetworkLog NetworkLog;

/* The session, or its document, has ended: no event will close its requests. */
void network_drop_session(NetworkLog *log, CdpSession session);

/* Requests from now until network_end_action are the action's, unless they are part of something
 * that was going on already. Until network_input_done, all of them are. */
void network_begin_action(NetworkLog *log);
void network_input_done(NetworkLog *log);
void network_end_action(NetworkLog *log);

/* Keeps the unanswered requests of that method and URL out of reports: they never left. */
void network_disown(NetworkLog *log, const char *method, const char *url);

/* How many of the action's requests are awaited. */
guint network_awaited(const NetworkLog *log);
/* Rises whenever an action's request ends, or its answer is there for the page to read. */
guint network_arrivals(const NetworkLog *log);

/* Appends a line for each request worth telling since the last report: writes, failures and
 * those still awaited; with `reads`, the action's other calls too. Identical lines are folded.
 * Returns the number of requests. */
guint network_report(NetworkLog *log, const char *page_url, bool reads, GString *out);
