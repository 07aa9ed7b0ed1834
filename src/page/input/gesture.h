/* gesture.h: the steps that clicks, hovers and drags share. */
#pragma once
#include "page/input/aim.h"

/* One event of the mouse, with action->modifiers. The first does not wait for the page. */
void gesture_begin_mouse(Action *action, const char *type, Point point, const char *button,
                         int count);
bool gesture_send_mouse(Action *action, const char *type, Point point, const char *button,
                        int count, GError **error);

bool gesture_send_wheel(Action *action, Point at, Point by, GError **error);

/* Whether the tab emulates a touch screen. */
bool gesture_is_touch(Action *action);

/* `type` is touchStart, touchMove, touchEnd or touchCancel. */
bool gesture_send_touch(Action *action, const char *type, Point point, GError **error);

/* Finds the point on action->target, or takes `at`. The action is armed first, so that what
 * scrolling starts is waited for. */
bool gesture_aim(Action *action, const Point *at, AimFlags flags, Point *point, GError **error);

void gesture_headline(Action *action, const char *verb, const Point *at);

typedef enum {
    PRESS_HIT,
    PRESS_SLIPPED, /* it hit, but the target moved away before the release */
    PRESS_LOST,    /* the same, of a control that only a click works */
    PRESS_SWALLOWED,
    PRESS_UNSEEN,
    PRESS_FAILED
} Press;

/* What the page saw of the press that was just sent. */
Press gesture_confirm(Action *action, GError **error);
