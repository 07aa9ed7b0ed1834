/* harvest.h: browser_extract's mode rows. */
#pragma once
#include "dispatch/tool.h"

bool harvest_is_asked(const json_t *args);

/* Succeeds when it stops at a limit too, and says so. After a failure the file keeps its rows. */
bool harvest_run(Call *call, GError **error);
