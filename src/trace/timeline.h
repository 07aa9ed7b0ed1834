/* timeline.h: a lane's steps, each with its reply, requests and console messages, kept in memory to
 * be saved as one HTML file. The latest are always kept; a trace keeps more, and takes pictures. */
#pragma once
#include "dispatch/observer.h"

enum { TIMELINE_RECENT = 50, TIMELINE_TRACED = 5000, TIMELINE_BYTES_MAX = 100 << 20 };

extern const CallObserver timeline_observer;

/* Drops what was kept, and traces from the next step on. */
void timeline_start(Lane *lane);

/* Whether `call`, or a kept step that began after `since_ms` on the wall clock, was in the user's
 * own browser or in a tab that the task only borrowed. */
bool timeline_shows_users_page(const Call *call, gint64 since_ms);

/* Writes the steps that began after `since_ms` on the wall clock, as path_write_new does under
 * downloadDir. `*count`, if given, gets their number. With a `since_ms` of 0, it ends the trace. */
char *timeline_save(const Call *call, const char *name, gint64 since_ms, size_t *count,
                    GError **error);
