/* guard.h: keeping a task's tabs, their frames and their popups from loading a document that
 * allowedOrigins or blockedOrigins rule out. The request is stopped before it is sent.
 * Where consent is needed, a fence does the same for new sites. With neither, nothing is
 * intercepted. Safe on any thread; only guard_raise_fence and guard_arm_writes wait. */
#pragma once
#include "browser/browser.h"

/* Applies the rules of `settings` to a tab of `lane`'s from now on, or lifts them if it has none.
 */
void guard_watch(Browser *browser, const char *lane, const char *target_id,
                 const Settings *settings);

/* Lifts the lane's rules from that tab, or from all its tabs for NULL. */
void guard_release(Browser *browser, const char *lane, const char *target_id);

/* The first few documents that were stopped in a tab since this was last asked, as
 * [{reason, frame: boolean, atUs}], with the time on the monotonic clock. NULL for none. */
json_t *guard_take_refusals(Browser *browser, const char *target_id);

/* Keeps a watched tab and its popups on `sites`, which is {origin: true}. Frames are not fenced.
 * With `saves`, the user's browser meanwhile downloads a file that it would show. */
bool guard_raise_fence(Browser *browser, const char *target_id, const json_t *sites, bool saves,
                       Deadline deadline, GError **error);

/* The lane's fences fall a few seconds from now, after which the user may go where they like. */
void guard_lower_fences(Browser *browser, const char *lane);

/* What the fence last stopped since it was raised, as {url, method, popup?}; or NULL. `popup` is
 * the id of a new tab that now shows an error in place of that URL. */
json_t *guard_take_departure(Browser *browser, const char *target_id);

/* The `writes` setting of a watched tab (write_gate.h). */

/* Returns once the tab's writes are being intercepted, if its settings ask for that. */
bool guard_arm_writes(Browser *browser, const char *target_id, Deadline deadline, GError **error);

/* Whether what the tab sends from now on counts as caused by an action. */
void guard_blame_writes(Browser *browser, const char *target_id, bool caused);

/* A copy of the oldest write that is held in the tab or a popup of it; or NULL. */
json_t *guard_first_held(Browser *browser, const char *target_id);

/* Lets the held write `id` leave, or stops it; every one for NULL. */
void guard_decide_write(Browser *browser, const char *target_id, const char *id, bool allowed);

/* The writes that never left, as {writes, untold}. With `told`, they are not given again. */
json_t *guard_stopped_writes(Browser *browser, const char *target_id, bool told);
