#include "page/input/pointer.h"

#include "page/input/gesture.h"
#include "page/input/keyboard.h"

#include <math.h>

enum { MOST_MISSES = 3 };

/* For a control that is no element, or that is kept off the screen for a screen reader. */
static bool activate(Action *action, GError **error)
{
    gesture_headline(action, "activated", NULL);
    g_string_append(action->headline, ", as a screen reader does");
    action->input = INPUT_UNKNOWN;
    json_auto_t *done = action_ask(action, "activate", NULL, error);
    if (done)
        action->input = INPUT_ARRIVED;
    return done != NULL;
}

static bool send_tap(Action *action, Point point, Click click, GError **error)
{
    for (int count = 1; count <= click.clicks; count++)
        if (!gesture_send_touch(action, "touchStart", point, error) ||
            !deadline_sleep(action->deadline, click.hold_ms, "the press", error) ||
            !gesture_send_touch(action, "touchEnd", point, error))
            return false;
    return true;
}

static bool send_click(Action *action, Point point, Click click, GError **error)
{
    bool sent = true;
    keyboard_hold(action, action->modifiers, true);
    gesture_begin_mouse(action, "mouseMoved", point, "none", 0);
    for (int count = 1; count <= click.clicks && sent; count++) {
        /* A hold counts from when the page has the press. However it ends, the button must come up
         * again. */
        if (!click.hold_ms)
            gesture_begin_mouse(action, "mousePressed", point, click.button, count);
        else if (gesture_send_mouse(action, "mousePressed", point, click.button, count, NULL))
            (void)deadline_sleep(action->deadline, click.hold_ms, "the press", NULL);
        sent = gesture_send_mouse(action, "mouseReleased", point, click.button, count, error);
    }
    keyboard_hold(action, action->modifiers, false);
    return sent;
}

static void write_headline(Action *action, const Point *at, Click click, bool taps)
{
    gesture_headline(action,
                     taps                ? click.clicks == 2 ? "double-tapped" : "tapped"
                     : click.clicks == 2 ? "double-clicked"
                     : g_str_equal(click.button, "right") ? "right-clicked"
                                                          : "clicked",
                     at);
    if (action->modifiers)
        keyboard_name_modifiers(action->modifiers, g_string_append(action->headline, " with "));
    if (click.hold_ms)
        g_string_append_printf(action->headline, ", held for %d ms", click.hold_ms);
}

/* The page has had the press, and may have acted on it, so it is not sent again. */
static bool report_slip(Action *action, Press press, GError **error)
{
    action->input = INPUT_ARRIVED;
    gesture_headline(action, "pressed", NULL);
    g_string_append(action->headline, ", which moved away before the release");
    return press == PRESS_SLIPPED ||
           error_set(error, E_CLICK_INTERCEPTED,
                     "%s got no click; look, and click again if that is still needed",
                     action->target->label);
}

static bool click_once(Action *action, const Point *at, Click click, GError **error)
{
    InputState before = action->input;
    bool taps = g_str_equal(click.button, "left") && !action->modifiers && gesture_is_touch(action);
    for (int misses = 0;; misses++) {
        Point point;
        if (!gesture_aim(action, at, AIM_MAY_ACTIVATE | (click.force ? AIM_FORCE : 0), &point,
                         error))
            return false;
        if (isnan(point.x))
            return activate(action, error);
        if (!action->headline->len)
            write_headline(action, at, click, taps);
        if (!(taps ? send_tap : send_click)(action, point, click, error))
            return false;
        Press press = gesture_confirm(action, error);
        if (press == PRESS_HIT || (press == PRESS_UNSEEN && (click.force || at))) {
            action->input = INPUT_ARRIVED;
            return true;
        }
        if (press == PRESS_SLIPPED || press == PRESS_LOST)
            return report_slip(action, press, error);
        if (press == PRESS_FAILED)
            return false;
        if (press == PRESS_UNSEEN)
            return error_set(
                error, E_CLICK_INTERCEPTED,
                "the click was sent, but %s was not seen to get it; look before clicking again, "
                "and if a window of the browser's own is open over the tab, hand over to the user",
                action->target->label);
        action->input = before;
        if (misses == MOST_MISSES)
            return error_set(
                error, E_CLICK_INTERCEPTED,
                "something takes the place of %s as the pointer arrives; hover over it and look",
                action->target->label);
    }
}

bool pointer_take_middle(Action *action, GError **error)
{
    if (!action->literal || !action->target || action->has_position)
        return true;
    json_auto_t *fact = action_ask(action, "controlInMiddle", NULL, error);
    if (json_is_object(fact))
        action_retarget(action, fact);
    return fact != NULL;
}

bool pointer_click(Action *action, const Point *at, Click click, GError **error)
{
    for (int done = 0; done < click.repeat; done++) {
        g_autoptr(GError) cause = NULL;
        if (done)
            action->patience = action->grace =
                deadline_within(action->deadline, action->page->settings->action_timeout_ms);
        if ((!done || at || action_follow_redraw(action, &cause)) &&
            click_once(action, at, click, &cause))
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

bool pointer_click_part(Action *action, const json_t *fact, GError **error)
{
    Target *whole = action->target;
    g_autoptr(Target) part = target_from_fact(action->page, whole->document, fact);
    action->target = part;
    action->patience = action->grace =
        deadline_within(action->deadline, action->page->settings->action_timeout_ms);
    bool clicked =
        pointer_click(action, NULL, (Click){.button = "left", .clicks = 1, .repeat = 1}, error);
    action->target = whole;
    return clicked;
}

bool pointer_hover(Action *action, const Point *at, bool force, GError **error)
{
    Point point;
    if (!gesture_aim(action, at, AIM_ANY_STATE | (force ? AIM_FORCE : 0), &point, error))
        return false;
    gesture_headline(action, at ? "hovered" : "hovered over", at);
    if (!gesture_send_mouse(action, "mouseMoved", point, "none", 0, error))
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
    gesture_headline(action, "highlighted", NULL);
    action->has_effect = true;
    return cdp_do(session, "Overlay.highlightNode",
                  json_pack("{s:s,s:{s:{s:i,s:i,s:i,s:f},s:{s:i,s:i,s:i,s:f}}}", "objectId", object,
                            "highlightConfig", "contentColor", "r", 255, "g", 160, "b", 0, "a", 0.4,
                            "paddingColor", "r", 255, "g", 160, "b", 0, "a", 0.4),
                  action->deadline, error);
}
