/* call_titles.h: the one-line titles that a host shows for a call, such as `Click "Save"`. */
#pragma once
#include "dispatch/tool.h"

/* The row's titles, spelt out for a host that must choose one without asking us:
 *   [{when: {action: "click"}, title: "Click \"{name}\""}, ...]
 * The title is that of the first whose `when` the arguments match and whose {slots} they all fill.
 * The last is the row's own title, which fits any call. */
json_t *call_titles_list(const Tool *tool);
