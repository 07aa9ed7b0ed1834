/* native_host.h: the native-messaging host by which the extension starts the daemon.
 * A browser has one, so the state directory that registers last is the one that it starts. */
#pragma once
#include "base/error.h"

/* For each browser that has a settings folder, and always for Chrome, whose entry Brave reads too
 * on some systems. On Windows it is for them all. */
bool native_host_register(const char *state_dir, const char *extension_id, GError **error);

bool native_host_is_registered(const char *state_dir);

/* Leaves alone what another state directory has registered. */
bool native_host_remove(const char *state_dir, GError **error);
