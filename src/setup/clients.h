/* clients.h: how each MCP client is told about bh. Pure: their files are theirs to write. */
#pragma once
#include "base/json.h"

/* The steps for `client` (claude, codex or cursor) to run `argv`, whose first word is this program:
 *   {client, command?, file?, entry?, skill, skillCommand, text}
 * A `command` is for a shell; an `entry` goes into `file`. `text` says it all to a person. */
json_t *clients_describe(const char *client, const char *const *argv);

/* `words`, ending with NULL, as one shell command, with quotes only where they are needed. */
char *clients_shell_line(const char *const *words);
