/* clock.h: the monotonic clock behind every deadline, age and time limit. Safe on any thread.
 *
 * In a test build, a test can move it forward, for all of our processes at once: BH_TEST_CLOCK
 * names a file whose first eight bytes are the microseconds to add. A release has no such code. */
#pragma once
#include <glib.h>

/* Call it before the first thread. */
void clock_init(void);

gint64 clock_now_us(void);

/* How long to block, in real milliseconds, for a time that is `ms` away on this clock; a negative
 * `ms` is for ever. It is shorter when the clock can be moved, so look at the clock afterwards. */
int clock_wait_ms(gint64 ms);
