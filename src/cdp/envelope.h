/* envelope.h: where a DevTools message goes, read without parsing what it carries. Pure. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct {
    gint64 id; /* of a reply, or 0; when set, the other fields may be unread */
    char method[80];
    char session[48];
} Envelope;

/* False when `text` is neither a reply nor an event. */
bool envelope_read(const char *text, size_t size, Envelope *envelope);
