/* loading.h: follows the navigations of a tab's frames. */
#pragma once
#include "page/internal.h"

/* The longest that a navigation is waited for. */
enum { NAVIGATION_TIMEOUT_MS = 30000 };

extern const PagePart loading_part;

/* The caller of these two holds the page's lock. */
void loading_abort(Loading *loading);
bool loading_has_frames_since(const Loading *loading, gint64 since_us);

/* The counters and the phase as they are now. Its pointers are NULL. */
Loading loading_now(Page *page);

/* Whether the main frame is between documents, or about to be. */
bool loading_is_leaving(Page *page);

/* Whether it is still loading, or fetching code or data, and so may yet draw more. */
bool loading_is_at_work(Page *page);

/* Waits until the main frame has its document and is at least as far as `phase`, which is
 * LOAD_PARSING, LOAD_RESOURCES or LOAD_DONE. */
bool loading_wait(Page *page, LoadPhase phase, Deadline deadline, GError **error);

/* Why the latest navigation failed, or NULL. */
char *loading_error(Page *page);

/* Adds `targetId` to the probe's summary, and gives an error page the URL that was tried. */
void loading_complete_summary(Page *page, json_t *summary);
