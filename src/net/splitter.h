/* splitter.h: cutting bytes into messages that each end with a NUL. Pure. */
#pragma once
#include "net/link.h"

/* Set the first two, and zero the rest. */
typedef struct {
    LinkSink sink;   /* its `closed` is not used */
    size_t max_size; /* a longer message goes to the sink's `too_large`, and is not kept */
    GString *start;  /* of the message that is coming in */
    bool dropping;   /* that message */
} Splitter;

/* Gives the sink each message that `bytes` complete. */
void splitter_feed(Splitter *splitter, const char *bytes, size_t size);

/* Forgets a message that has only begun. */
void splitter_clear(Splitter *splitter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Splitter, splitter_clear)
