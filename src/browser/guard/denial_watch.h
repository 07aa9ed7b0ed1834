/* denial_watch.h: keeping a no in force when no call is there to see to it: after a reload, after
 * the user has taken the tab back, and after the task's end. The tab's requests must still be
 * paused, and the person's presses heard, since only they can undo it. In their own browser the
 * extension does both. For this folder only, under the guard's lock. */
#pragma once
#include "browser/guard/watch.h"

/* Call it whenever the watch's denials may have changed. */
void denial_watch_update(Browser *browser, Watch *watch);

/* The watch is about to go. */
void denial_watch_end(Browser *browser, const Watch *watch);

/* Has a new session of the watch tell of presses, if it needs to. */
void denial_watch_add_session(const Watch *watch, CdpSession session);

/* What a press was told with, if the event is one that tells of it; or NULL. Borrowed. */
const char *denial_watch_read_press(const char *method, const json_t *params);
