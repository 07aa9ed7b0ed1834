/* children.h: what spawn.c knows and process.c needs. */
#pragma once
#include "os/process.h"

/* Whether spawn_child started that process, and spawn_end has not been called for it. */
bool children_include(Pid pid);
