/* outbox.h: bytes that wait for a pipe or socket to take them, so that their sender need not.
 * Zeroed, it is empty. It has no lock of its own. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct {
    GQueue chunks;  /* GBytes */
    size_t written; /* of the first chunk */
    size_t size;    /* of all that waits */
} Outbox;

void outbox_add(Outbox *outbox, const void *bytes, size_t size);

/* Writes what `fd` takes without blocking. Once its reader has gone, all is dropped. On Windows
 * the end of a thread cancels its writes, so flush on one that lasts as long as `fd`. */
void outbox_flush(Outbox *outbox, int fd);

void outbox_clear(Outbox *outbox);
