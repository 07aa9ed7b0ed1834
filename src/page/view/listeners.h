/* listeners.h: how the hook learns which elements have listeners. */
#pragma once
#include "page/document.h"

/* An expression for the hook's `listenersOf`. */
char *listeners_expression(Page *page);

/* In the user's browser, tells listeners.js of those that a new Document had before we attached. */
void listeners_catch_up(Page *page, Document *document, Deadline deadline);
