/* timeline_html.h: steps as one HTML file, which has no script and loads nothing. Pure. */
#pragma once
#include "base/json.h"

/* A step is {title, at, ms, failed, reply, url?, requests?, console?, approvals?, before?, after?,
 * target?}. `at` is in milliseconds of the wall clock; the three lists are text, a line to an item;
 * the pictures and the target's place are as picture.h gives them. All text is redacted here. */
GString *timeline_html(const char *task, const char *note, const json_t *steps);
