/* worker.h: the daemon's end of an engine (engine.h). Nothing that comes from one is trusted. */
#pragma once
#include "base/deadline.h"
#include "base/json.h"

typedef struct Worker Worker;

Worker *worker_start(GError **error);

/* Kills the process, and waits for that. */
void worker_end(Worker *worker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Worker, worker_end)

/* Takes `message`. It never waits: what the engine is not ready for goes with a later receive. */
void worker_send(Worker *worker, json_t *message);

/* The messages that have come, after waiting up to `wait_ms` for the first; there may be none. NULL
 * with E_EVAL once the engine has died, or with E_LIMIT for a message that is too large. */
json_t *worker_receive(Worker *worker, int wait_ms, GError **error);
