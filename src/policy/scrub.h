/* scrub.h: taking known values out of text, however a page or a reply has spelt them: as they are,
 * percent-encoded, or escaped for JSON, HTML or Markdown. Safe on any thread. */
#pragma once
#include <glib.h>

/* From now on, for the life of the process: a page may hold a value long after it was removed. */
void scrub_add(const char *value);

/* `text` with [secret] in their place; also for the start of one that an ellipsis cuts off. NULL
 * when there was none. */
char *scrub_text(const char *text);
