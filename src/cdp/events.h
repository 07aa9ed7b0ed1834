/* events.h: a connection's event worker and its listeners. Private to this folder; cdp.h states
 * what listening promises. */
#pragma once
#include "cdp/cdp.h"
#include "cdp/envelope.h"

typedef struct Events Events;

/* NULL when no thread can be started. */
Events *events_new(Cdp *cdp);
void events_free(Events *events);

/* Queues an event, and takes `text`. When the worker falls behind, console messages and the like
 * are dropped first, then network events. False when even that leaves the queue over its bound. */
bool events_push(Events *events, const Envelope *envelope, char *text, size_t size);

/* Each listener gets CDP_CLOSED, after what is queued. */
void events_close(Events *events);

void events_listen(Events *events, const char *session, CdpHandler handler, void *data);

/* A NULL `session` stands for all of them. */
void events_unlisten(Events *events, const char *session, void *data);

bool events_sync(Events *events, Deadline deadline, GError **error);
void events_wake(Events *events);
