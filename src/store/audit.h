/* audit.h: the log of actions and decisions, audit.jsonl in the state directory. When it passes
 * AUDIT_FILE_MAX it becomes audit.1.jsonl, replacing the one before. Safe on any thread. */
#pragma once
#include "base/json.h"

enum { AUDIT_VERSION = 1, AUDIT_FILE_MAX = 1 << 20 };

/* Adds `entry` (taken), redacted, with `version`, `at` and `task`. A failure fails no call. */
void audit_add(const char *state_dir, const char *task, json_t *entry);

/* The newest `limit` entries of this version, oldest first; only those of `task`, if given. */
json_t *audit_read(const char *state_dir, const char *task, size_t limit);
