/* journal.h: what has become of each row that a flow was run for, on the disk before it is acted
 * on. A row is known by a digest of its values, so a file may be mended, sorted or renamed between
 * runs. docs/guide/flows.md gives the format. */
#pragma once
#include "base/error.h"
#include "base/json.h"

enum { JOURNAL_VERSION = 1 };

typedef struct Journal Journal;

/* Holds the file until it is freed: E_LOCK_TIMEOUT while another run has it. `anew` sets what it
 * held aside, as PATH.old. */
Journal *journal_open(const char *path, bool anew, GError **error);

/* Gives each of flow_data.h's `rows` its "key", a digest of what is written in it less the
 * `passwords`. Rows that are the same get keys of their own. Older entries, which are keyed with
 * the passwords too, are carried over; E_BAD_ARG if they cannot be, as the password may have
 * changed. */
bool journal_key_rows(Journal *journal, json_t *rows, const json_t *passwords, GError **error);

/* Borrowed: the row's last state, or NULL. */
const char *journal_state(const Journal *journal, const char *key);

bool journal_note(Journal *journal, const char *key, const char *state, GError **error);

void journal_free(Journal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Journal, journal_free)
