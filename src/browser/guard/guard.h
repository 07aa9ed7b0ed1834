/* guard.h: keeping a task's tabs, their frames and their popups from loading a document that
 * allowedOrigins or blockedOrigins rule out. The request is stopped before it is sent.
 * Where consent is needed, a fence does the same for new sites (fence.h), and the `writes` setting
 * holds writes (tab_writes.h). With none of these, nothing is intercepted. Safe on any thread;
 * nothing here waits. */
#pragma once
#include "browser/browser.h"
#include "browser/guard/departure.h"

/* Gives a new connection its guard, which watches no tab yet. */
void guard_start(Browser *browser);

/* Applies the rules of `settings` to a tab of `lane`'s from now on, or lifts them if it has none.
 */
void guard_watch(Browser *browser, const char *lane, const char *target_id,
                 const Settings *settings);

/* Until guard_end_reading, a write that `settings` would let through unasked is stopped, unless it
 * asks for a part of a listing. It holds once tab_writes_arm has returned. */
void guard_keep_reading(Browser *browser, const char *lane, const char *target_id,
                        const Settings *settings);
void guard_end_reading(Browser *browser, const char *target_id);

/* Lifts the lane's rules from that tab, or from all its tabs for NULL. The writes that the user
 * has denied there stay stopped. */
void guard_release(Browser *browser, const char *lane, const char *target_id);

/* The person has the tab until the next guard_watch. Only the writes that they denied stay stopped.
 */
void guard_stand_back(Browser *browser, const char *lane, const char *target_id);

/* The tab's page is followed from now on, and has that main frame; or, for NULL, no longer.
 * Meanwhile guard_expect_navigation must come before each document that the page or the agent asks
 * for; the agent gives no `url`. Any other is the person's, and is never held. */
void guard_follow_page(Browser *browser, const char *target_id, const char *frame_id);
void guard_expect_navigation(Browser *browser, const char *target_id, const char *url);

/* The first few documents that were stopped in a tab since this was last asked, as an array of
 * Refusal. NULL for none. */
GPtrArray *guard_take_refusals(Browser *browser, const char *target_id);
