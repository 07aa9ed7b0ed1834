/* server.h: the daemon's life, from taking its lock to its exit. */
#pragma once
#include "base/error.h"

enum { SERVER_IDLE_MS = 10 * 60 * 1000 };

/* Serves `state_dir` until a signal, a newer build or `idle_ms` with nothing to look after.
 * As soon as it listens, it writes the line {ok:true} to stdout and closes that. If `detached`,
 * its stderr goes to the log. False when it could not start. */
bool server_run(const char *state_dir, int idle_ms, bool detached, GError **error);
