/* deadline.h: when an operation must end. One is passed by value all the way down a call. */
#pragma once
#include <pthread.h>
#include <stdatomic.h>

#include "base/error.h"
#include "base/lock.h"

/* A reason to stop waiting, which any thread may raise. Zeroed, it is not raised. */
typedef struct {
    atomic_int code;
    _Atomic gint64 paused_us; /* see cancel_note_pause */
} Cancel;

typedef struct {
    gint64 at_us;      /* on the monotonic clock, less the pauses of `cancel` */
    Cancel *cancel;    /* borrowed, or NULL: the caller gave up */
    Cancel *interrupt; /* borrowed, or NULL: the page cannot answer, as when a dialog is open */
} Deadline;

/* Waits then fail with `code`; ERROR_NONE lowers the flag again. */
void cancel_raise(Cancel *cancel, ErrorCode code);

/* Every deadline that has this `cancel` comes that much later: the time was a person's. */
void cancel_note_pause(Cancel *cancel, gint64 us);

/* `ms` from now. `cancel` may be NULL. */
Deadline deadline_in(gint64 ms, Cancel *cancel);

/* `outer`, or `ms` from now if that is sooner. */
Deadline deadline_within(Deadline outer, gint64 ms);

/* `deadline`, for a wait that goes on whatever befalls the page. */
Deadline deadline_uninterrupted(Deadline deadline);

/* Never negative. */
gint64 deadline_left_ms(Deadline deadline);

/* False with E_TIMEOUT, or the code of a raised flag. `what` completes "while waiting for". */
bool deadline_check(Deadline deadline, const char *what, GError **error);

/* One wait on `cond`, which is from thread_cond_init, for use in a loop around a predicate; it may
 * return early. Fails as deadline_check does. A raised flag is noticed within 50 ms, or when `cond`
 * is signalled. */
bool deadline_wait(Deadline deadline, pthread_cond_t *cond, Lock *held, const char *what,
                   GError **error);

/* Lets `ms` pass, unless deadline_check fails first. */
bool deadline_sleep(Deadline deadline, gint64 ms, const char *what, GError **error);
