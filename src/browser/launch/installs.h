/* installs.h: where each system keeps the browsers that are built on Chromium. */
#pragma once
#include <glib.h>

#include "os/platform.h"

/* What to try for a launch, best first: names for PATH, and paths. `env` is the user's. Pure. */
GStrv installs_programs(Platform platform, char **env);

/* Where those browsers keep their settings, Chrome first: folders, or on Windows registry keys.
 * Each may have NativeMessagingHosts in it. Pure. */
GStrv installs_settings(Platform platform, const char *home, const char *config_home);

/* A snap or a flatpak cannot reach hidden folders of the home directory, nor /tmp. For such a
 * `program`, this is a folder of its own that stands in for `state_dir`; for any other, NULL. */
char *installs_confined_folder(const char *program, const char *home, const char *state_dir);
