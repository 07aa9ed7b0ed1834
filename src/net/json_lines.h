/* json_lines.h: JSON values over a pipe or socket, one to a line. A reader is for one thread. */
#pragma once
#include "base/deadline.h"
#include "base/json.h"

enum { LINES_MAX_REQUEST = 16 * 1024 * 1024 };

typedef struct LineReader LineReader;

/* Borrows `fd`. */
LineReader *json_lines_new(int fd, size_t max_line);
void json_lines_free(LineReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LineReader, json_lines_free)

/* One read, which blocks unless `fd` is readable. False at the end of the stream, which also ends
 * a last line that lacks its line break. */
bool json_lines_fill(LineReader *reader);

/* Takes the next line that has been read, skipping blank ones. False when there is none yet.
 * Otherwise either `*value` is set, or `*error`: E_BAD_ARG for what is not JSON, and E_LIMIT as
 * soon as a line is too long, after which the rest of that line is dropped unread. */
bool json_lines_next(LineReader *reader, json_t **value, GError **error);

/* Waits for the next value. NULL with json_lines_next's errors, the deadline's, or E_NOT_CONNECTED
 * at the end of the stream. */
json_t *json_lines_read(LineReader *reader, Deadline deadline, GError **error);

/* Writes `value` and a line break. False, with errno set, if not all of it was written. */
bool json_lines_write(int fd, const json_t *value);
