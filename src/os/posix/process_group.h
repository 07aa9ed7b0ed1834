/* process_group.h: the signals that spawn.c needs sent. */
#pragma once
#include "os/process.h"

/* Kills the process group that `child` leads. The child must not have been reaped yet, since only
 * that keeps the group's id from being given to a stranger. */
void process_kill_group(Pid child);
