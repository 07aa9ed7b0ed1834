#include "base/debug.h"

static _Thread_local struct {
    DebugListener listener;
    void *data;
} debug;

void debug_listen(DebugListener listener, void *data)
{
    debug.listener = listener;
    debug.data = data;
}

void debug_tell(const char *format, ...)
{
    if (!debug.listener)
        return;
    va_list args;
    va_start(args, format);
    g_autofree char *line = g_strdup_vprintf(format, args);
    va_end(args);
    debug.listener(line, debug.data);
}
