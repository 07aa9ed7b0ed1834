/* row_sets.h: finding the tables, grids and lists of a page. */
#pragma once
#include "page/input/target.h"

/* The sets of every frame, or of `within`, best first, each with its "document". With `like`, which
 * may be NULL, only those of that shape. */
json_t *row_sets_find(Page *page, const Target *within, const char *like, Deadline deadline,
                      GError **error);
