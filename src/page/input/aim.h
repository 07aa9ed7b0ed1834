/* aim.h: finding a point that really hits an element, through every frame around it. */
#pragma once
#include "page/input/pointer.h"

typedef enum {
    AIM_FORCE = 1 << 0,        /* take the element as it is */
    AIM_ANY_STATE = 1 << 1,    /* a disabled element will do */
    AIM_MAY_ACTIVATE = 1 << 2, /* for what the probe's `activate` must work, the point is NaN */
} AimFlags;

/* Waits until `target` is visible, enabled and still, scrolls it clear, and sets `point`. One that
 * shows only under the pointer has the pointer brought to it first. Each frame then swallows a
 * press that would land elsewhere, until its receipt is taken. */
bool aim_at_target(Action *action, Target *target, AimFlags flags, Point *point, GError **error);

/* Makes what lies at `point` the action's target. E_BAD_ARG outside the viewport. */
bool aim_at_point(Action *action, Point point, GError **error);
