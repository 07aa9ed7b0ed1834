/* path.h: files that a model names. A relative name starts at the given directory. */
#pragma once
#include "base/error.h"

/* Writes a new 0600 file inside `dir`, making 0700 directories on the way, and returns its
 * absolute path. E_POLICY_DENIED when `name` leaves `dir`, passes a symlink or exists already. */
char *path_write_new(const char *dir, const char *name, const void *bytes, size_t size,
                     GError **error);
