/* clients.h: how each MCP client is told about bh. Pure: their files are theirs to write. */
#pragma once
#include "base/json.h"
#include "os/platform.h"

/* The steps for `client` (claude, codex, gemini or cursor) to run `argv`, whose first word is this
 * program:
 *   {client, command?, file?, entry?, unasked?, skill, skillCommand, text}
 * A `command` is for that system's shell; an `entry` goes into `file`, and `unasked` into the entry
 * if the user so chooses. `text` says it all to a person. */
json_t *clients_describe(Platform platform, const char *client, const char *const *argv);
