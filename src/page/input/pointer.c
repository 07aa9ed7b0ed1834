#include "page/input/pointer.h"

#include <math.h>

#include "page/input/aim.h"
#include "page/input/user_activity.h"

enum { MOST_MISSES = 3 };

static json_t *mouse_event(const char *type, Point point, const char *button, int count)
{
    int held = g_str_equal(button, "left")     ? 1
               : g_str_equal(button, "right")  ? 2
               : g_str_equal(button, "middle") ? 4
                                               : 0;
    return json_pack("{s:s,s:f,s:f,s:s,s:i,s:i}", "type", type, "x", point.x, "y", point.y,
                     "button", button, "buttons", g_str_equal(type, "mouseReleased") ? 0 : held,
                     "clickCount", count);
}

static void begin_mouse(Action *action, const char *type, Point point, const char *button,
                        int count)
{
    cdp_send(action->page->session, "Input.dispatchMouseEvent",
             person_note_input(action->page, mouse_event(type, point, button, count)));
}

static bool send_mouse(Action *action, const char *type, Point point, const char *button, int count,
                       GError **error)
{
    return action_send(action, "Input.dispatchMouseEvent", mouse_event(type, point, button, count),
                       error);
}

static void store_point(Action *action, Point point)
{
    json_object_set_new(action->result, "x", json_rounded(point.x));
    json_object_set_new(action->result, "y", json_rounded(point.y));
}

/* Arming may have waited for a person's approval, which was for what lay at the point then. */
static bool aim_again(Action *action, Point point, GError **error)
{
    guint document = action->target->binding.document;
    int id = action->target->binding.id;
    return aim_at_point(action, point, error) &&
           ((action->target->binding.document == document && action->target->binding.id == id) ||
            error_set(error, E_CLICK_INTERCEPTED,
                      "%s has just come to lie at that point; look, then try again",
                      action->target->label));
}

/* Finds the point, with the action armed first so that what scrolling starts is waited for. */
static bool prepare(Action *action, const Point *at, AimFlags flags, Point *point, GError **error)
{
    if (at) {
        *point = *at;
        if (!aim_at_point(action, *at, error))
            return false;
    }
    bool armed = action->cause.document != NULL;
    if (!armed && !action_arm(action, action->target->document, TIMER_MS, error))
        return false;
    if (!armed && at && !aim_again(action, *at, error))
        return false;

    if (!at && !aim_at_target(action, action->target, flags, point, error))
        return false;
    store_point(action, *point);
    return deadline_check(action->deadline, "the target", error);
}

static void write_headline(Action *action, const char *verb, const Point *at)
{
    g_string_printf(action->headline, "%s ", verb);
    if (at)
        g_string_append_printf(action->headline, "at %.0f,%.0f on ", at->x, at->y);
    g_string_append(action->headline, action->target->label);
}

typedef enum { PRESS_HIT, PRESS_SWALLOWED, PRESS_UNSEEN, PRESS_FAILED } Press;

static Press confirm_press(Action *action, GError **error)
{
    Press press = PRESS_UNSEEN;
    for (Document *at = action->target->document; at && press == PRESS_UNSEEN; at = at->parent) {
        json_auto_t *receipt = action_receipt(action, at, error);
        if (!receipt)
            return PRESS_FAILED;
        if (json_is_null(receipt) || json_member_is(receipt, "pointer", "hit"))
            press = PRESS_HIT;
        else if (json_member_is(receipt, "pointer", "missed"))
            press = PRESS_SWALLOWED;
    }
    return press;
}

static bool click_once(Action *action, const Point *at, Click click, GError **error)
{
    InputState before = action->input;
    for (int misses = 0;; misses++) {
        Point point;
        if (!prepare(action, at, click.force ? AIM_FORCE : 0, &point, error))
            return false;
        if (!action->headline->len)
            write_headline(action,
                           click.clicks == 2                    ? "double-clicked"
                           : g_str_equal(click.button, "right") ? "right-clicked"
                                                                : "clicked",
                           at);
        begin_mouse(action, "mouseMoved", point, "none", 0);
        for (int count = 1; count <= click.clicks; count++) {
            begin_mouse(action, "mousePressed", point, click.button, count);
            if (!send_mouse(action, "mouseReleased", point, click.button, count, error))
                return false;
        }
        Press press = confirm_press(action, error);
        if (press == PRESS_HIT || (press == PRESS_UNSEEN && (click.force || at))) {
            action->input = INPUT_ARRIVED;
            return true;
        }
        if (press == PRESS_FAILED)
            return false;
        if (press == PRESS_UNSEEN)
            return error_set(
                error, E_CLICK_INTERCEPTED,
                "the click was sent, but %s was not seen to get it; look before clicking again",
                action->target->label);
        action->input = before;
        if (misses == MOST_MISSES)
            return error_set(
                error, E_CLICK_INTERCEPTED,
                "something takes the place of %s as the pointer arrives; hover over it and look",
                action->target->label);
    }
}

bool pointer_click(Action *action, const Point *at, Click click, GError **error)
{
    for (int done = 0; done < click.repeat; done++) {
        g_autoptr(GError) cause = NULL;
        if (done)
            action->patience =
                deadline_within(action->deadline, action->page->settings->action_timeout_ms);
        if (click_once(action, at, click, &cause))
            continue;
        if (done) {
            g_prefix_error(&cause, "after %d of %d clicks: ", done, click.repeat);
            g_string_append_printf(action->headline, " %d of %d times",
                                   done + (error_code(cause) == E_DIALOG_OPEN), click.repeat);
        }
        return error_pass(error, g_steal_pointer(&cause));
    }
    if (click.repeat > 1)
        g_string_append_printf(action->headline, " %d times", click.repeat);
    return action_settle(action, error);
}

bool pointer_hover(Action *action, const Point *at, bool force, GError **error)
{
    Point point;
    if (!prepare(action, at, AIM_ANY_STATE | (force ? AIM_FORCE : 0), &point, error))
        return false;
    write_headline(action, at ? "hovered" : "hovered over", at);
    if (!send_mouse(action, "mouseMoved", point, "none", 0, error))
        return false;
    json_auto_t *receipt = action_receipt(action, action->target->document, error);
    if (!receipt)
        return false;
    if (!json_is_null(receipt) && !json_get_bool(receipt, "moved", false) && !force && !at)
        return error_set(
            error, E_CLICK_INTERCEPTED,
            "the pointer was moved, but the page was not seen to notice; look, and try again");
    action->input = INPUT_ARRIVED;
    return action_settle(action, error);
}

bool pointer_to_main(Page *page, Document *document, Point *point, double *scale, Deadline deadline,
                     GError **error)
{
    for (*scale = 1; document->parent; document = document->parent) {
        json_auto_t *origin =
            document_call(page, document->parent, "frameOrigin",
                          json_pack("{s:i}", "id", document->owner), deadline, error);
        if (!origin)
            return false;
        double by = json_get_number(origin, "scale", 1);
        *point = (Point){json_get_number(origin, "x", 0) + point->x * by,
                         json_get_number(origin, "y", 0) + point->y * by};
        *scale *= by;
    }
    return true;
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

static bool send_drag(Action *action, const char *type, Point point, json_t *data, GError **error)
{
    return action_send(
        action, "Input.dispatchDragEvent",
        json_pack("{s:s,s:f,s:f,s:O}", "type", type, "x", point.x, "y", point.y, "data", data),
        error);
}

static void store_drop(Action *action, const json_t *native, bool dropped)
{
    json_t *types = json_array(), *item;
    size_t i;
    json_array_foreach (json_object_get(native, "items"), i, item)
        json_array_append(types, json_object_get(item, "mimeType"));
    json_object_set_new(action->result, "types", types);
    json_object_set_new(action->result, "dropped", json_boolean(dropped));
}

/* The button is down on entry. `native` is set if the browser turns the gesture into its own drag.
 */
static bool carry(Action *action, Point start, Target *to, Point *end, int steps, json_t **native,
                  GError **error)
{
    /* Libraries and the browser start a drag only after a few pixels. */
    for (int nudge = 3; nudge <= 9 && !*native; nudge += 3) {
        double length = MAX(hypot(end->x - start.x, end->y - start.y), 9);
        Point near = {start.x + (end->x - start.x) * nudge / length,
                      start.y + (end->y - start.y) * nudge / length};
        if (!send_mouse(action, "mouseMoved", near, "left", 0, error))
            return false;
        *native = take_native_drag(action);
    }
    /* A destination that was out of view is scrolled to now, as a person would with the button
     * held. */
    if (to && !aim_at_target(action, to, AIM_FORCE, end, error))
        return false;
    if (*native && !send_drag(action, "dragEnter", start, *native, error))
        return false;
    for (int step = 1; step <= steps + 1; step++) {
        double part = MIN((double)step / steps, 1);
        Point point = {start.x + (end->x - start.x) * part, start.y + (end->y - start.y) * part};
        if (*native ? !send_drag(action, "dragOver", point, *native, error)
                    : !send_mouse(action, "mouseMoved", point, "left", 0, error))
            return false;
        if (!*native && (*native = take_native_drag(action)) &&
            !send_drag(action, "dragEnter", point, *native, error))
            return false;
    }
    return !*native || send_drag(action, "drop", *end, *native, error);
}

bool pointer_drag(Action *action, const Point *from, Target *to, const Point *to_point, int steps,
                  GError **error)
{
    Point start, end = to_point ? *to_point : (Point){0};
    if ((to && !aim_at_target(action, to, AIM_ANY_STATE, &end, error)) ||
        !prepare(action, from, 0, &start, error))
        return false;
    write_headline(action, "dragged", from);
    if (to)
        g_string_append_printf(action->headline, " to %s", to->label);
    else
        g_string_append_printf(action->headline, " to %.0f,%.0f", end.x, end.y);
    json_object_del(action->result, "x");
    json_object_del(action->result, "y");
    json_object_set_new(action->result, "from", describe_end(action, action->target, start));
    json_object_set_new(action->result, "steps", json_integer(steps));

    CdpSession session = action->page->session;
    json_auto_t *native = NULL;
    json_decref(take_native_drag(action));
    cdp_send(session, "Input.setInterceptDrags", json_pack("{s:b}", "enabled", true));
    begin_mouse(action, "mouseMoved", start, "none", 0);
    Press press = send_mouse(action, "mousePressed", start, "left", 1, error)
                      ? confirm_press(action, error)
                      : PRESS_FAILED;
    if (press == PRESS_HIT)
        action->input = INPUT_ARRIVED;
    else if (press != PRESS_FAILED)
        error_set(error, E_CLICK_INTERCEPTED, "the press did not reach %s; look, and try again",
                  action->target->label);
    bool carried = press == PRESS_HIT && carry(action, start, to, &end, steps, &native, error);
    cdp_send(session, "Input.setInterceptDrags", json_pack("{s:b}", "enabled", false));
    if (!carried) {
        if (native)
            cdp_send(session, "Input.cancelDragging", NULL);
        begin_mouse(action, "mouseReleased", start, "left", 1);
        return false;
    }
    json_object_set_new(action->result, "to", describe_end(action, to, end));
    if (!send_mouse(action, "mouseReleased", end, "left", 1, error))
        return false;
    json_auto_t *receipt = action_receipt(action, (to ?: action->target)->document, error);
    bool dropped = json_get_bool(receipt, "dropped", false);
    store_drop(action, native, dropped);
    if (native && !dropped)
        g_string_append(action->headline, ", which did not accept the drop");
    return receipt && action_settle(action, error);
}

bool pointer_highlight(Action *action, GError **error)
{
    Target *target = action->target;
    CdpSession session = target->document->session;
    json_auto_t *boxes =
        document_call(action->page, target->document, "measure",
                      json_pack("{s:[i],s:b}", "ids", target->binding.id, "reveal", true),
                      action->deadline, error);
    g_autofree char *object = boxes ? document_object(action->page, target->document,
                                                      target->binding.id, action->deadline, error)
                                    : NULL;
    if (!object)
        return false;
    cdp_send(session, "DOM.enable", NULL);
    cdp_send(session, "Overlay.enable", NULL);
    write_headline(action, "highlighted", NULL);
    action->has_effect = true;
    return cdp_do(session, "Overlay.highlightNode",
                  json_pack("{s:s,s:{s:{s:i,s:i,s:i,s:f},s:{s:i,s:i,s:i,s:f}}}", "objectId", object,
                            "highlightConfig", "contentColor", "r", 255, "g", 160, "b", 0, "a", 0.4,
                            "paddingColor", "r", 255, "g", 160, "b", 0, "a", 0.4),
                  action->deadline, error);
}
