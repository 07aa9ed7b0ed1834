/* harvest.h: browser_extract's mode rows. */
#pragma once
#include "dispatch/tool.h"

bool harvest_is_asked(const json_t *args);

/* Succeeds when it stops at a limit too, and says so. After a failure the file keeps its rows.
 * The reply has all the rows too, if it then stays within `max_tokens`. */
bool harvest_run(Call *call, int max_tokens, GError **error);

/* The same for a script, with no file: the rows, each an object by the names of the columns. */
json_t *harvest_collect(Call *call, GError **error);
