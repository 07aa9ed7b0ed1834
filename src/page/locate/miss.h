/* miss.h: what to tell of a selector that matches nothing, so that the next try needs no look. */
#pragma once
#include "page/document.h"

/* Appends which of its parts is the first to find nothing, and a line for each element that comes
 * nearest to that part. Says whether there was any. */
bool miss_describe(Page *page, const char *selector, GString *out, Deadline deadline);
