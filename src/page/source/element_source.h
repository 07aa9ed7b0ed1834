/* element_source.h: where an element, and what it does, were written. */
#pragma once
#include "page/input/target.h"
#include "page/source/places.h"

/* {component?, place?, listeners: [{type, place, levels}]}. The first two need a development build
 * of React, Vue or Svelte. `levels` is 0 for the element's own listeners, 1 for its parent's, and
 * so on; those in libraries are left out. */
json_t *element_source_read(Page *page, const Target *target, Places *places, Deadline deadline,
                            GError **error);
