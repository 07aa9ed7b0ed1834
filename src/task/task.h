/* task.h: the states of a lane's task. Repeating a pause, resume or close is harmless.
 *
 *   none -> active <-> paused      active, paused -> closing -> closed -> (start) active */
#pragma once
#include "task/lane.h"

typedef enum { CLEANUP_CLOSE_OWNED, CLEANUP_LEAVE } Cleanup;

/* Makes a task active that has had no state yet. */
void task_begin(Lane *lane);

/* task_begin, then E_TASK_PAUSED, E_TASK_CLOSING or E_TASK_CLOSED unless it is active. */
bool task_require_active(Lane *lane, GError **error);

/* E_TASK_CLOSING while it is. Needs no turn, so that a call need not wait to be refused. */
bool task_check_not_closing(Lane *lane, GError **error);

bool task_pause(Lane *lane, GError **error);
bool task_resume(Lane *lane, GError **error);

/* E_BAD_ARG unless the task is closed, or has not begun. */
bool task_start(Lane *lane, GError **error);

/* Lets go of every tab and returns the ids of those that it closed. A context or a WebDriver
 * session of its own goes with its tabs, whatever `cleanup` says. After a failure, closing again
 * finishes the work. */
json_t *task_close(Lane *lane, Cleanup cleanup, const Settings *settings, Deadline deadline,
                   GError **error);

/* {lane, task, current, ownedTabs, group, locks, currentLock}. Needs no turn. */
json_t *task_status(Lane *lane);
