/* pair.h: the commands that join the user's own browser to the daemon. */
#pragma once
#include "cli/invocation.h"

/* `bh pair`. Only at a terminal, and without --json, does it ask or wait. */
int pair_run(const Invocation *invocation);

/* `bh unpair`. */
int pair_undo(const Invocation *invocation);

/* `bh native-host`, which the browser runs. It starts the daemon, whatever it is sent. */
int pair_serve_browser(const Invocation *invocation);

/* The daemon's {paired, port, connected}, or NULL when none answers. */
json_t *pair_status(const char *state_dir);
