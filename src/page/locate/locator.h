/* locator.h: a selector, brought to the document that its last stages are for. */
#pragma once
#include "page/document.h"

typedef struct {
    Document *document; /* NULL unless a ref or a frame leads there: then it is the main one */
    json_t *stages;     /* for the probe; NULL when a frame on the way is not there */
} Locator;

static inline void locator_clear(Locator *locator)
{
    g_clear_pointer(&locator->stages, json_decref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Locator, locator_clear)

/* Parses `selector`, looks up its refs, and enters its frames as they are now. */
bool locator_open(Locator *locator, Page *page, const char *selector, Deadline deadline,
                  GError **error);

/* Finds just what Playwright would, and reads it, in one trip to the page: the probe's `locate`,
 * whose `request` is taken. `locator->document` is then the one that answered, if any did. */
json_t *locator_read(Locator *locator, Page *page, json_t *request, Deadline deadline,
                     GError **error);

/* A selector for that element alone, while it is in the page. */
char *locator_pin(const Document *document, int id);
