#include "page/input/drag.h"

#include <math.h>

#include "page/input/gesture.h"
#include "page/input/keyboard.h"

enum { MOST_POINTS = 200, NUDGE_PX = 3, NUDGES = 3 };

/* A drag that is under way. */
typedef struct {
    Action *action;
    bool touch;
    Point at;
    json_t *native; /* its data, once the browser has made it a drag of its own */
    Target *to;
} Stroke;

static void stroke_clear(Stroke *stroke)
{
    json_decref(stroke->native);
    target_free(stroke->to);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stroke, stroke_clear)

GArray *drag_parse_path(const char *text, GError **error)
{
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Point));
    static const char between[] = " ,;\t\n[]()";
    for (text += strspn(text, between); *text; text += strspn(text, between)) {
        char *middle, *end;
        Point point = {.x = g_ascii_strtod(text, &middle)};
        middle += strspn(middle, between);
        point.y = g_ascii_strtod(middle, &end);
        if (end == middle || !isfinite(point.x + point.y) || path->len == MOST_POINTS) {
            error_set(error, E_BAD_ARG,
                      "path is not valid; give up to %d points, as \"10,20 30,40\"", MOST_POINTS);
            return NULL;
        }
        g_array_append_val(path, point);
        text = end;
    }
    return g_steal_pointer(&path);
}

/* {x, y, width, height}: the point that is used, and the size of its element. */
static json_t *describe_end(Action *action, const Target *target, Point point)
{
    json_auto_t *boxes = target ? document_call(action->page, target->document, "measure",
                                                json_pack("{s:[i]}", "ids", target->binding.id),
                                                action->deadline, NULL)
                                : NULL;
    const json_t *box = json_array_get(boxes, 0);
    return json_pack("{s:o,s:o,s:o,s:o}", "x", json_rounded(point.x), "y", json_rounded(point.y),
                     "width", json_rounded(json_get_number(box, "width", 0)), "height",
                     json_rounded(json_get_number(box, "height", 0)));
}

static json_t *take_native_drag(Action *action)
{
    (void)cdp_sync(action->page->session.cdp, action->deadline, NULL);
    LOCK_SCOPE(&action->page->lock);
    return g_steal_pointer(&action->page->drag);
}

static bool send_native(Stroke *stroke, const char *type, GError **error)
{
    return action_send(stroke->action, "Input.dispatchDragEvent",
                       json_pack("{s:s,s:f,s:f,s:O,s:i}", "type", type, "x", stroke->at.x, "y",
                                 stroke->at.y, "data", stroke->native, "modifiers",
                                 (int)stroke->action->modifiers),
                       error);
}

static bool move_to(Stroke *stroke, Point point, GError **error)
{
    stroke->at = point;
    if (stroke->touch)
        return gesture_send_touch(stroke->action, "touchMove", point, error);
    if (stroke->native)
        return send_native(stroke, "dragOver", error);
    if (!gesture_send_mouse(stroke->action, "mouseMoved", point, "left", 0, error))
        return false;
    stroke->native = take_native_drag(stroke->action);
    return !stroke->native || send_native(stroke, "dragEnter", error);
}

static bool travel(Stroke *stroke, Point end, int steps, GError **error)
{
    Point start = stroke->at;
    for (int step = 1; step <= steps; step++) {
        double part = (double)step / steps;
        if (!move_to(
                stroke,
                (Point){start.x + (end.x - start.x) * part, start.y + (end.y - start.y) * part},
                error))
            return false;
    }
    return true;
}

/* Libraries and the browser start a drag only after a few pixels. */
static bool set_off(Stroke *stroke, Point towards, GError **error)
{
    Point start = stroke->at;
    double share =
        NUDGES * NUDGE_PX / MAX(hypot(towards.x - start.x, towards.y - start.y), NUDGES * NUDGE_PX);
    return travel(
        stroke,
        (Point){start.x + (towards.x - start.x) * share, start.y + (towards.y - start.y) * share},
        NUDGES, error);
}

/* A sortable list gives way when the pointer passes an item's middle, so a drop never stops just
 * there. */
static Point drop_point(Stroke *stroke, Point start, Point middle, DropPlace place)
{
    json_auto_t *size = describe_end(stroke->action, stroke->to, middle);
    bool down = fabs(middle.y - start.y) >= fabs(middle.x - start.x);
    double side = json_get_number(size, down ? "height" : "width", 0);
    double way = copysign(1, down ? middle.y - start.y : middle.x - start.x);
    double shift = place == DROP_ON       ? way * MIN(2, side / 8)
                   : place == DROP_BEFORE ? -0.35 * side
                                          : 0.35 * side;
    return (Point){middle.x + !down * shift, middle.y + down * shift};
}

static bool find_destination(Stroke *stroke, TargetQuery query, Deadline patience, GError **error)
{
    stroke->to =
        target_resolve(stroke->action->page, query, patience, stroke->action->deadline, error);
    return stroke->to != NULL;
}

/* The button is down on entry. `towards` is the first place that it makes for. */
static bool carry(Stroke *stroke, Drag drag, Point towards, GError **error)
{
    Action *action = stroke->action;
    Point start = stroke->at, end;
    if (!deadline_sleep(action->deadline, drag.hold_ms, "the press", error) ||
        !set_off(stroke, towards, error))
        return false;
    for (guint i = 0; i < drag.path->len; i++)
        if (!travel(stroke, g_array_index(drag.path, Point, i), drag.steps, error))
            return false;
    if (target_is_given(drag.to)) {
        Deadline patience =
            deadline_within(action->deadline, action->page->settings->action_timeout_ms);
        /* What was out of view is scrolled to now, as a person would with the button held. */
        if ((!stroke->to && !find_destination(stroke, drag.to, patience, error)) ||
            !aim_at_target(action, stroke->to, AIM_FORCE, &end, error) ||
            !travel(stroke, drop_point(stroke, start, end, drag.place), drag.steps, error))
            return false;
    }
    return move_to(stroke, stroke->at, error) &&
           (!stroke->native || send_native(stroke, "drop", error));
}

static bool press(Stroke *stroke, GError **error)
{
    Action *action = stroke->action;
    if (!stroke->touch)
        gesture_begin_mouse(action, "mouseMoved", stroke->at, "none", 0);
    bool sent = stroke->touch
                    ? gesture_send_touch(action, "touchStart", stroke->at, error)
                    : gesture_send_mouse(action, "mousePressed", stroke->at, "left", 1, error);
    Press seen = sent ? gesture_confirm(action, error) : PRESS_FAILED;
    if (seen == PRESS_HIT)
        action->input = INPUT_ARRIVED;
    else if (seen != PRESS_FAILED)
        error_set(error, E_CLICK_INTERCEPTED, "the press did not reach %s; look, and try again",
                  action->target->label);
    return seen == PRESS_HIT;
}

static void give_up(Stroke *stroke, Point start)
{
    if (stroke->native && !send_native(stroke, "dragCancel", NULL))
        cdp_send(stroke->action->page->session, "Input.cancelDragging", NULL);
    if (stroke->touch)
        (void)gesture_send_touch(stroke->action, "touchCancel", start, NULL);
    else
        gesture_begin_mouse(stroke->action, "mouseReleased", start, "left", 1);
}

static bool let_go(Stroke *stroke, DropPlace place, GError **error)
{
    static const char *const words[] = {
        [DROP_ON] = "to", [DROP_BEFORE] = "before", [DROP_AFTER] = "after"};
    Action *action = stroke->action;
    if (stroke->to)
        g_string_append_printf(action->headline, " %s %s", words[place], stroke->to->label);
    else
        g_string_append_printf(action->headline, " to %.0f,%.0f", stroke->at.x, stroke->at.y);
    json_object_set_new(action->result, "to", describe_end(action, stroke->to, stroke->at));
    if (stroke->touch ? !gesture_send_touch(action, "touchEnd", stroke->at, error)
                      : !gesture_send_mouse(action, "mouseReleased", stroke->at, "left", 1, error))
        return false;
    json_auto_t *receipt = action_receipt(action, (stroke->to ?: action->target)->document, error);
    bool dropped = json_get_bool(receipt, "dropped", false);
    json_t *types = json_array(), *item;
    size_t i;
    json_array_foreach (json_object_get(stroke->native, "items"), i, item)
        json_array_append(types, json_object_get(item, "mimeType"));
    json_object_update_new(action->result,
                           json_pack("{s:o,s:b}", "types", types, "dropped", dropped));
    if (stroke->native && !dropped)
        g_string_append(action->headline, ", which did not accept the drop");
    return receipt != NULL;
}

/* What is hidden may show itself once a drag has begun, so a name that is not found is no failure
 * yet. */
static bool look_ahead(Stroke *stroke, Drag drag, Point *towards, GError **error)
{
    Action *action = stroke->action;
    g_autoptr(GError) cause = NULL;
    if (find_destination(stroke, drag.to, deadline_within(action->deadline, 0), &cause))
        return aim_at_target(action, stroke->to, AIM_ANY_STATE, towards, error);
    return (error_code(cause) == E_ELEMENT_NOT_FOUND && !drag.to.ref) ||
           error_pass(error, g_steal_pointer(&cause));
}

bool drag_perform(Action *action, Drag drag, GError **error)
{
    g_auto(Stroke) stroke = {action, gesture_is_touch(action)};
    Point start, towards = {1e6, 1e6};
    if ((target_is_given(drag.to) && !look_ahead(&stroke, drag, &towards, error)) ||
        !gesture_aim(action, drag.from, 0, &start, error))
        return false;
    if (drag.path->len)
        towards = g_array_index(drag.path, Point, 0);
    gesture_headline(action, stroke.touch ? "swiped" : "dragged", drag.from);
    json_object_del(action->result, "x");
    json_object_del(action->result, "y");
    json_object_set_new(action->result, "from", describe_end(action, action->target, start));
    json_object_set_new(action->result, "steps", json_integer(drag.steps));

    CdpSession session = action->page->session;
    json_decref(take_native_drag(action));
    cdp_send(session, "Input.setInterceptDrags", json_pack("{s:b}", "enabled", true));
    stroke.at = start;
    keyboard_hold(action, action->modifiers, true);
    bool carried = press(&stroke, error) && carry(&stroke, drag, towards, error);
    cdp_send(session, "Input.setInterceptDrags", json_pack("{s:b}", "enabled", false));
    if (!carried) {
        give_up(&stroke, start);
        g_string_append(action->headline, ", and put it back");
    }
    bool done = carried && let_go(&stroke, drag.place, error);
    keyboard_hold(action, action->modifiers, false);
    return done && action_settle(action, error);
}
