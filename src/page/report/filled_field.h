/* filled_field.h: keeping what was filled out of a later report. */
#pragma once
#include "page/view/refs.h"

/* Counts the field's present content as known to the caller, and no other change. */
void filled_field_mark_seen(Page *page, const Binding *field, Deadline deadline);
