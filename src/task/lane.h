/* lane.h: a lane is one caller's task, with its tabs and its refs. Its calls take turns
 * (lane_turn.h). Throughout this folder, a function that is given a Lane needs the turn unless it
 * says not. */
#pragma once

#include "browser/browser.h"
#include "os/process.h"

enum { LANES_MAX = 64 };

typedef struct Lane Lane;

/* Holds the lane of that name, reading its state if need be. E_BAD_ARG for the name; E_LIMIT when
 * LANES_MAX others are in a call or hold open tabs. */
Lane *lane_open(const char *name, const Settings *settings, GError **error);

/* Needs no turn, and must not have it. */
void lane_release(Lane *lane);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lane, lane_release)

/* Borrowed. Needs no turn. */
const char *lane_name(const Lane *lane);

/* Borrowed: an object in which tools keep things between calls. It is never stored, and ends with
 * the task. */
json_t *lane_memory(Lane *lane);

/* Writes the state file if anything changed. It fails, with E_LEASE_FAILED, only when the change
 * was one that must last: ownership, the task's state, or refs that may not be given again. */
bool lane_commit(Lane *lane, GError **error);

/* What the caller should be told about the lane's state file, once; or NULL. Needs no turn. */
char *lane_take_warning(Lane *lane);

/* Adds `entry` (taken) to the audit log. If it is lost, that is the lane's next warning, and a
 * line of the daemon's log. Needs no turn. */
void lane_audit(Lane *lane, const Settings *settings, json_t *entry);

/* Stores the process whose end is to close the lane's tabs, or 0 for none. The end of a connection
 * tells the same, but only to a daemon that lives to see it. */
void lane_set_owner(Lane *lane, Pid owner);

/* The name of a lane whose owner ended while no daemon was connected to it, and that has a tab in
 * the browser of `settings`; or NULL. Each is given once. */
char *lanes_take_orphan(const Settings *settings);

/* Detaches from the lane's tabs and ends its borrows, so that it counts as idle. A lane whose task
 * is closed is forgotten, with its file. */
void lane_retire(Lane *lane);

/* Whether some lane holds an open tab. */
bool lanes_hold_tabs(void);

/* Frees every lane, leaving tabs open. No lane may be held. */
void lanes_shutdown(void);
