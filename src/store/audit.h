/* audit.h: the log of actions and decisions, audit.jsonl (log_file.h). Safe on any thread. */
#pragma once
#include "policy/card.h"
#include "store/log_file.h"

enum { AUDIT_VERSION = 1 };

/* Adds `entry` (taken), redacted, with `version`, `at` and `task`. E_IO when the record is lost. */
bool audit_add(const char *state_dir, const char *task, json_t *entry, GError **error);

/* The same, with whose card it is about and what that says; but not its `detail`, since a script or
 * a URL may hold a secret. A record that is lost is told of on stderr. */
void audit_add_about_card(const char *state_dir, const Card *card, json_t *entry);

/* The newest `limit` entries of this version, oldest first; only those of `task` (a lane, or a
 * task's name), if given. Each has its `words`, a sentence for a person. A step's "beginning" is
 * left out once its call has ended, and like requests that follow each other are one entry with a
 * `count`. */
json_t *audit_read(const char *state_dir, const char *task, size_t limit);

/* Whether `event` is one of the user's own doings in the extension, such as "shared". */
bool audit_is_users_event(const char *event);
