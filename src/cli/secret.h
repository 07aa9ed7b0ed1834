/* secret.h: `bh secret`, which works on the file itself, so that no value crosses the socket. */
#pragma once
#include "cli/invocation.h"

extern const Param secret_params[];

int secret_run(const Invocation *invocation);
