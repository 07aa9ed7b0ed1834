/* geometry.h: points, and how a frame's coordinates map to those of the frame around it. Pure. */
#pragma once
#include "base/json.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    Point corner, size;
} Box;

/* Takes x, y to a*x + c*y + origin.x, b*x + d*y + origin.y, each divided by
 * g*x + h*y + 1. Only perspective makes g or h other than 0. */
typedef struct {
    Point origin;
    double a, b, c, d, g, h;
} Mapping;

#define MAPPING_NONE ((Mapping){.a = 1, .d = 1})

/* From the probe's FrameOrigin. */
Mapping mapping_of_frame(const json_t *origin);

/* `inner`, then `outer`. */
Mapping mapping_compose(Mapping outer, Mapping inner);

Point mapping_apply(Mapping mapping, Point point);
Point mapping_undo(Mapping mapping, Point point);

/* Where the probe's Point goes. */
Point mapping_point(Mapping mapping, const json_t *point);

/* The upright box around where the probe's Box goes. */
Box mapping_box(Mapping mapping, const json_t *box);
