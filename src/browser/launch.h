/* launch.h: our own browser, which runs under the keeper with a profile in the state directory. */
#pragma once
#include "base/deadline.h"
#include "base/settings.h"

/* The socket URL of the browser launched for this state directory, or NULL if none runs. */
char *launch_find(const Settings *settings);

/* Starts that browser unless it runs already, and returns its socket URL. Safe on any thread. */
char *launch_start(const Settings *settings, Deadline deadline, GError **error);
