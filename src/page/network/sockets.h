/* sockets.h: a document's WebSockets. DevTools shows a message only once it has left, so all that
 * can be known ahead is whether a step might send one. */
#pragma once
#include "page/part.h"

typedef enum {
    SOCKETS_NONE,
    SOCKETS_BESIDE_REQUESTS, /* one is open, and the document has also been seen to POST or the like
                              */
    SOCKETS_ALONE,           /* one is open, and it has no other way to write that is known */
    SOCKETS_CARRY_COMMANDS, /* an action has sent something on one that is no mere signal or read */
} SocketUse;

/* If it cannot be told, one is taken to be open. */
SocketUse sockets_use(Page *page, Deadline deadline);

/* How many commands actions have sent since this was last asked. */
guint sockets_take_sent(Page *page);

extern const PagePart sockets_part;
