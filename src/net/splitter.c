#include "net/splitter.h"

#include <string.h>

static void collect(Splitter *splitter, const char *bytes, size_t size)
{
    splitter->start = splitter->start ?: g_string_sized_new(size);
    size_t room = splitter->max_size - splitter->start->len;
    g_string_append_len(splitter->start, bytes, (gssize)MIN(size, room));
    if (size <= room)
        return;
    if (splitter->sink.too_large)
        splitter->sink.too_large(splitter->start->str, splitter->start->len, splitter->sink.data);
    splitter_clear(splitter);
    splitter->dropping = true;
}

/* Each message has a buffer of its own, so a large one is given back as soon as it is read. */
static void deliver(Splitter *splitter)
{
    GString *message = g_steal_pointer(&splitter->start);
    size_t size = message->len;
    splitter->sink.message(g_string_free(message, FALSE), size, splitter->sink.data);
}

void splitter_feed(Splitter *splitter, const char *bytes, size_t size)
{
    for (const char *at = bytes, *end = bytes + size; at < end;) {
        const char *nul = memchr(at, '\0', end - at);
        if (!splitter->dropping)
            collect(splitter, at, (nul ?: end) - at);
        if (!nul)
            return;
        if (!splitter->dropping)
            deliver(splitter);
        splitter->dropping = false;
        at = nul + 1;
    }
}

void splitter_clear(Splitter *splitter)
{
    if (splitter->start)
        g_string_free(g_steal_pointer(&splitter->start), TRUE);
    splitter->dropping = false;
}
