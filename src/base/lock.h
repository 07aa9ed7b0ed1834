/* lock.h: the process's mutexes, and the one order in which a thread may take them.
 * They are pthread's, because ThreadSanitizer cannot see a GMutex. */
#pragma once
#include <glib.h>
#include <pthread.h>
#include <stdbool.h>

/* Outermost first. A thread that holds a lock may take only those further down, and never a second
 * of the same rank. A test build complains when one does. */
typedef enum {
    LOCK_MCP_CONNECT = 1,
    LOCK_MCP_SESSIONS,
    LOCK_EXTENSION_SERVER,
    LOCK_HUB,
    LOCK_JOBS,
    LOCK_QUESTIONS,
    LOCK_CLIENT_WRITE,
    LOCK_LAUNCH,
    LOCK_LANES,
    LOCK_LEASES,
    LOCK_PAGE,
    LOCK_BROWSERS,
    LOCK_DISCOVERY,
    LOCK_WEBDRIVER,
    LOCK_GROUPS,
    LOCK_GUARD,
    LOCK_DOWNLOADS,
    LOCK_BROWSER,
    LOCK_CHAT_INBOX,
    LOCK_PAIRING,
    LOCK_RELAY,
    LOCK_CDP,
    LOCK_CDP_EVENTS,
    LOCK_LISTENER,
    LOCK_LINKS,
    LOCK_LOOKUP,
    LOCK_TRUST,
    LOCK_LOG_FILES,
    LOCK_SCRUB,
    LOCK_INNERMOST, /* for a lock under which no other is taken */
} LockRank;

typedef struct {
    pthread_mutex_t mutex;
    LockRank rank;
} Lock;

#define LOCK_INIT(rank)                                                                            \
    {                                                                                              \
        PTHREAD_MUTEX_INITIALIZER, rank                                                            \
    }

void lock_init(Lock *lock, LockRank rank);
void lock_destroy(Lock *lock);

/* Returns `lock`. */
Lock *lock_take(Lock *lock);

/* False, at once, when another thread holds it. */
bool lock_try(Lock *lock);

void lock_release(Lock *lock);

static inline void lock_release_scoped(Lock **lock)
{
    lock_release(*lock);
}

/* Holds the lock to the end of the scope. */
#define LOCK_SCOPE(lock)                                                                           \
    __attribute__((cleanup(lock_release_scoped), unused)) Lock *G_PASTE(held_, __LINE__) =         \
        lock_take(lock)
