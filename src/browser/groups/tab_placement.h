/* tab_placement.h: putting one task's tabs into its group, through an open bridge. */
#pragma once
#include "browser/groups/bridge.h"

/* The group's title and colour for a lane, as {title, color}. */
json_t *tab_placement_style(const char *lane, const char *name, const Settings *settings);

/* Adds the tab to the group `*group_id`. When there is no such group, makes one with `style` and
 * sets `*group_id`. `*settled` is false when the tab could not be told from others just now; a tab
 * that is gone or cannot be grouped is settled. A popup that has just taken the front gives it
 * back. */
bool tab_placement_add(Bridge *bridge, Browser *browser, const char *target_id, const json_t *style,
                       int *group_id, bool *settled, Deadline deadline, GError **error);
