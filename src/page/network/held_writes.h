/* held_writes.h: a page whose writes the guard holds (browser/guard/guard.h). What waits for such a
 * request would wait for ever, so every wait for the page's events waits for the user first. */
#pragma once
#include "browser/guard/tab_writes.h"
#include "page/part.h"

/* `handler` waits for the user's answers about the writes of that `kind` that are held. It is in
 * place until the page is left. */
void held_writes_set_handler(Page *page, HeldKind kind, void (*handler)(void *data), void *data);

/* Lets the guard, if it watches the tab, know the page's main frame and hear who navigates it. */
void held_writes_join_guard(Page *page);

extern const PagePart held_writes_part;

/* What a service worker passes on is not seen by the guard, so from now on the tab's requests go
 * round it. */
void held_writes_skip_service_workers(Page *page);

/* Takes the writes that never left out of the network's reports, where they would read as failed
 * or as perhaps received. */
void held_writes_hide_stopped(Page *page);

/* Waits for what the writes that were just let go bring about. */
void held_writes_settle(Page *page, Deadline deadline);
