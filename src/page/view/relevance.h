/* relevance.h: which of the probe's elements are worth a line and a ref. Pure. */
#pragma once
#include "page/view/lines.h"

bool relevance_is_cell(const json_t *fact);

/* For an element that is no control. A listener is often only the way to what the element holds,
 * which has refs of its own. `parent` is the line that it would stand under, or NULL. */
bool relevance_is_clickable(const json_t *fact, const Line *parent);

/* It groups other lines, and is left out when there are none. */
bool relevance_as_container(const json_t *fact);

/* It has a line whatever it holds. */
bool relevance_stands_alone(const json_t *fact);
