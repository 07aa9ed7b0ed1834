/* redraw.h: following controls when a page draws them again, or gives their nodes to other records.
 */
#pragma once
#include "page/view/lines.h"

/* Finds each element of `before` in `after`, by its role, name, place and record. Its ref goes
 * along, and `before` is given its new node, so that the two views differ only in what a person
 * would see change. Where that cannot be told, the ref stays behind, and fails when it is used. */
void redraw_follow(Page *page, View *before, View *after, Deadline deadline);
