#include "base/progress.h"

#include "base/clock.h"

static _Thread_local struct {
    ProgressListener listener;
    void *data;
    gint64 last_us;
} progress;

void progress_listen(ProgressListener listener, void *data)
{
    progress.listener = listener;
    progress.data = data;
    progress.last_us = clock_now_us();
}

void progress_tell(const char *format, ...)
{
    if (!progress.listener || clock_now_us() - progress.last_us < G_USEC_PER_SEC)
        return;
    progress.last_us = clock_now_us();
    va_list args;
    va_start(args, format);
    g_autofree char *words = g_strdup_vprintf(format, args);
    va_end(args);
    progress.listener(words, progress.data);
}
