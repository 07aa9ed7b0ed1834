/* launch.h: our own browser, which runs under the keeper with a profile in the state directory. */
#pragma once
#include "base/deadline.h"
#include "base/settings.h"

/* In place of a socket URL, for a browser that has no port: its keeper lends its pipe, at
 * RUN_KEEPER_SOCKET. */
#define LAUNCH_PIPE "pipe:"

/* The socket URL of the browser launched for this state directory, or NULL if none runs. */
char *launch_find(const Settings *settings);

/* The name and version that it gave on its pipe, or NULL. */
char *launch_product(const char *state_dir);

/* Starts that browser unless it runs already, and returns its socket URL. Safe on any thread. */
char *launch_start(const Settings *settings, Deadline deadline, GError **error);

/* The program that launch_start would run, or E_NO_BROWSER. */
char *launch_program(const Settings *settings, GError **error);

/* The folder `name` for what that program must reach itself. It is in the state directory, unless
 * the program is a snap or a flatpak. */
char *launch_folder(const Settings *settings, const char *name);

/* {pid, keeperPid, headless, program, profile} of that browser, with `cdpUrl` if it has a port; or
 * NULL if none runs. */
json_t *launch_describe(const char *state_dir);

/* The `proxy` setting that the browser at that socket URL was launched with, or NULL. */
char *launch_proxy(const char *state_dir, const char *url);

/* Stops that browser, if it runs, and waits until it has ended. */
bool launch_stop(const char *state_dir);
