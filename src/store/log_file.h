/* log_file.h: logs of one line to a record, in the state directory. When NAME.EXTENSION passes
 * LOG_FILE_MAX it becomes NAME.1.EXTENSION, replacing the one before. Safe on any thread. */
#pragma once
#include "base/error.h"

enum { LOG_FILE_MAX = 1 << 20 };

/* Appends `line` and a line break. E_IO when not all of it was written. */
bool log_file_append(const char *state_dir, const char *name, const char *extension,
                     const char *line, GError **error);

/* The path of the newer file, or of the older one. */
char *log_file_path(const char *state_dir, const char *name, const char *extension, bool older);
