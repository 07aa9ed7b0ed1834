#include "page/view/geometry.h"

#include <math.h>

Mapping mapping_of_frame(const json_t *origin)
{
    Mapping mapping = MAPPING_NONE;
    (void)json_unpack((json_t *)origin, "{s:F,s:F,s:[FFFF]}", "x", &mapping.origin.x, "y",
                      &mapping.origin.y, "axes", &mapping.a, &mapping.b, &mapping.c, &mapping.d);
    return mapping;
}

Point mapping_apply(Mapping m, Point point)
{
    return (Point){m.origin.x + m.a * point.x + m.c * point.y,
                   m.origin.y + m.b * point.x + m.d * point.y};
}

Mapping mapping_compose(Mapping outer, Mapping inner)
{
    Mapping turn = outer;
    turn.origin = (Point){0};
    Point across = mapping_apply(turn, (Point){inner.a, inner.b}),
          down = mapping_apply(turn, (Point){inner.c, inner.d});
    return (Mapping){mapping_apply(outer, inner.origin), across.x, across.y, down.x, down.y};
}

Point mapping_undo(Mapping m, Point point)
{
    double area = m.a * m.d - m.b * m.c, x = point.x - m.origin.x, y = point.y - m.origin.y;
    return fabs(area) < 1e-9 ? (Point){0}
                             : (Point){(m.d * x - m.c * y) / area, (m.a * y - m.b * x) / area};
}

Box mapping_box(Mapping m, const json_t *box)
{
    double width = json_get_number(box, "width", 0), height = json_get_number(box, "height", 0);
    Point centre = mapping_apply(m, (Point){json_get_number(box, "x", 0) + width / 2,
                                            json_get_number(box, "y", 0) + height / 2});
    Point size = {fabs(m.a) * width + fabs(m.c) * height, fabs(m.b) * width + fabs(m.d) * height};
    return (Box){{centre.x - size.x / 2, centre.y - size.y / 2}, size};
}
