/* transport.h: what carries a Cdp's messages, and the life of the connection. */
#pragma once
#include "cdp/cdp.h"
#include "net/link.h"

typedef struct {
    /* Queues one message, which ends in a NUL, without waiting. Called on any thread. */
    void (*send)(void *data, const char *text, size_t size);
    /* Frees `data`. Once it has returned, the transport calls nothing below. */
    void (*close)(void *data);
    void *data;
    /* Copied. The session that stands for the browser itself on the wire; NULL for none. */
    const char *browser_session;
} CdpTransport;

/* NULL with E_LIMIT, and the transport closed, when no thread can be started. */
Cdp *cdp_new(CdpTransport transport, GError **error);

/* A connection over a WebSocket. Fails as link_open does. */
Cdp *cdp_connect(const LinkRequest *request, Deadline deadline, GError **error);

/* A connection over the pipe that is lent at the local socket `path` (browser/launch/lender.h).
 * Fails as link_open does. */
Cdp *cdp_borrow(const char *path, Deadline deadline, GError **error);

/* No request may be left, and this must not be the event worker. */
void cdp_free(Cdp *cdp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cdp, cdp_free)

bool cdp_is_closed(Cdp *cdp);

/* For the transport to call, from one thread. Neither waits. cdp_received takes `text`. */
void cdp_received(Cdp *cdp, char *text, size_t size);
void cdp_closed(Cdp *cdp);

/* In place of cdp_received, for a message that was dropped: fails the call that it answers. */
void cdp_too_large(Cdp *cdp, const char *start, size_t size);
