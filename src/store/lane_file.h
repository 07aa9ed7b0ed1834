/* state.h: the files state-<lane>.json. docs/tasks.md gives the format. */
#pragma once
#include "base/error.h"
#include "base/json.h"

enum { STATE_VERSION = 2 };

/* The lanes that have a file in `dir`. */
GStrv state_list(const char *dir);

/* The lane's state, as an object of this version or an older one. NULL when there is no file; NULL
 * with `*problem` (borrowed; it completes "the file ...") when there is one that cannot be used. */
json_t *state_read(const char *dir, const char *lane, const char **problem);

/* Renames the file so that it is never overwritten, and returns its new path. */
char *state_set_aside(const char *dir, const char *lane, GError **error);

/* Replaces the file in one step. E_LEASE_FAILED, with the old one intact, when it cannot. */
bool state_write(const char *dir, const char *lane, const json_t *state, GError **error);

void state_remove(const char *dir, const char *lane);

/* The present, in ISO 8601. */
char *state_now(void);
