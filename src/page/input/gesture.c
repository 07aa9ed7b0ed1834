#include "page/input/gesture.h"

#include "page/context/emulation.h"
#include "page/input/user_activity.h"

static json_t *mouse_event(const Action *action, const char *type, Point point, const char *button,
                           int count)
{
    int held = g_str_equal(button, "left")     ? 1
               : g_str_equal(button, "right")  ? 2
               : g_str_equal(button, "middle") ? 4
                                               : 0;
    return json_pack("{s:s,s:f,s:f,s:s,s:i,s:i,s:i}", "type", type, "x", point.x, "y", point.y,
                     "button", button, "buttons", g_str_equal(type, "mouseReleased") ? 0 : held,
                     "clickCount", count, "modifiers", (int)action->modifiers);
}

void gesture_begin_mouse(Action *action, const char *type, Point point, const char *button,
                         int count)
{
    cdp_send(
        action->page->session, "Input.dispatchMouseEvent",
        user_activity_note_input(action->page, mouse_event(action, type, point, button, count)));
}

bool gesture_send_mouse(Action *action, const char *type, Point point, const char *button,
                        int count, GError **error)
{
    return action_send(action, "Input.dispatchMouseEvent",
                       mouse_event(action, type, point, button, count), error);
}

bool gesture_send_wheel(Action *action, Point at, Point by, GError **error)
{
    return action_send(action, "Input.dispatchMouseEvent",
                       json_pack("{s:s,s:f,s:f,s:f,s:f}", "type", "mouseWheel", "x", at.x, "y",
                                 at.y, "deltaX", by.x, "deltaY", by.y),
                       error);
}

bool gesture_is_touch(Action *action)
{
    json_auto_t *emulated = emulation_current(action->page);
    return json_get_bool(emulated, "mobile", false);
}

bool gesture_send_touch(Action *action, const char *type, Point point, GError **error)
{
    bool lifts = g_str_equal(type, "touchEnd") || g_str_equal(type, "touchCancel");
    json_t *fingers = lifts ? json_array() : json_pack("[{s:f,s:f}]", "x", point.x, "y", point.y);
    return action_send(action, "Input.dispatchTouchEvent",
                       json_pack("{s:s,s:o}", "type", type, "touchPoints", fingers), error);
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

bool gesture_aim(Action *action, const Point *at, AimFlags flags, Point *point, GError **error)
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

void gesture_headline(Action *action, const char *verb, const Point *at)
{
    g_string_printf(action->headline, "%s ", verb);
    if (at)
        g_string_append_printf(action->headline, "at %.0f,%.0f on ", at->x, at->y);
    g_string_append(action->headline, action->target->label);
}

Press gesture_confirm(Action *action, GError **error)
{
    Press press = PRESS_UNSEEN;
    for (Document *at = action->target->document; at && press == PRESS_UNSEEN; at = at->parent) {
        json_auto_t *receipt = action_receipt(action, at, error);
        if (!receipt)
            return PRESS_FAILED;
        if (json_is_null(receipt) || json_member_is(receipt, "pointer", "hit"))
            press = PRESS_HIT;
        else if (json_member_is(receipt, "pointer", "slipped"))
            press = PRESS_SLIPPED;
        else if (json_member_is(receipt, "pointer", "lost"))
            press = PRESS_LOST;
        else if (json_member_is(receipt, "pointer", "missed"))
            press = PRESS_SWALLOWED;
    }
    return press;
}
