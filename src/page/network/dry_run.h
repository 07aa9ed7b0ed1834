/* dry_run.h: the page's own half of `writes: deny`. Interception ends with the daemon, and misses
 * what a closing tab sends; the hook that this switches on (page_world/dry_run.js) stays with the
 * document. */
#pragma once
#include "page/part.h"

/* Switches it on or off in every frame, and in the documents to come. */
void dry_run_set(Page *page, bool dry);

/* Switches it off, in a page that may be NULL. */
void dry_run_lift(Page *page);

extern const PagePart dry_run_part;
