/* groups.h: one titled, coloured tab group for each task. The work is done on a thread of its own,
 * so no call waits for it or fails by it. After a failure, nothing is tried for 60 s.
 * Safe on any thread but the event worker. */
#pragma once
#include "browser/browser.h"

/* Lets a new connection keep groups. The thread starts with the first of them. */
void groups_start(Browser *browser);

/* Says which tabs `lane`, whose task is called `name`, owns now, and returns its group as {id,
 * title, color} or NULL. `known` (or NULL) is the group that it had before this connection. Cheap
 * when nothing is new. */
json_t *groups_keep(Browser *browser, const char *lane, const char *name,
                    const char *const *target_ids, const json_t *known, const Settings *settings);

/* Ends the pause after a failure, and tries again what is waiting. */
void groups_retry(Browser *browser);

/* Waits, a few seconds at most, until there is nothing more to do. */
void groups_await(Browser *browser, Deadline deadline);

/* {enabled, available, extensionId, extensionPath, error} */
json_t *groups_status(Browser *browser, const Settings *settings);
