/* strip.h: moving a strip of tabs, a wheel or a list that hides its overflow, as a person would. */
#pragma once
#include "page/input/action.h"

/* Tries the wheel, the strip's arrows and a swipe, until `target` is in the strip's window. It is
 * no failure if none of them brings it there. */
bool strip_move_to(Action *action, const Target *target, GError **error);
