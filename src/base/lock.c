#include "base/lock.h"

/* A fuzzer plays the browser on the caller's own thread, where the order does not hold. */
#if defined(BH_TEST_BUILD) && !defined(BH_FUZZ_BUILD)

/* A bit for each rank that this thread holds. */
static _Thread_local guint64 held_ranks;
G_STATIC_ASSERT(LOCK_INNERMOST < 64);

static void check_order(const Lock *lock)
{
    if (held_ranks >> lock->rank)
        g_critical("a lock of rank %d is taken under one of rank %d; see LockRank", lock->rank,
                   63 - __builtin_clzll(held_ranks));
}

static void note_held(const Lock *lock, bool held)
{
    guint64 bit = G_GUINT64_CONSTANT(1) << lock->rank;
    held_ranks = held ? held_ranks | bit : held_ranks & ~bit;
}

#else

static void check_order(G_GNUC_UNUSED const Lock *lock)
{
}

static void note_held(G_GNUC_UNUSED const Lock *lock, G_GNUC_UNUSED bool held)
{
}

#endif

void lock_init(Lock *lock, LockRank rank)
{
    pthread_mutex_init(&lock->mutex, NULL);
    lock->rank = rank;
}

void lock_destroy(Lock *lock)
{
    pthread_mutex_destroy(&lock->mutex);
}

Lock *lock_take(Lock *lock)
{
    check_order(lock);
    pthread_mutex_lock(&lock->mutex);
    note_held(lock, true);
    return lock;
}

bool lock_try(Lock *lock)
{
    bool taken = pthread_mutex_trylock(&lock->mutex) == 0;
    if (taken)
        note_held(lock, true);
    return taken;
}

void lock_release(Lock *lock)
{
    note_held(lock, false);
    pthread_mutex_unlock(&lock->mutex);
}
