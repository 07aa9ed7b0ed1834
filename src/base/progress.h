/* progress.h: how far a long call is. A call has a thread to itself, so the listener is the
 * thread's. */
#pragma once
#include <glib.h>

typedef void (*ProgressListener)(const char *words, void *data);
void progress_listen(ProgressListener listener, void *data);

/* Dropped when nobody listens, or within a second of the last one. It is not redacted, so it may
 * hold counts only. */
void progress_tell(const char *format, ...) G_GNUC_PRINTF(1, 2);
