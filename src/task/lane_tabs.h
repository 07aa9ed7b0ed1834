/* lane_tabs.h: which tabs a lane may use. It owns those that it made and their popups, and may
 * borrow one of the user's. Whatever names a tab needs lane_tabs_connect earlier in the turn. */
#pragma once
#include "page/page.h"
#include "task/lane.h"

/* Gives the lane the browser that `settings` select, and notices the tabs that have gone. */
bool lane_tabs_connect(Lane *lane, const Settings *settings, Deadline deadline, GError **error);

/* Has the lane's new tabs grouped in the background, and notes the group that it has so far. */
void lane_tabs_group(Lane *lane, const Settings *settings);

/* Brings what is known of the lane's tabs and group up to date, if their browser answers. */
void lane_tabs_refresh(Lane *lane, const Settings *settings, Deadline deadline);

/* Borrowed; NULL before any lane_tabs_connect. */
Browser *lane_tabs_browser(Lane *lane);

/* The id of the held tab that a call means: `target_id`, or the current one for NULL. E_NO_TAB,
 * or what lane_tabs_use would say of a tab that the lane does not hold. */
char *lane_tabs_resolve(Lane *lane, const char *target_id, const Settings *settings,
                        GError **error);

/* Whether a new page may replace the one in that tab (the current one for NULL): the lane owns it,
 * and it is isolated if the settings ask for that. */
bool lane_tabs_may_reuse(Lane *lane, const char *target_id, const Settings *settings);

/* Opens a blank background tab, which becomes current, and returns its id. */
char *lane_tabs_open(Lane *lane, const Settings *settings, Deadline deadline, GError **error);

/* Leases a held tab for the turn and attaches if need be. The page is borrowed for the turn. */
Page *lane_tabs_take(Lane *lane, const char *target_id, const Settings *settings, Deadline deadline,
                     GError **error);

/* Makes a tab current and returns its id; a borrow of the tab that was current ends. `wanted` is
 * an id, or part of the URL of an owned tab. */
char *lane_tabs_use(Lane *lane, const char *wanted, bool borrow, const Settings *settings,
                    GError **error);

/* In the user's browser: borrows `target_id` if they shared it. For NULL, a lane with no current
 * tab gets the free one that they shared last. True when that replaces one that it has lost, and
 * has not been told of. */
bool lane_tabs_accept_shared(Lane *lane, const char *target_id, const Settings *settings,
                             Deadline deadline);

/* Ends the borrow of `target_id`, or every borrow for NULL. Returns the ids. */
json_t *lane_tabs_return(Lane *lane, const char *target_id, GError **error);

/* Closes an owned tab, named as for lane_tabs_use or by NULL for the current one; returns its id.
 */
char *lane_tabs_close(Lane *lane, const char *wanted, const Settings *settings, Deadline deadline,
                      GError **error);

/* {tabs: [{targetId, url, title, owned, borrowed?, task?}], current}, where `task` is another lane
 * that holds the tab. Pages that the lane could not be given are left out. Needs no turn. */
json_t *lane_tabs_list(Lane *lane, Browser *browser, const Settings *settings, Deadline deadline,
                       GError **error);

/* The page of a tab that the lane holds and has used, borrowed; or NULL. */
Page *lane_tabs_page(Lane *lane, const char *target_id);
