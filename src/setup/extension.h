/* extension.h: the folder from which the user loads extension/client. */
#pragma once
#include "pairing/pairing.h"

/* Writes the extension with its copy of the pairing, and returns the folder. */
char *extension_write(const char *state_dir, const Pairing *pairing, GError **error);

bool extension_remove(const char *state_dir, GError **error);

/* The id that a browser gives the extension in `folder`. */
char *extension_id(const char *folder);
