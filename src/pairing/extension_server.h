/* panel.h: the daemon's side of the extension. It listens only while there is a pairing.
 * Safe on any thread. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* Listens if `state_dir` has a pairing and we do not yet. A failure is kept for the calls that
 * want the user's browser. */
void panel_start(const char *state_dir);

void panel_stop(void);

/* Makes a token unless there is one, and listens on `port`; for 0, on the one in use or any that
 * is free. Returns {port, token}. */
json_t *panel_pair(const char *state_dir, int port, GError **error);

/* Closes the extension's socket and forgets the token. */
bool panel_unpair(const char *state_dir, GError **error);

/* {paired, port, connected}; the port is null while we do not listen. */
json_t *panel_status(void);
