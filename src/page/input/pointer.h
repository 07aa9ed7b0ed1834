/* pointer.h: actions with the mouse. Points are CSS pixels of the main frame's viewport. */
#pragma once
#include "page/input/action.h"
#include "page/view/geometry.h"

typedef struct {
    const char *button; /* "left", "right" or "middle" */
    int clicks;         /* 2 is a double click */
    int repeat;
    int hold_ms; /* between press and release */
    bool force;  /* skip the checks that the target is enabled, still and uncovered */
} Click;

/* These act on action->target, or on `at` when that is not NULL. They refuse with
 * E_CLICK_INTERCEPTED, and no input, when the target cannot be hit. */
bool pointer_click(Action *action, const Point *at, Click click, GError **error);
/* One plain click on another element of the target's document, as a step of a longer action. */
bool pointer_click_part(Action *action, const json_t *fact, GError **error);

/* A literal action is aimed at the middle of its target. A control that lies there becomes the
 * target, so that consent and the reply name what is pressed. */
bool pointer_take_middle(Action *action, GError **error);

bool pointer_hover(Action *action, const Point *at, bool force, GError **error);

/* Scrolls the target's box, or the page. With no distance: a screenful, or the target into view. */
bool pointer_scroll(Action *action, double dx, double dy, GError **error);

/* Scrolls the target into view, even if it is a box that scrolls. */
bool pointer_reveal(Action *action, GError **error);

/* Outlines the target with DevTools' overlay. */
bool pointer_highlight(Action *action, GError **error);
