/* debug.h: lines for the debug log (the `debug` setting). A call has a thread to itself, so the
 * listener is the thread's, and a line that nobody listens for costs one test. */
#pragma once
#include <glib.h>

typedef void (*DebugListener)(const char *line, void *data);

/* NULL ends it. */
void debug_listen(DebugListener listener, void *data);

/* Give names, counts and times; never a page's text or an argument's value. */
void debug_tell(const char *format, ...) G_GNUC_PRINTF(1, 2);
