/* file_events.h: what a tab's events say about file choosers and downloads. */
#pragma once
#include "page/page.h"
#include "page/part.h"

/* Borrowed; for browser/downloads.h. */
Browser *file_events_browser(Page *page);

/* When the page last asked for a download that the browser has yet to announce; else 0. Asking
 * clears it. */
gint64 file_events_take_expected_us(Page *page);

/* If the tab shows a file and no page, as it does a PDF, starts a download of that. */
bool file_events_save_shown(Page *page, Deadline deadline);

/* From now until file_events_await_chooser, a chooser that opens is kept and not reported. */
void file_events_expect_chooser(Page *page);

/* The parameters of Page.fileChooserOpened, or NULL at the deadline. */
json_t *file_events_await_chooser(Page *page, Deadline deadline);

extern const PagePart file_events_part;

/* Its state in a Page. */
typedef struct {
    bool wants_chooser;
    json_t *chooser;
    gint64 expected_us;
    char answered[48]; /* id of a document's request that has a response, but no document yet */
    guint begun[16], begun_count; /* a ring of the hashes of the latest downloads' ids */
} Files;
