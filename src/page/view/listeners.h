/* listeners.h: installs the hook (probe/page_world/hook.js), and tells it which elements have
 * listeners. */
#pragma once
#include "page/document_list.h"

extern const PagePart hook_part;

/* In the user's browser, tells listeners.js of those that a new Document had before we attached. */
void listeners_catch_up(Page *page, Document *document, Deadline deadline);
