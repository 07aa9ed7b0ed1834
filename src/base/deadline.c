#include "base/deadline.h"

#include "base/clock.h"
#include "base/lock.h"
#include "os/thread.h"

/* Flags are polled, so that raising one needs no lock of the thread that waits. */
enum { SLICE_US = 50 * 1000 };

void cancel_raise(Cancel *cancel, ErrorCode code)
{
    atomic_store(&cancel->code, code);
}

static ErrorCode raised(Cancel *cancel)
{
    return cancel ? (ErrorCode)atomic_load(&cancel->code) : ERROR_NONE;
}

void cancel_note_pause(Cancel *cancel, gint64 us)
{
    atomic_fetch_add(&cancel->paused_us, us);
}

static gint64 now_for(Cancel *cancel)
{
    return clock_now_us() - (cancel ? atomic_load(&cancel->paused_us) : 0);
}

Deadline deadline_in(gint64 ms, Cancel *cancel)
{
    return (Deadline){.at_us = now_for(cancel) + ms * 1000, .cancel = cancel};
}

Deadline deadline_within(Deadline outer, gint64 ms)
{
    gint64 at_us = now_for(outer.cancel) + ms * 1000;
    outer.at_us = MIN(outer.at_us, at_us);
    return outer;
}

Deadline deadline_uninterrupted(Deadline deadline)
{
    return (Deadline){deadline.at_us, deadline.cancel};
}

gint64 deadline_left_ms(Deadline deadline)
{
    gint64 left_us = deadline.at_us - now_for(deadline.cancel);
    return left_us > 0 ? (left_us + 999) / 1000 : 0;
}

bool deadline_check(Deadline deadline, const char *what, GError **error)
{
    ErrorCode code = raised(deadline.cancel) ?: raised(deadline.interrupt);
    if (code)
        return error_set(error, code, "%s while waiting for %s; look at the page before going on",
                         code == E_CANCELLED ? "cancelled" : "interrupted", what);
    if (now_for(deadline.cancel) >= deadline.at_us)
        return error_set(error, E_TIMEOUT,
                         "time ran out while waiting for %s; look at the page, then try again",
                         what);
    return true;
}

bool deadline_wait(Deadline deadline, pthread_cond_t *cond, Lock *held, const char *what,
                   GError **error)
{
    if (!deadline_check(deadline, what, error))
        return false;
    gint64 left_us = deadline.at_us - now_for(deadline.cancel);
    thread_cond_wait(cond, &held->mutex, CLAMP(left_us, 0, SLICE_US));
    return true;
}

bool deadline_sleep(Deadline deadline, gint64 ms, const char *what, GError **error)
{
    gint64 end_us = clock_now_us() + ms * 1000;
    for (gint64 left_us; (left_us = end_us - clock_now_us()) > 0;) {
        if (!deadline_check(deadline, what, error))
            return false;
        g_usleep(MIN(left_us, SLICE_US));
    }
    return true;
}
