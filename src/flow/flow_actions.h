/* flows.h: the actions of browser_task that list, save and run flows. */
#pragma once
#include "dispatch/tool.h"

bool flows_list(Call *call, GError **error);
bool flows_save(Call *call, GError **error);

/* A job of steps (step.h). */
bool flows_run(Call *call, GError **error);
