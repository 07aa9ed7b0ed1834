/* link.h: a client connection on libwebsockets: a WebSocket or one HTTP request.
 * One service thread, started on first use, runs every connection. It never waits for a consumer,
 * resolves no name and uses no proxy. */
#pragma once
#include "base/deadline.h"

enum { LINK_MESSAGE_MAX = 256 << 20, LINK_BODY_MAX = 1 << 20 };

typedef struct Link Link;

/* All of it is borrowed. A user and password in the URL are sent as Basic authorization. */
typedef struct {
    const char *url;
    GStrv headers;       /* "Name: value", with no line break; or NULL */
    const char *ca_file; /* as for trust_get */
    const char *method;  /* NULL opens a WebSocket */
    const char *body;    /* JSON, or NULL */
    int *status;         /* gets the answer's; when it is NULL, any but 200 is a failure */
} LinkRequest;

/* Runs on the service thread, so it must not wait, nor close its link. */
typedef struct {
    void (*message)(char *text, size_t size, void *data); /* takes `text`, which ends in a NUL */
    void (*closed)(void *data);                           /* last, and not after link_close */
    void *data;
    /* For a socket. Borrows the start of a message past LINK_MESSAGE_MAX, whose rest is dropped. */
    void (*too_large)(const char *start, size_t size, void *data);
} LinkSink;

/* Returns once a WebSocket is open, or an HTTP answer has given its whole body to `sink` as one
 * message. Certificates are verified. Fails with E_BAD_ARG for the URL, E_NOT_CONNECTED or as
 * deadline_check does; the message is a bare reason that holds no part of the URL. */
Link *link_open(const LinkRequest *request, LinkSink sink, Deadline deadline, GError **error);

/* Queues one text message. After the link has ended, it is dropped. */
void link_send(Link *link, const char *text, size_t size);

/* Frees `link`. When it returns, the sink is no longer in use. */
void link_close(Link *link);
