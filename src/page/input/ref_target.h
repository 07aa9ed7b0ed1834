/* ref_target.h: from a ref to the element that draws its control now. */
#pragma once
#include "page/input/target.h"

/* Fails with E_ELEMENT_NOT_FOUND, naming the likely successors, when the control has gone or it
 * cannot be told which it is. */
Target *ref_target_resolve(Page *page, const char *text, Deadline deadline, GError **error);

/* False with E_ELEMENT_NOT_FOUND when the target's node has gone, or has another name or record. */
bool ref_target_check(Page *page, Target *target, Deadline deadline, GError **error);

/* Turns a target that was drawn anew by the input just sent into the one control that is like it.
 * False if there is no such. */
bool ref_target_follow(Page *page, Target *target, Deadline deadline);
