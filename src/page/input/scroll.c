#include "page/input/pointer.h"

#include <math.h>

#include "page/input/gesture.h"
#include "page/input/strip.h"
#include "page/view/describe.h"

enum { NOTCH_PX = 50, MOST_NOTCHES = 200 };

static double number_at(const json_t *list, size_t index)
{
    return json_number_value(json_array_get(list, index));
}

static bool bring_into_view(Action *action, GError **error)
{
    g_string_printf(action->headline, "scrolled %s into view", action->target->label);
    if (!strip_move_to(action, action->target, error))
        return false;
    json_auto_t *boxes = action_ask(
        action, "measure",
        json_pack("{s:[i],s:b}", "ids", action->target->binding.id, "reveal", true), error);
    if (!boxes)
        return false;
    const json_t *box = json_array_get(boxes, 0);
    if (!json_get_bool(box, "seen", false))
        return error_set(error, E_CLICK_INTERCEPTED, "%s cannot be scrolled into view, as it %s",
                         action->target->label,
                         json_get_number(box, "height", 0) > 0
                             ? "lies outside the window or its strip, where no scrolling reaches; "
                               "look for what brings it in"
                             : "is not drawn; look for what shows it");
    action->input = INPUT_ARRIVED;
    return action_settle(action, error);
}

bool pointer_reveal(Action *action, GError **error)
{
    return action_arm(action, action->target->document, TIMER_MS, error) &&
           bring_into_view(action, error);
}

static void append_axis(GString *out, double asked, const json_t *before, const json_t *after,
                        size_t axis)
{
    if (asked == 0)
        return;
    double moved = number_at(after, axis) - number_at(before, axis);
    bool at_end = asked > 0 ? number_at(after, axis) >= number_at(after, axis + 1) - 1
                            : number_at(after, axis) == 0;
    const char *way = axis ? asked > 0 ? "right" : "left" : asked > 0 ? "down" : "up";
    if (number_at(after, axis + 1) == 0)
        g_string_append_printf(out, " %s by the wheel, where there is no scroll bar to measure",
                               way);
    else
        g_string_append_printf(out, " %s %.0f px%s", way, fabs(moved),
                               !at_end     ? ""
                               : asked > 0 ? " (at the end)"
                                           : " (at the start)");
}

/* A wheel also moves what scrolls by script. Where no point leads to the box, it is moved directly.
 */
static bool move(Action *action, Document *document, const json_t *scroller, double dx, double dy,
                 GError **error)
{
    const json_t *spot = json_object_get(scroller, "point");
    if (!spot || (document->parent && !json_get_bool(scroller, "scripted", false))) {
        action->input = INPUT_UNKNOWN;
        json_auto_t *moved = document_call(
            action->page, document, "scrollBox",
            json_pack("{s:i,s:f,s:f}", "id", json_get_int(scroller, "id", 0), "dx", dx, "dy", dy),
            action->deadline, error);
        return moved != NULL;
    }
    Mapping mapping;
    if (!document_mapping(action->page, document, &mapping, action->deadline, error))
        return false;
    Point at = mapping_point(mapping, spot);
    /* What scrolls by script counts a wheel's notches, whatever their size. */
    const json_t *position = json_object_get(scroller, "position");
    bool native = number_at(position, fabs(dy) >= fabs(dx) ? 1 : 3) > 0;
    /* The box ends where it does, however far the wheel is turned. */
    if (native)
        dx = CLAMP(dx, -number_at(position, 3), number_at(position, 3));
    int notches = native ? 1 : (int)CLAMP(hypot(dx, dy) / NOTCH_PX, 1, MOST_NOTCHES);
    for (int i = 0; i < notches; i++)
        if (!gesture_send_wheel(action, at, (Point){dx / notches, dy / notches}, error))
            return false;
    return true;
}

static bool tell_wheeled(Action *action, Document *document, double dx, double dy)
{
    json_auto_t *shift =
        document_call(action->page, document, "wheelShift", NULL, action->deadline, NULL);
    double x = json_get_number(shift, "x", 0), y = json_get_number(shift, "y", 0);
    const char *way = fabs(dx) > fabs(dy) ? dx > 0 ? "right" : "left" : dy > 0 ? "down" : "up";
    if (x == 0 && y == 0) {
        g_string_append_printf(action->headline,
                               " %s by the wheel, where there is no scroll bar to measure", way);
        return true;
    }
    g_string_append_printf(action->headline, " %s %.0f px", way, fabs(fabs(dx) > fabs(dy) ? x : y));
    json_object_set_new(action->result, "moved",
                        json_pack("{s:o,s:o}", "x", json_rounded(x), "y", json_rounded(y)));
    return true;
}

bool pointer_scroll(Action *action, double dx, double dy, GError **error)
{
    Page *page = action->page;
    Target *target = action->target;
    Document *document = target ? target->document : document_main(page, action->deadline, error);
    int id = target ? target->binding.id : 0;
    bool of_frame = target && json_member_is(target->fact, "role", "iframe");
    json_object_set_new(action->result, "dx", json_rounded(dx));
    json_object_set_new(action->result, "dy", json_rounded(dy));
    if (of_frame) {
        json_decref(document_call(page, document, "listFrames", NULL, action->deadline, NULL));
        document = document_child(page, document, id, action->deadline, error);
        id = 0;
    }
    if (!document || !action_arm(action, document, TIMER_MS, error))
        return false;
    if (target && !of_frame && dx == 0 && dy == 0) {
        json_auto_t *holds_more = action_ask(action, "holdsMore", NULL, error);
        if (!json_is_true(holds_more))
            return holds_more && bring_into_view(action, error);
    }

    json_auto_t *scroller =
        document_call(page, document, "findScroller",
                      json_pack("{s:i,s:b}", "id", id, "vertical", fabs(dy) >= fabs(dx)),
                      action->deadline, error);
    if (!scroller)
        return false;
    if (dx == 0 && dy == 0)
        dy = round(0.85 * json_get_number(scroller, "height", 0));
    g_string_assign(action->headline, "scrolled");
    if (json_is_object(json_object_get(scroller, "fact")))
        describe_with_ref(json_object_get(scroller, "fact"), document->serial, page->refs,
                          g_string_append_c(action->headline, ' '));
    else if (of_frame)
        g_string_append_printf(action->headline, " %s", target->label);
    if (!move(action, document, scroller, dx, dy, error))
        return false;
    action->input = INPUT_ARRIVED;
    const json_t *before = json_object_get(scroller, "position");
    json_t *watch = json_pack("{s:i,s:O,s:f,s:f}", "id", json_get_int(scroller, "id", 0), "from",
                              before, "dx", dx, "dy", dy);
    json_decref(document_call(page, document, "awaitScroll", watch, action->deadline, NULL));
    if (!action_settle(action, error))
        return false;

    if (json_get_bool(scroller, "scripted", false))
        return tell_wheeled(action, document, dx, dy);
    json_auto_t *after = document_call(page, document, "scrollBox",
                                       json_pack("{s:i}", "id", json_get_int(scroller, "id", 0)),
                                       action->deadline, NULL);
    if (after) {
        append_axis(action->headline, dy, before, after, 0);
        append_axis(action->headline, dx, before, after, 2);
        json_object_set_new(action->result, "moved",
                            json_pack("{s:o,s:o}", "x",
                                      json_rounded(number_at(after, 2) - number_at(before, 2)), "y",
                                      json_rounded(number_at(after, 0) - number_at(before, 0))));
    }
    return true;
}
