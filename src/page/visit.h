/* visit.h: letting other calls look at a page while the call that has entered it waits. */
#pragma once
#include "page/page.h"

typedef struct PageVisit PageVisit;

/* Sets aside what the call has left in the page, and keeps alive all that it may point to. NULL
 * when no call is in the page. */
PageVisit *page_visit_suspend(Page *page);

/* Puts that back, and frees `visit`. */
void page_visit_resume(PageVisit *visit);
