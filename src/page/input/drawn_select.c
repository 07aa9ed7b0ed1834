/* Choosing in a select that the page draws by itself: the field is pressed, the option is clicked,
 * and the field is read back. */
#include "page/input/form.h"

#include "base/text.h"
#include "page/input/gesture.h"
#include "page/input/keyboard.h"

enum { MOST_SEARCHES = 200, MOST_UNFOLDED = 40, MOST_MISSES = 3 };

typedef struct {
    Action *action;
    json_t *list;          /* the probe's last DrawnList */
    json_t *seen;          /* every option that it has had, by its text */
    json_t *made;          /* the options that have been chosen, in turn */
    json_t *first_display; /* what the field showed before the first of them */
    int misses;
    bool has_typed, has_clicked;
    bool was_empty; /* when it was typed in */
    int last;       /* the option that was clicked last */
} Choosing;

static void choosing_clear(Choosing *choosing)
{
    json_decref(choosing->list);
    json_decref(choosing->seen);
    json_decref(choosing->made);
    json_decref(choosing->first_display);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choosing, choosing_clear)

static const json_t *choices_of(const Choosing *choosing)
{
    return json_object_get(choosing->list, "choices");
}

/* The list is NULL afterwards if the field has left the page. */
static bool read_list(Choosing *choosing, GError **error)
{
    GError *cause = NULL;
    json_decref(choosing->list);
    choosing->list = action_read_back(choosing->action, "readDrawnList",
                                      json_pack("{s:i}", "after", choosing->last), &cause);
    size_t i;
    json_t *choice;
    json_array_foreach (choices_of(choosing), i, choice)
        json_object_set(choosing->seen, json_get_text(choice, "text"), choice);
    return !cause || error_pass(error, cause);
}

static bool settle_and_read(Choosing *choosing, GError **error)
{
    return action_settle(choosing->action, error) && read_list(choosing, error);
}

/* Clicks the field, or an element of its list. */
static bool press(Choosing *choosing, int id, GError **error)
{
    Action *action = choosing->action;
    json_auto_t *identity =
        action_ask(action, "identify", json_pack("{s:i,s:b}", "id", id, "byText", false), error);
    return identity && pointer_click_part(action, json_object_get(identity, "fact"), error) &&
           read_list(choosing, error);
}

static bool open_list(Choosing *choosing, GError **error)
{
    Action *action = choosing->action;
    /* The first press closes a list that was open, and that the field does not name. */
    for (int presses = 0; presses < 2; presses++) {
        json_decref(action_ask(action, "markLayers", NULL, NULL));
        if (!read_list(choosing, error))
            return false;
        if (json_array_size(choices_of(choosing)))
            return true;
        if (!press(choosing, action->target->binding.id, error))
            return false;
        if (json_array_size(choices_of(choosing)) ||
            !json_get_bool(choosing->list, "hasClosed", false))
            break;
    }
    return true;
}

/* Lower is better; 0 is no match. In a picker of several columns, each value is in the next one. */
static int rank_of(const json_t *choice, const char *wanted)
{
    g_autofree char *words = text_collapse(wanted), *folded = text_fold(wanted),
                    *label = text_fold(json_get_text(choice, "text"));
    int rank = json_member_is(choice, "text", words)    ? 1
               : json_member_is(choice, "title", words) ? 2
               : g_str_equal(label, folded)             ? 3
                                                        : 0;
    return rank ? rank + 4 * !json_get_bool(choice, "inNextColumn", false) +
                      8 * json_get_bool(choice, "disabled", false) +
                      16 * json_get_bool(choice, "covered", false)
                : 0;
}

/* `tied` says that another option of the same column fits as well. */
static const json_t *find_choice(const Choosing *choosing, const char *wanted, bool *tied)
{
    const json_t *best = NULL, *choice;
    int least = G_MAXINT;
    *tied = false;
    for (size_t i = 0; (choice = json_array_get(choices_of(choosing), i)); i++) {
        int rank = rank_of(choice, wanted);
        if (rank && rank < least) {
            best = choice;
            least = rank;
            *tied = false;
        } else if (rank == least) {
            *tied |= json_get_int(choice, "column", 0) == json_get_int(best, "column", 0);
        }
    }
    return best;
}

static bool filter_by(Choosing *choosing, const char *wanted, GError **error)
{
    Action *action = choosing->action;
    json_auto_t *focus = action_ask(action, "focus", json_pack("{s:s}", "select", "all"), error);
    if (!focus)
        return false;
    g_autofree char *words = text_collapse(wanted);
    choosing->has_typed = true;
    choosing->was_empty = json_get_bool(focus, "empty", false);
    return !json_get_bool(focus, "focused", false) ||
           (keyboard_send_text(action, words, error) && settle_and_read(choosing, error));
}

/* Turns the wheel over a list that draws only some rows. `moved` is false at its end. */
static bool turn_list(Choosing *choosing, bool to_start, bool *moved, GError **error)
{
    Action *action = choosing->action;
    json_auto_t *before = json_incref(choosing->list);
    const json_t *wheel = json_object_get(before, "wheel");
    Mapping mapping;
    *moved = false;
    if (!wheel || (to_start && !json_get_number(wheel, "top", 0)))
        return true;
    if (!document_mapping(action->page, action->target->document, &mapping, action->deadline,
                          error))
        return false;
    double by = to_start ? -json_get_number(wheel, "top", 0) : json_get_number(wheel, "step", 0);
    if (!gesture_send_wheel(action, mapping_point(mapping, wheel), (Point){0, by}, error) ||
        !settle_and_read(choosing, error))
        return false;
    *moved = !json_equal(json_object_get(before, "choices"), choices_of(choosing)) ||
             !json_equal(wheel, json_object_get(choosing->list, "wheel"));
    return true;
}

static int closed_branch(const Choosing *choosing, const json_t *opened)
{
    const json_t *choice;
    for (size_t i = 0; (choice = json_array_get(choices_of(choosing), i)); i++)
        if (json_get_int(choice, "unfolder", 0) &&
            !json_object_get(opened, json_get_text(choice, "text")))
            return (int)i;
    return -1;
}

/* Brings the option into the list: by typing its words, opening the branches of a tree, or turning
 * the wheel. `is_whole` says that all of the list was seen. */
static bool search(Choosing *choosing, const char *wanted, bool *is_whole, GError **error)
{
    bool tied, moved = true;
    json_auto_t *opened = json_object();
    if (!find_choice(choosing, wanted, &tied) && json_get_bool(choosing->list, "filters", false) &&
        !filter_by(choosing, wanted, error))
        return false;
    for (int turns = 0; turns < MOST_SEARCHES && !find_choice(choosing, wanted, &tied); turns++) {
        const json_t *branch =
            json_array_get(choices_of(choosing), closed_branch(choosing, opened));
        if (branch && json_object_size(opened) < MOST_UNFOLDED) {
            json_object_set_new(opened, json_get_text(branch, "text"), json_true());
            if (!press(choosing, json_get_int(branch, "unfolder", 0), error))
                return false;
        } else if (!turn_list(choosing, !turns, &moved, error)) {
            return false;
        } else if (!moved && turns) {
            *is_whole = !branch;
            break;
        }
    }
    return true;
}

static bool refuse_missing(Choosing *choosing, const char *wanted, bool is_whole, GError **error)
{
    /* The words that found nothing would pass for the field's value. */
    json_auto_t *focus = choosing->was_empty ? action_ask(choosing->action, "focus",
                                                          json_pack("{s:s}", "select", "all"), NULL)
                                             : NULL;
    if (json_get_bool(focus, "focused", false) && !json_get_bool(focus, "empty", true) &&
        (!keyboard_send_chord(choosing->action, "Backspace", error) ||
         !settle_and_read(choosing, error)))
        return false;
    json_auto_t *options = json_array();
    const char *text;
    json_t *choice;
    json_object_foreach (choosing->seen, text, choice)
        json_array_append(options, choice);
    if (json_array_size(options) && is_whole)
        return form_refuse_option(choosing->action, options, wanted, error);
    g_autofree char *quoted = text_quoted(wanted, 60);
    return error_set(error, E_ELEMENT_NOT_FOUND,
                     "%s was pressed, and no option %s was seen to come; read the change below, "
                     "and click it if it is there",
                     choosing->action->target->label, quoted);
}

/* Whether the field shows `text`, alone or as a part of a path or a list. Words that were typed to
 * filter the list are no choice while that is open. */
static bool shows(const Choosing *choosing, const char *text)
{
    g_autofree char *escaped = g_regex_escape_string(text, -1);
    g_autofree char *part = g_strdup_printf("(^|[/,，、>›→:-] ?)%s($| ?[/,，、>›→:-])", escaped);
    const json_t *runs = json_object_get(choosing->list, "shows");
    if (!(choosing->has_typed && json_array_size(choices_of(choosing))) &&
        g_regex_match_simple(part, json_get_text(choosing->list, "value"), 0, 0))
        return true;
    for (size_t i = 0; i < json_array_size(runs); i++)
        if (g_regex_match_simple(part, json_string_value(json_array_get(runs, i)), 0, 0))
            return true;
    return false;
}

static bool is_open(const Choosing *choosing)
{
    return json_array_size(choices_of(choosing)) &&
           !json_get_bool(choosing->list, "isInline", false);
}

static json_t *display_of(const Choosing *choosing)
{
    return json_pack("[O?,O?]", json_object_get(choosing->list, "value"),
                     json_object_get(choosing->list, "shows"));
}

/* A branch of a tree, or an item of one column of several, only leads to the next option. */
static void note_choice(Choosing *choosing, json_t *choice)
{
    json_t *last = json_array_get(choosing->made, json_array_size(choosing->made) - 1);
    if (json_get_bool(last, "leftOpen", false) &&
        (json_get_bool(last, "isBranch", false) ||
         json_get_int(last, "column", 0) != json_get_int(choice, "column", 0)))
        json_object_set_new(last, "isStep", json_true());
    json_object_set_new(choice, "leftOpen", json_boolean(is_open(choosing)));
    json_array_append(choosing->made, choice);
}

/* Appends the option to `selected`. One that is chosen already is left alone, since a click would
 * take it out of a choice of several. */
static bool choose(Choosing *choosing, const char *wanted, json_t *selected, GError **error)
{
    Action *action = choosing->action;
    bool is_whole = false, tied = false;
    if ((!json_array_size(choices_of(choosing)) && !open_list(choosing, error)) ||
        !search(choosing, wanted, &is_whole, error))
        return false;
    json_auto_t *choice = json_incref((json_t *)find_choice(choosing, wanted, &tied));
    if (!choice)
        return refuse_missing(choosing, wanted, is_whole, error);
    if (json_get_bool(choice, "disabled", false))
        return error_set(error, E_BAD_ARG, "that option of %s is disabled; choose another",
                         action->target->label);
    if (tied)
        return error_set(error, E_BAD_ARG,
                         "several options of %s read the same; click the right one below",
                         action->target->label);
    choosing->first_display = choosing->first_display ?: display_of(choosing);
    const char *text = json_get_text(choice, "title");
    bool is_chosen = json_get_bool(choice, "selected", false) && shows(choosing, text);
    int last = choosing->last;
    choosing->last = json_get_int(choice, "choice", 0);
    GError *cause = NULL;
    if (is_chosen ? read_list(choosing, &cause)
                  : press(choosing, json_get_int(choice, "id", 0), &cause)) {
        choosing->has_clicked |= !is_chosen;
        note_choice(choosing, choice);
        json_array_append_new(selected, json_pack("{s:s,s:s}", "value", text, "text", text));
        return true;
    }
    /* Scrolling to the option may have given its node to another. */
    if (error_code(cause) != E_ELEMENT_NOT_FOUND || choosing->misses++ == MOST_MISSES)
        return error_pass(error, cause);
    g_error_free(cause);
    choosing->last = last;
    return read_list(choosing, error) && choose(choosing, wanted, selected, error);
}

/* An open list covers the next field. Escape might close a dialog around it as well. */
static bool close_list(Choosing *choosing, GError **error)
{
    Action *action = choosing->action;
    if (is_open(choosing) && !json_get_bool(choosing->list, "inDialog", false) &&
        (!keyboard_send_chord(action, "Escape", error) || !settle_and_read(choosing, error)))
        return false;
    if (!is_open(choosing))
        return true;
    /* The click on the option may have taken the focus from the field already. */
    json_decref(action_ask(action, "focus", NULL, NULL));
    json_decref(action_ask(action, "blur", NULL, NULL));
    return settle_and_read(choosing, error);
}

static void write_headline(Action *action, const char *verb, const json_t *selected)
{
    g_string_assign(action->headline, verb);
    for (size_t i = 0; i < json_array_size(selected); i++)
        text_quote_cut(g_string_append(action->headline, i ? ", " : " "),
                       json_get_text(json_array_get(selected, i), "text"), 60);
    g_string_append_printf(action->headline, " in %s", action->target->label);
}

/* A field of several choices may show only the first, and count the rest. */
static bool is_kept(const Choosing *choosing)
{
    json_auto_t *display = display_of(choosing);
    if (is_open(choosing) && choosing->has_clicked && json_equal(display, choosing->first_display))
        return false;
    bool is_inline = json_get_bool(choosing->list, "isInline", false), is_any_shown = false, tied;
    size_t i;
    json_t *made;
    json_array_foreach (choosing->made, i, made) {
        const char *text = json_get_text(made, "title");
        if (json_get_bool(made, "isStep", false))
            continue;
        bool is_shown = !is_inline && shows(choosing, text);
        if (!is_shown && !json_get_bool(find_choice(choosing, text, &tied), "selected", false))
            return false;
        is_any_shown |= is_shown;
    }
    return is_any_shown || is_inline;
}

bool form_select_drawn(Action *action, const json_t *values, GError **error)
{
    if (!json_array_size(values))
        return error_set(error, E_BAD_ARG,
                         "%s is not a native select; give an option in values, or click its own "
                         "button to clear it",
                         action->target->label);
    g_auto(Choosing) choosing = {action, .seen = json_object(), .made = json_array()};
    json_t *selected = json_array(), *value;
    json_object_set_new(action->result, "selected", selected);
    if (!action_arm(action, action->target->document, TYPING_TIMER_MS, error))
        return false;
    size_t i;
    json_array_foreach (values, i, value) {
        if (choose(&choosing, json_string_value(value), selected, error))
            continue;
        if (json_array_size(selected))
            write_headline(action, "clicked", selected);
        return false;
    }
    bool kept = is_kept(&choosing);
    json_auto_t *display = display_of(&choosing);
    if (kept && !close_list(&choosing, error))
        return false;
    /* Closing the list may have taken the choice back. */
    json_auto_t *last_display = display_of(&choosing);
    kept = kept && (json_equal(display, last_display) || is_kept(&choosing));
    json_object_set_new(action->result, "verified", json_boolean(kept));
    write_headline(action, kept ? "selected" : "clicked", selected);
    action->has_effect = true;
    if (!choosing.list)
        g_string_append(action->headline, ", which then left the page");
    else if (kept && is_open(&choosing))
        g_string_append(action->headline, "; its list is still open");
    else if (!kept && is_open(&choosing))
        g_string_append(
            action->headline,
            ", which does not show that yet; its list is still open, so confirm or go on there");
    else if (!kept)
        return error_set(error, E_EXPECTATION_FAILED,
                         "%s does not show that choice; read the change below",
                         action->target->label);
    return true;
}
