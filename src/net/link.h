/* link.h: a client connection on libwebsockets: a WebSocket or one HTTP GET.
 * One service thread, started on first use, runs every connection. It never waits for a consumer,
 * resolves no name and uses no proxy. */
#pragma once
#include "base/deadline.h"

enum { LINK_MESSAGE_MAX = 256 << 20, LINK_BODY_MAX = 1 << 20 };

typedef struct Link Link;
typedef enum { LINK_SOCKET, LINK_GET } LinkKind;

/* Runs on the service thread, so it must not wait, nor close its link. */
typedef struct {
    void (*message)(char *text, size_t size, void *data); /* takes `text`, which ends in a NUL */
    void (*closed)(void *data);                           /* last, and not after link_close */
    void *data;
} LinkSink;

/* Returns once a LINK_SOCKET is open, or a LINK_GET has given its whole body to `sink` as one
 * message. Certificates are verified. Fails with E_BAD_ARG for the URL, E_NOT_CONNECTED or as
 * deadline_check does; the message is a bare reason that holds no part of the URL. */
Link *link_open(const char *url, LinkKind kind, LinkSink sink, Deadline deadline, GError **error);

/* Queues one text message. After the link has ended, it is dropped. */
void link_send(Link *link, const char *text, size_t size);

/* Frees `link`. When it returns, the sink is no longer in use. */
void link_close(Link *link);
