/* run.h: a script is a job. Its code runs in a process of its own (engine.h), and asks this one for
 * each step, which goes through the dispatcher as any call does. */
#pragma once
#include "dispatch/tool.h"

/* The handler of browser_run. */
bool script_run(Call *call, GError **error);
