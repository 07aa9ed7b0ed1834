/* extension_server.h: the daemon's side of the extension. It listens only while there is a pairing.
 * Safe on any thread. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* Listens if `state_dir` has a pairing and we do not yet. A failure is kept for the calls that
 * want the user's browser. */
void extension_server_start(const char *state_dir);

void extension_server_stop(void);

/* Makes a token unless there is one, and listens on `port`; for 0, on the one in use or any that
 * is free. Returns {port, token}. */
json_t *extension_server_pair(const char *state_dir, int port, GError **error);

/* Closes the extension's socket and forgets the token. */
bool extension_server_unpair(const char *state_dir, GError **error);

/* {paired, port, connected}; the port is null while we do not listen. */
json_t *extension_server_status(void);
