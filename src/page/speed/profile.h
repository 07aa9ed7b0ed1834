/* profile.h: sampling what a tab's scripts do, from one call to a later one. */
#pragma once
#include "page/part.h"
#include "page/source/places.h"

/* It replaces one that is running, and ends by itself at the first call after five minutes. With
 * `traces`, the browser records all that DevTools' Performance panel shows too. */
bool profile_start(Page *page, bool traces, Deadline deadline, GError **error);

/* Whether one is running that traces. */
bool profile_is_tracing(Page *page);

/* Ends it. Returns the slowest functions as [{name, place, ms}], where each has the time of the
 * libraries and built-ins that it called; or NULL if none was running. */
json_t *profile_stop(Page *page, Places *places, Deadline deadline);

/* Ends the browser's recording, and writes it, redacted, as path_write_new does. */
char *profile_save_trace(Page *page, const char *dir, const char *name, Deadline deadline,
                         GError **error);

extern const PagePart profile_part;
