/* extension.h: the folder from which the user loads extension/client. */
#pragma once
#include "base/settings.h"
#include "pairing/pairing.h"

/* Writes the extension with its copy of the pairing, and returns the folder. */
char *extension_write(const Settings *settings, const Pairing *pairing, GError **error);

/* Removes that copy. */
bool extension_unpair(const Settings *settings, GError **error);

/* The id that a browser gives the extension in `folder`. */
char *extension_id(const char *folder);
