/* attach.h: making a Page of a tab, with all of its parts, and ending it. */
#pragma once
#include "page/page.h"

/* Attaches to the tab and starts following it, without waiting for the page itself to answer.
 * Holds `browser` and `settings`; `refs.data` must outlive the page. */
Page *page_attach(Browser *browser, const char *target_id, const Settings *settings, RefSource refs,
                  Deadline deadline, GError **error);

/* Detaches, which undoes every override. The tab stays open. */
void page_free(Page *page);
