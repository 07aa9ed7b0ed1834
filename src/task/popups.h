/* popups.h: tabs that open and close without being asked to. A popup is owned by its opener's task
 * from the moment that the browser announces it. */
#pragma once
#include "task/lane.h"

/* Waits briefly until `count` popups that were not reported yet have their URL. */
void popups_await(Lane *lane, guint count, Deadline deadline);

/* The same for a tab whose session has ended, which the browser announces before the tab's end. */
void popups_await_closed(Lane *lane, const char *target_id, Deadline deadline);

/* [{event: "opened", targetId, url} or {event: "closed", targetId, url, current?}] since the last
 * report. With `about`, only for that tab and its popups. When `in_use` (which may be NULL) was
 * current and has closed, its opener becomes current. */
json_t *popups_report(Lane *lane, const char *about, const char *in_use);
