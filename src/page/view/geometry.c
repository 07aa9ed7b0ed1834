#include "page/view/geometry.h"

#include <math.h>

Mapping mapping_of_frame(const json_t *origin)
{
    Mapping mapping = MAPPING_NONE;
    (void)json_unpack((json_t *)origin, "{s:F,s:F,s:[FFFF],s?[FF]}", "x", &mapping.origin.x, "y",
                      &mapping.origin.y, "axes", &mapping.a, &mapping.b, &mapping.c, &mapping.d,
                      "depth", &mapping.g, &mapping.h);
    return mapping;
}

/* What would divide by zero lies on the horizon, where nothing is drawn. */
static double divide(double value, double by)
{
    return fabs(by) < 1e-9 ? 0 : value / by;
}

/* The product of the mapping's matrix and the column x, y, w; without its last row. */
static Point multiply(Mapping m, double x, double y, double w, double by)
{
    return (Point){divide(m.a * x + m.c * y + m.origin.x * w, by),
                   divide(m.b * x + m.d * y + m.origin.y * w, by)};
}

Point mapping_apply(Mapping m, Point point)
{
    return multiply(m, point.x, point.y, 1, m.g * point.x + m.h * point.y + 1);
}

Mapping mapping_compose(Mapping outer, Mapping inner)
{
    double w = outer.g * inner.origin.x + outer.h * inner.origin.y + 1;
    Point across = multiply(outer, inner.a, inner.b, inner.g, w),
          down = multiply(outer, inner.c, inner.d, inner.h, w);
    return (Mapping){mapping_apply(outer, inner.origin),
                     across.x,
                     across.y,
                     down.x,
                     down.y,
                     divide(outer.g * inner.a + outer.h * inner.b + inner.g, w),
                     divide(outer.g * inner.c + outer.h * inner.d + inner.h, w)};
}

Point mapping_undo(Mapping m, Point point)
{
    double a = m.a - m.g * point.x, b = m.b - m.g * point.y, c = m.c - m.h * point.x,
           d = m.d - m.h * point.y, x = point.x - m.origin.x, y = point.y - m.origin.y;
    return (Point){divide(d * x - c * y, a * d - b * c), divide(a * y - b * x, a * d - b * c)};
}

Point mapping_point(Mapping m, const json_t *point)
{
    return mapping_apply(m,
                         (Point){json_get_number(point, "x", 0), json_get_number(point, "y", 0)});
}

Box mapping_box(Mapping m, const json_t *box)
{
    double x = json_get_number(box, "x", 0), y = json_get_number(box, "y", 0),
           width = json_get_number(box, "width", 0), height = json_get_number(box, "height", 0);
    Point least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        Point at =
            mapping_apply(m, (Point){corner & 1 ? x + width : x, corner & 2 ? y + height : y});
        least = (Point){MIN(least.x, at.x), MIN(least.y, at.y)};
        most = (Point){MAX(most.x, at.x), MAX(most.y, at.y)};
    }
    return (Box){least, {most.x - least.x, most.y - least.y}};
}
