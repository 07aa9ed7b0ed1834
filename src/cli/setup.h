/* setup.h: the commands that join bh to a host. */
#pragma once
#include "cli/invocation.h"

/* `bh setup CLIENT [--remove]`. */
int setup_run(const Invocation *invocation);

/* `bh plugin manifest|connect`, which the DSH plugin runs with its configuration on stdin. */
int setup_serve_plugin(const Invocation *invocation);
