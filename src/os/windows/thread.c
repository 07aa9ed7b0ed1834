#include "os/thread.h"

void thread_cond_init(pthread_cond_t *cond)
{
    pthread_cond_init(cond, NULL);
}

void thread_cond_wait(pthread_cond_t *cond, pthread_mutex_t *held, gint64 timeout_us)
{
    struct timespec wait = {timeout_us / G_USEC_PER_SEC,
                            (long)(timeout_us % G_USEC_PER_SEC * 1000)};
    pthread_cond_timedwait_relative_np(cond, held, &wait);
}
