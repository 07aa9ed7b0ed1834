/* element_list.h: a view as data, with each element's place on the screen, for the page_* tools. */
#pragma once
#include "page/view/view.h"

/* {language, text, elements: [{ref, role, label, selector, x, y, width, height, center, ...}]}.
 * `x` and `y` are the top left corner in the main frame's viewport. States such as `value` and
 * `checked` are there when they apply. The lines of `view` count as shown afterwards. */
json_t *element_list_read(Page *page, View *view, Deadline deadline, GError **error);
