/* lane_file.h: the files state-<lane>.json. docs/reference/protocol.md gives the format. */
#pragma once
#include "base/error.h"
#include "base/json.h"

enum { STATE_VERSION = 2 };

/* The lanes that have a file in `dir`. */
GStrv lane_file_list(const char *dir);

bool lane_file_exists(const char *dir, const char *lane);

/* The lane's state, as an object of this version or an older one. NULL when there is no file; NULL
 * with `*problem` (borrowed; it completes "the file ...") when there is one that cannot be used. */
json_t *lane_file_read(const char *dir, const char *lane, const char **problem);

/* Renames the file so that it is never overwritten, and returns its new path. */
char *lane_file_set_aside(const char *dir, const char *lane, GError **error);

/* Replaces the file in one step. E_LEASE_FAILED, with the old one intact, when it cannot. */
bool lane_file_write(const char *dir, const char *lane, const json_t *state, GError **error);

void lane_file_remove(const char *dir, const char *lane);

/* From now on, writing and removing do nothing. For a daemon whose directory was deleted. */
void lane_file_stop_writing(void);

/* The present, in ISO 8601. */
char *lane_file_now(void);
