/* site_notes.h: page-notes.md in a workspace, where a model keeps what it has learnt about each
 * site.
 *
 * A site's notes are the lines under each heading that names it. A person may edit the file, so
 * whatever is not the line being added or removed stays as it is. Safe on any thread, and between
 * processes. What comes back was written by a model that read pages: mark it as untrusted. */
#pragma once
#include "base/error.h"

#define NOTES_FILE "page-notes.md"

enum { NOTE_CHARS_MAX = 1000, SITE_NOTES_CHARS_MAX = 8000 };

/* The name under which the notes for `url` are kept: its host without "www.", and its port unless
 * that is the default. NULL when it is not an http(s) URL. */
char *site_notes_site(const char *url);

/* That site's notes, redacted, and cut at SITE_NOTES_CHARS_MAX; "" when there are none. Fails as
 * text_file_read does, or with E_POLICY_DENIED for a link that leaves the workspace. */
char *site_notes_read(const char *workspace, const char *url, GError **error);

/* Drops the site's one line that holds `removed`, and appends `added` as one line, unless it is
 * there already. Either may be NULL. On failure (E_BAD_ARG, E_LIMIT, E_IO) nothing has changed. */
bool site_notes_change(const char *workspace, const char *url, const char *removed,
                       const char *added, GError **error);
