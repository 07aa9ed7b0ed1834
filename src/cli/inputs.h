/* inputs.h: the arguments that a command line gives as files. */
#pragma once
#include "cli/invocation.h"

/* Reads each of invocation->files into invocation->args. */
bool inputs_read(Invocation *invocation, GError **error);
