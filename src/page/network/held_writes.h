/* held_writes.h: a page whose writes the guard holds (browser/guard/guard.h). What waits for such a
 * request would wait for ever, so every wait for the page's events waits for the user first. */
#pragma once
#include "page/part.h"

/* Waits for the user's answers about the writes that are held. In place until the page is left.
 * It returns ERROR_NONE, or the code with which the rest of the call's waits end at once. */
typedef ErrorCode (*HeldHandler)(void *data);
void held_writes_set_handler(Page *page, HeldHandler handler, void *data);

extern const PagePart held_writes_part;

/* What a service worker passes on is not seen by the guard, so from now on the tab's requests go
 * round it. */
void held_writes_skip_service_workers(Page *page);

/* Takes the writes that never left out of the network's reports, where they would read as failed
 * or as perhaps received. */
void held_writes_hide_stopped(Page *page);

/* Waits for what the writes that were just let go bring about. */
void held_writes_settle(Page *page, Deadline deadline);
