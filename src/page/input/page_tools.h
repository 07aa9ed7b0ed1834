/* page_tools.h: the tools that a page offers to agents (WebMCP). All that a page says of one is
 * untrusted, its claim to change nothing too. */
#pragma once
#include "page/input/action.h"

/* Appends lines about those of the main frame, if there are any. */
void page_tools_describe(Page *page, GString *out);

/* `input` is the text of a JSON object. E_BAD_ARG, before anything is sent, when there is no such
 * tool or `input` does not fit its schema. */
bool page_tools_call(Action *action, const char *name, const char *input, GError **error);

extern const PagePart page_tools_part;
