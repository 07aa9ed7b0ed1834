#include "page/input/form.h"

#include "base/text.h"
#include "page/input/gesture.h"
#include "page/input/keyboard.h"

/* An editor that draws its text itself keeps its own selection, which only input can move. */
static bool select_in_editor(Action *action, const char *text, const json_t *ends, GError **error)
{
    if (!*text) {
        json_auto_t *focus = form_focus_field(action, error);
        return focus && keyboard_send_chord(action, "Control+a", error);
    }
    const json_t *from = json_array_get(ends, 0), *to = json_array_get(ends, 1);
    if (!to)
        return error_set(error, E_ELEMENT_NOT_FOUND,
                         "%s does not show those words on screen; scroll to them, and give them as "
                         "they stand, case included",
                         action->target->label);
    Mapping mapping;
    return document_mapping(action->page, action->target->document, &mapping, action->deadline,
                            error) &&
           gesture_send_mouse(action, "mousePressed", mapping_point(mapping, from), "left", 1,
                              error) &&
           gesture_send_mouse(action, "mouseMoved", mapping_point(mapping, to), "left", 1, error) &&
           gesture_send_mouse(action, "mouseReleased", mapping_point(mapping, to), "left", 1,
                              error);
}

/* Such an editor tells what is selected only to a copy. */
static bool check_editor(Action *action, const char *text, GError **error)
{
    json_auto_t *copy = action_ask(action, "copySelection", NULL, NULL);
    g_autofree char *copied = text_collapse(json_get_text(copy, "value"));
    bool tells = json_get_bool(copy, "whole", false), fits = !*text || g_str_equal(copied, text);
    json_object_set_new(action->result, "verified", json_boolean(tells && fits));
    if (!tells)
        g_string_append(action->headline, "; the editor does not tell what it has selected");
    return !tells || fits ||
           error_set(error, E_EXPECTATION_FAILED,
                     "%s selected something else; select the words with its keys",
                     action->target->label);
}

bool form_select_text(Action *action, const char *text, GError **error)
{
    if (!action_arm(action, action->target->document, TIMER_MS, error))
        return false;
    json_auto_t *selected =
        action_ask(action, "selectText", json_pack("{s:s}", "text", text), error);
    if (!selected)
        return false;
    int count = json_get_int(selected, "count", 0);
    const json_t *ends = json_object_get(selected, "ends");
    if (ends && !select_in_editor(action, text, ends, error))
        return false;
    if (!count)
        return error_set(error, E_ELEMENT_NOT_FOUND,
                         "%s does not hold those words; give them as they stand, case included",
                         action->target->label);
    action->input = INPUT_ARRIVED;
    action->has_effect = true;
    json_object_set_new(action->result, "matches", json_integer(count));
    g_string_printf(action->headline, "selected text in %s", action->target->label);
    if (count > 1)
        g_string_append_printf(action->headline, " (the first of %d places)", count);
    return action_settle(action, error) && (!ends || check_editor(action, text, error));
}
