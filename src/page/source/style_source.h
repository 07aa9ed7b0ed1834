/* style_source.h: the style rules behind one property of an element. */
#pragma once
#include "page/input/target.h"
#include "page/source/places.h"

/* {property, computed?, rules: [{selector, declaration, place, inherited, valid}]}, strongest
 * first. What the element inherits is listed only when it has no rule of its own. */
json_t *style_source_read(Page *page, const Target *target, const char *property, Places *places,
                          Deadline deadline, GError **error);
