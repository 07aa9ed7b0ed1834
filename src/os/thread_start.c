#include "os/thread.h"

/* Linux's default. That of macOS is a sixteenth of it. */
enum { STACK_BYTES = 8 << 20 };

bool thread_start(pthread_t *thread, void *(*run)(void *), void *data)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    /* On Windows a size given here is committed at once, so the program's header reserves it. */
#ifndef _WIN32
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
#endif
    bool started = pthread_create(thread, &attributes, run, data) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

bool thread_start_detached(void *(*run)(void *), void *data)
{
    pthread_t thread;
    if (!thread_start(&thread, run, data))
        return false;
    pthread_detach(thread);
    return true;
}
