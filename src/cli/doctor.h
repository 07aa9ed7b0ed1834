/* doctor.h: `bh doctor`, which tries each link the way a call does. */
#pragma once
#include "cli/invocation.h"

/* Returns the exit status: 1 if a link that calls need is broken. */
int doctor_run(const Invocation *invocation);
