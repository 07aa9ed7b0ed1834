/* log.h: `bh log`, which reads the audit log and starts no daemon. */
#pragma once
#include "cli/invocation.h"

int log_run(const Invocation *invocation);
