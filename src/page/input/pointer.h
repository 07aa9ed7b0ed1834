/* pointer.h: actions with the mouse. Points are CSS pixels of the main frame's viewport. */
#pragma once
#include "page/input/action.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    const char *button; /* "left", "right" or "middle" */
    int clicks;         /* 2 is a double click */
    int repeat;
    bool force; /* skip the checks that the target is enabled, still and uncovered */
} Click;

/* These act on action->target, or on `at` when that is not NULL. They refuse with
 * E_CLICK_INTERCEPTED, and no input, when the target cannot be hit. */
bool pointer_click(Action *action, const Point *at, Click click, GError **error);
bool pointer_hover(Action *action, const Point *at, bool force, GError **error);

/* Drags from the target (or `from`) to `to` (or `to_point`). A drag that the page makes native is
 * carried through as one, so both kinds of page get trusted events. */
bool pointer_drag(Action *action, const Point *from, Target *to, const Point *to_point, int steps,
                  GError **error);

/* Scrolls the target's box, or the page. With no distance: a screenful, or the target into view. */
bool pointer_scroll(Action *action, double dx, double dy, GError **error);

/* Outlines the target with DevTools' overlay. */
bool pointer_highlight(Action *action, GError **error);

/* Carries a point of `document`'s viewport, with its scale, into the main frame's. */
bool pointer_to_main(Page *page, Document *document, Point *point, double *scale, Deadline deadline,
                     GError **error);
