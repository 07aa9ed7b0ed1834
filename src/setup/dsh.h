/* dsh.h: the plugin's place in a DSH home: a folder written from the binary, and a row in the
 * cordis.patch.yml that every profile reads. A mistake in that file is found before anything is
 * changed. */
#pragma once
#include "base/error.h"

/* Each returns what to tell the user, or NULL. `program` is what the plugin will run. */
char *dsh_install(const char *home, const char *program, GError **error);
char *dsh_remove(const char *home, GError **error);

typedef enum { DSH_ABSENT, DSH_READY, DSH_BROKEN } DshState;

/* `*detail` says how it is installed, or how to mend it. */
DshState dsh_check(const char *home, char **detail);
