/* stack.h: DevTools' stacks as text that can be kept, a place to a line. A place is
 * "URL:LINE:COLUMN", counted from 1, as in an Error's own stack. Pure. */
#pragma once
#include "base/json.h"

/* How many of the innermost frames the browser is asked for. */
enum { STACK_FRAMES = 16 };

/* From a Runtime.StackTrace, or from anything that has one place's members. Frames that are not of
 * the web, as ours, are left out. NULL when there is none. */
char *stack_text(const json_t *trace);
