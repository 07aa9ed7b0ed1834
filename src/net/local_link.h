/* local_link.h: what link.h is to a WebSocket, for a local socket whose messages each end with a
 * NUL. Each has a thread of its own, which runs the sink. */
#pragma once
#include "net/link.h"

typedef struct LocalLink LocalLink;

/* Takes `fd`. NULL with E_LIMIT. */
LocalLink *local_link_new(int fd, LinkSink sink, GError **error);

/* Queues one message; `text[size]` must be its NUL. After the link has ended, it is dropped. */
void local_link_send(LocalLink *link, const char *text, size_t size);

/* Frees `link`. When it returns, the sink is no longer in use. */
void local_link_close(LocalLink *link);
