/* console.h: a tab's console messages and uncaught errors, in a ring. */
#pragma once
#include "page/part.h"
#include "page/source/places.h"

enum { CONSOLE_RING = 500 };

/* The newest `limit` entries, oldest first, as {source, level, text, at, url?, lineNumber?, stack?,
 * earlier?}. `stack` is as in page/source/stack.h, and `earlier` marks one from before the main
 * frame's document. `least_level` is "error", "warning", or NULL for all. */
json_t *console_entries(Page *page, guint limit, const char *least_level, Deadline deadline);

/* Appends `LEVEL "text"`, with the URL that failed to load; and with `places`, where it came from,
 * which also becomes the entry's `place`. */
void console_describe(json_t *entry, const char *page_url, Places *places, glong most_chars,
                      GString *out);

/* How many entries there have been; and a line for each of the first `most` after that count. */
guint console_count(Page *page);
void console_list_since(Page *page, guint count, guint most, GString *out);

extern const PagePart console_part;

/* The caller holds the page's lock. */
typedef struct ConsoleLog ConsoleLog;
void console_add_dialog(ConsoleLog *log, const char *type, const char *message);
