/* process.h: watching and stopping other processes. Every signal that the product sends leaves
 * from here, and only to a process of ours: a child, or another bh of this user. Any other pid,
 * and so 0, 1 and a negative one, is left alone. */
#pragma once
#include <stdbool.h>

typedef int Pid;

Pid process_own_id(void);

/* How often to ask process_has_ended about a process that cannot be watched. */
enum { PROCESS_RECHECK_MS = 50 };

/* A descriptor that is readable once `pid` has ended. -1 says nothing of the process: the system
 * may be out of descriptors, or forbid the call. */
int process_watch(Pid pid);

/* True for a pid that no process has, and for a process that only waits to be reaped. */
bool process_has_ended(Pid pid);

/* Whether `pid` ended within `timeout_ms`. */
bool process_wait(Pid pid, int timeout_ms);

/* SIGTERM or SIGINT. On Windows only a bh can be asked, and any other child is ended at once. */
typedef enum { STOP_TERMINATE, STOP_INTERRUPT } StopRequest;

/* Asks `pid` to stop, and ends it after `grace_ms`. Says whether it has ended. */
bool process_stop(Pid pid, StopRequest request, int grace_ms);

/* Asks this process to stop, for its main loop to find (stop_request.h). */
void process_stop_self(void);
