/* lock.h: a pthread mutex held to the end of a scope.
 * GMutex is avoided because ThreadSanitizer cannot see it. */
#pragma once
#include <glib.h>
#include <pthread.h>

static inline pthread_mutex_t *lock_take(pthread_mutex_t *mutex)
{
    pthread_mutex_lock(mutex);
    return mutex;
}

static inline void lock_release(pthread_mutex_t **mutex)
{
    pthread_mutex_unlock(*mutex);
}

#define LOCK_SCOPE(mutex)                                                                          \
    __attribute__((cleanup(lock_release), unused)) pthread_mutex_t *G_PASTE(held_, __LINE__) =     \
        lock_take(mutex)
