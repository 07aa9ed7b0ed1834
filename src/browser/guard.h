/* guard.h: keeping a task's tabs, their frames and their popups from loading a document that
 * allowedOrigins or blockedOrigins rule out. The request is stopped before it is sent.
 * With no rules set, nothing is intercepted. Safe on any thread; nothing here waits. */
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
