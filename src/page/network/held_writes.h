/* held.h: a page whose writes the guard holds (browser/guard.h). What waits for such a request
 * would wait for ever, so every wait for the page's events lets the call decide on it. */
#pragma once
#include "page/page.h"

/* Decides on every write that is held. It may wait for a person. In place until the page is left.
 * It returns ERROR_NONE, or the code with which the rest of the call's waits end at once. */
typedef ErrorCode (*HeldHandler)(void *data);
void held_set_handler(Page *page, HeldHandler handler, void *data);

/* For this folder, with the page's lock held. Runs the handler, without the lock, if it has work.
 */
bool held_attend(Page *page);

/* For page_leave, with the lock held. */
void held_forget_handler(Page *page);

/* Takes the writes that never left out of the network's reports, where they would read as failed
 * or as perhaps received. */
void held_hide_stopped(Page *page);

/* Waits for what the writes that were just let go bring about. */
void held_settle(Page *page, Deadline deadline);
