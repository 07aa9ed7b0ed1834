/* fence.h: keeping a watched tab and its popups on the sites that the user has allowed, while a
 * call runs and shortly after. Frames are not fenced. Safe on any thread; only fence_raise waits.
 */
#pragma once
#include "browser/browser.h"
#include "browser/guard/departure.h"

/* How long a fence stands after its call, for a navigation that the call started late. */
enum { FENCE_LINGERS_US = 3 * G_USEC_PER_SEC };

/* `sites` are origins. With `saves`, the user's browser meanwhile downloads a file that it
 * would show. With `acts`, it is E_USER_ACTIVE while they write in the tab's floating panel. */
bool fence_raise(Browser *browser, const char *target_id, const char *const *sites, bool saves,
                 bool acts, Deadline deadline, GError **error);

/* The lane's fences fall a few seconds from now, after which the user may go where they like. */
void fence_lower(Browser *browser, const char *lane);

/* While it is kept, the tab's fence does not fall, and remembers what it has stopped: a navigation
 * that one step has begun is for a later step to finish. */
void fence_keep(Browser *browser, const char *target_id, bool kept);

/* What the fence last stopped since it was raised, or NULL. */
Departure *fence_take_departure(Browser *browser, const char *target_id);
