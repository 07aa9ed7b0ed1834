#include "net/outbox.h"

#include "os/fd.h"

void outbox_add(Outbox *outbox, const void *bytes, size_t size)
{
    if (size)
        g_queue_push_tail(&outbox->chunks, g_bytes_new(bytes, size));
    outbox->size += size;
}

void outbox_flush(Outbox *outbox, int fd)
{
    while (outbox->size) {
        size_t size;
        const char *bytes = g_bytes_get_data(g_queue_peek_head(&outbox->chunks), &size);
        gssize count = fd_write_some(fd, bytes + outbox->written, size - outbox->written);
        if (count < 0) {
            outbox_clear(outbox);
            return;
        }
        outbox->size -= count;
        outbox->written += count;
        if (outbox->written < size)
            return;
        g_bytes_unref(g_queue_pop_head(&outbox->chunks));
        outbox->written = 0;
    }
}

void outbox_clear(Outbox *outbox)
{
    g_queue_clear_full(&outbox->chunks, (GDestroyNotify)g_bytes_unref);
    *outbox = (Outbox){0};
}
