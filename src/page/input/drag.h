/* drag.h: pressing, moving and letting go, with the mouse or with a finger. */
#pragma once
#include "page/input/action.h"

typedef enum { DROP_ON, DROP_BEFORE, DROP_AFTER } DropPlace;

typedef struct {
    const Point *from;  /* or NULL, for action->target */
    TargetQuery to;     /* if it is not given, the drag ends at the last point of `path` */
    const GArray *path; /* of Point: where it passes on its way */
    DropPlace place;
    int steps; /* moves from one point to the next */
    int hold_ms;
} Drag;

/* A destination that is not there yet is looked for again once the drag has begun. A drag that the
 * page makes native is carried through as one, so both kinds of page get trusted events. */
bool drag_perform(Action *action, Drag drag, GError **error);

/* Points written as "10,20 30,40"; NULL with E_BAD_ARG for anything else. Pure. */
GArray *drag_parse_path(const char *text, GError **error);
