#include <math.h>

#include "page/input/form.h"
#include "page/input/keyboard.h"
#include "page/input/pointer.h"

enum { MOST_PRESSES = 1000, MOST_ROUNDS = 20 };

static bool read_position(Action *action, double *now, GError **error)
{
    GError *cause = NULL;
    json_auto_t *slider = action_read_back(action, "readSlider", NULL, &cause);
    *now = json_get_number(slider, "now", 0);
    return slider || (cause ? error_pass(error, cause)
                            : error_set(error, E_ELEMENT_NOT_FOUND,
                                        "%s left the page as it was moved; read the change below",
                                        action->target->label));
}

/* Presses the key as often as brings the slider nearest to `wanted`. The first press tells how far
 * one goes. */
static bool approach(Action *action, const char *up, const char *down, double wanted, double *now,
                     GError **error)
{
    double stride = 0;
    for (int round = 0; round < MOST_ROUNDS && fabs(wanted - *now) > stride / 2; round++) {
        double before = *now,
               presses = stride ? CLAMP(floor(fabs(wanted - before) / stride), 1, MOST_PRESSES) : 1;
        Key key;
        if (!key_parse(wanted > before ? up : down, NULL, &key, error))
            return false;
        for (int i = 0; i < presses; i++)
            if (!keyboard_send_key(action, &key, error))
                return false;
        action->input = INPUT_ARRIVED;
        if (!read_position(action, now, error))
            return false;
        if (*now == before)
            break;
        stride = fabs(*now - before) / presses;
    }
    return true;
}

/* For a slider that takes no keys. `share` is of the way from its start to its end. */
static bool press_track(Action *action, double share, GError **error)
{
    json_auto_t *track = action_ask(action, "findTrack", NULL, error);
    if (!track)
        return false;
    double length = json_get_number(track, "length", 0),
           middle = json_get_number(track, "breadth", 0) / 2;
    double along = CLAMP(share * length, 0.25, length - 0.25);
    action->position = json_get_bool(track, "vertical", false) ? (Point){middle, length - along}
                                                               : (Point){along, middle};
    action->has_position = true;
    return pointer_click_part(action, json_object_get(track, "fact"), error);
}

bool form_set_slider(Action *action, const char *text, GError **error)
{
    json_auto_t *slider = action_ask(action, "readSlider", NULL, error);
    if (!slider)
        return false;
    char *end;
    double wanted = g_ascii_strtod(text, &end), now = json_get_number(slider, "now", 0);
    double least = json_get_number(slider, "least", 0), most = json_get_number(slider, "most", 0);
    if (end == text || *end || !(wanted >= least && wanted <= most))
        return error_set(error, E_BAD_ARG, "%s is a slider; give a number from %g to %g",
                         action->target->label, least, most);
    if (!action_arm(action, action->target->document, TIMER_MS, error))
        return false;
    json_decref(action_ask(action, "focus", NULL, NULL));
    g_string_printf(action->headline, "moved %s", action->target->label);
    action->has_effect = true;
    double gap = fabs(wanted - now);
    if ((gap > (most - least) / 4 &&
         !approach(action, "PageUp", "PageDown", wanted, &now, error)) ||
        !approach(action, "ArrowRight", "ArrowLeft", wanted, &now, error) ||
        !action_settle(action, error) || !read_position(action, &now, error))
        return false;
    if (gap > 0 && fabs(wanted - now) >= gap &&
        (!press_track(action, (wanted - least) / (most - least), error) ||
         !read_position(action, &now, error)))
        return false;
    g_string_append_printf(action->headline, " to %g", now);
    bool reached = fabs(wanted - now) < 1e-9;
    json_object_set_new(action->result, "verified", json_boolean(reached));
    return reached || error_set(error, E_EXPECTATION_FAILED,
                                "%s comes no nearer than %g; give a value on its steps, or drag it",
                                action->target->label, now);
}
