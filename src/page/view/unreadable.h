/* unreadable.h: what every way of reading a page says of content that is only pixels. */
#pragma once
#include "page/document.h"

#define UNREADABLE_PDF                                                                             \
    "(this is a PDF, whose text cannot be read here; download its URL, or take a screenshot)"
#define UNREADABLE_EMBEDDED_PDF                                                                    \
    "(an embedded PDF cannot be read here; download its URL, or take a screenshot)"
#define UNREADABLE_CANVAS "(what a canvas shows is only pixels; a screenshot reads it)"

/* The one of those that holds for a part of `document`, or NULL. `part` is the probe's Part, and is
 * taken; a NULL `document` is the main one. */
const char *unreadable_note(Page *page, Document *document, json_t *part, Deadline deadline);
