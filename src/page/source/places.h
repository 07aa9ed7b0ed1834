/* places.h: from places in what a page runs (stack.h) to those in the files that its authors wrote.
 * Nothing is asked of the browser before the first place, and nothing stays switched on. A map is
 * fetched by the page's own rules, so only one that the page could read is read. */
#pragma once
#include "page/page.h"

typedef struct Places Places;

/* For one call, which holds the page. */
Places *places_new(Page *page, Deadline deadline);
void places_free(Places *places);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Places, places_free)

/* The first `most` places in `stack`, which may be NULL, as "src/cart.js:12:5" with " < " between.
 * Those in libraries are passed over unless `or_library` and there is no other. NULL for none. */
char *places_of_stack(Places *places, const char *stack, guint most, bool or_library);

/* The same for a Debugger.Location in `session`; NULL in a library. */
char *places_of_location(Places *places, CdpSession session, const json_t *location);

/* One place, counted from 0, of the file at `url`, whose map is at `map_url` if that is not empty.
 */
char *places_in_file(Places *places, const char *url, const char *map_url, int line, int column);
