/* files.h: what a tab's events say about file choosers and downloads. */
#pragma once
#include "page/page.h"

/* Borrowed; for browser/downloads.h. */
Browser *files_browser(Page *page);

/* When the page last asked for a download that the browser has yet to announce; else 0. Asking
 * clears it. */
gint64 files_take_expected_us(Page *page);

/* If the tab shows a file and no page, as it does a PDF, starts a download of that. */
bool files_save_shown(Page *page, Deadline deadline);

/* From now until files_await_chooser, a chooser that opens is kept and not reported. */
void files_expect_chooser(Page *page);

/* The parameters of Page.fileChooserOpened, or NULL at the deadline. */
json_t *files_await_chooser(Page *page, Deadline deadline);

/* For page.c, which holds the page's lock for files_on_event. */
typedef struct {
    bool wants_chooser;
    json_t *chooser;
    gint64 expected_us;
    char answered[48]; /* id of a document's request that has a response, but no document yet */
} Files;
void files_follow(CdpSession session);
void files_on_event(Page *page, const char *method, json_t *params);
