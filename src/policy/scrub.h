/* scrub.h: taking known values out of text, however a page or a reply has spelt them: as they are,
 * percent-encoded, or escaped for JSON, HTML or Markdown. Safe on any thread. */
#pragma once
#include <glib.h>

/* From now on, for the life of the process: a page may hold a value long after it was removed. */
void scrub_add(const char *value);

/* `text` with [secret] in their place; also for the start of one that an ellipsis cuts off. NULL
 * when there was none. */
char *scrub_text(const char *text);

/* Says that a value is a stored secret of `origin`. */
void scrub_note_origin(const char *value, const char *origin);

/* As scrub_text, for data that was read at `origin` and must stay true. A short secret, such as a
 * PIN, turns up in data by chance, so it is taken out only at its own origin, and never out of a
 * date. */
char *scrub_data(const char *text, const char *origin);
