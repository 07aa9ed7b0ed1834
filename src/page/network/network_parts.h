/* network_parts.h: what network.c and network_report.c share. The page's lock guards all of it. */
#pragma once
#include "page/network/network.h"

typedef struct {
    char *id, *url, *mime_type, *headers, *error;
    char *request_headers; /* as `headers`, JSON text; only for a call or a document */
    char *initiator;       /* stack.h */
    char *cause;           /* why the browser itself refused it; or NULL */
    GQueue messages; /* of a socket or an event stream: the latest, each "> sent" or "< received" */
    guint message_count;
    gint64 bytes;
    bool is_page; /* the main frame's document */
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
    GHashTable *open;    /* id -> Request */
    GHashTable *sockets; /* the same, for WebSockets, which nothing waits for */
    char *overlooked;    /* network_overlook */
    guint action, arrivals;
    guint earlier; /* actions up to this one belong to earlier calls */
    bool acting, in_input;
    bool loaded; /* the action has asked for a document, whose streams are not its answer */
    gint64 action_us, busy_us;
    gint64 asked_us; /* when the action sent a socket message that has no answer yet, or 0 */
};

/* Adds one to the ring, which owns it. */
Request *request_add(NetworkLog *log, CdpSession session, const char *id, const char *url);
void request_release(gpointer request);

/* From network_messages.c: keeps the messages of sockets and event streams. */
void network_messages_note(NetworkLog *log, CdpSession session, const char *method,
                           const json_t *params);

bool request_is_call(const Request *request);

/* Whether what the page shows may depend on it. */
bool request_matters(const Request *request);

/* Answered, but with a body that nobody reads. */
bool request_is_unread(const Request *request);

/* An event stream that the action opened, as a chat does for its answer. */
bool request_is_answer_stream(const NetworkLog *log, const Request *request);

bool request_is_awaited(const NetworkLog *log, const Request *request);
