#include "page/input/strip.h"

#include <math.h>

#include "page/input/gesture.h"

enum {
    MOST_MOVES = 300,
    SWIPE_STEPS = 4,
    REST_MS = 350, /* a finger that rests so long before it lifts gives the strip no momentum */
};

/* A wheel has no sideways turn on most mice, so a strip of tabs may take only the other. */
typedef enum { BY_WHEEL, BY_CROSSED_WHEEL, BY_ARROW, BY_SWIPE, BY_NOTHING } Way;

static bool turn_wheel(Action *action, Point at, Point by, GError **error)
{
    return gesture_send_mouse(action, "mouseMoved", at, "none", 0, error) &&
           gesture_send_wheel(action, at, by, error);
}

static bool swipe(Action *action, Point from, Point by, GError **error)
{
    Point to = {from.x - by.x, from.y - by.y};
    bool sent = gesture_send_touch(action, "touchStart", from, error);
    for (int step = 1; step < SWIPE_STEPS && sent; step++) {
        double share = 0.98 * step / (SWIPE_STEPS - 1);
        sent = gesture_send_touch(action, "touchMove",
                                  (Point){from.x - by.x * share, from.y - by.y * share}, error);
    }
    sent = sent && deadline_sleep(action->deadline, REST_MS, "the swipe", error) &&
           gesture_send_touch(action, "touchMove", to, error);
    return gesture_send_touch(action, sent ? "touchEnd" : "touchCancel", to, sent ? error : NULL) &&
           sent;
}

static bool move(Action *action, Document *document, Way way, const json_t *strip, Point by,
                 GError **error)
{
    Mapping mapping;
    if (!document_mapping(action->page, document, &mapping, action->deadline, error))
        return false;
    Point at = mapping_point(mapping, json_object_get(strip, way == BY_ARROW ? "arrow" : "middle"));
    if (way == BY_SWIPE) {
        json_auto_t *ready =
            document_call(action->page, document, "awaitSwipe", NULL, action->deadline, error);
        return ready && swipe(action, at, by, error);
    }
    if (way != BY_ARROW)
        return turn_wheel(action, at,
                          way == BY_WHEEL
                              ? (Point){CLAMP(by.x, -WIDEST_WHEEL_PX, WIDEST_WHEEL_PX), by.y}
                              : (Point){0, by.x},
                          error);
    gesture_begin_mouse(action, "mouseMoved", at, "none", 0);
    gesture_begin_mouse(action, "mousePressed", at, "left", 1);
    return gesture_send_mouse(action, "mouseReleased", at, "left", 1, error);
}

bool strip_move_to(Action *action, const Target *target, GError **error)
{
    Way way = BY_WHEEL;
    Point last = {NAN, NAN};
    double gain = 1;
    /* Like scrolling, a wheel or a swipe is not yet input. A press on an arrow is, and is told of.
     */
    InputState input = action->input;
    bool has_pressed = false;
    for (int moves = 0; moves < MOST_MOVES; moves++) {
        json_auto_t *strip =
            document_call(action->page, target->document, "findStrip",
                          json_pack("{s:i,s:b}", "id", target->binding.id, "moved", moves > 0),
                          action->deadline, error);
        if (!json_is_object(strip))
            return strip != NULL;
        Point left = {json_get_number(strip, "dx", 0), json_get_number(strip, "dy", 0)};
        if (fabs(left.x - last.x) < 1 && fabs(left.y - last.y) < 1)
            way++;
        else if (left.x * last.x + left.y * last.y < 0)
            gain /= 2;
        way += way == BY_CROSSED_WHEEL && left.x == 0;
        way += way == BY_ARROW && !json_object_get(strip, "arrow");
        if (way == BY_NOTHING || gain < 0.01)
            break;
        last = left;
        if (!move(action, target->document, way, strip, (Point){left.x * gain, left.y * gain},
                  error))
            return false;
        if (way == BY_ARROW && !has_pressed)
            g_string_append(action->pending, "\n(its strip was moved by its arrow)");
        has_pressed |= way == BY_ARROW;
        action->input = has_pressed ? INPUT_ARRIVED : input;
    }
    return true;
}
