#include "page/input/form.h"

#include "base/text.h"
#include "page/input/keyboard.h"

/* Beyond this, text that a field refused as a whole is not tried key by key. */
enum { LONGEST_TYPED = 2000 };

/* From this many lines on, rich text is pasted: the browser lays out each line that is typed. */
enum { MOST_TYPED_LINES = 20 };

enum { LONGEST_SUGGESTED = 60 };

/* The probe's answer about the field, once that is ready; its state is "other" if there is none. */
static json_t *await_field(Action *action, GError **error)
{
    for (;;) {
        GError *cause = NULL;
        json_auto_t *field = action_ask(action, "findField", NULL, error);
        if (!field || json_member_is(field, "state", "other"))
            return g_steal_pointer(&field);
        action_retarget(action, json_object_get(field, "fact"));
        if (json_member_is(field, "state", "ready") ||
            (action->literal && json_member_is(field, "state", "readonly")))
            return g_steal_pointer(&field);
        if (action_linger(action, &cause))
            continue;
        if (cause)
            error_pass(error, cause);
        else if (json_member_is(field, "state", "readonly"))
            error_set(error, E_BAD_ARG,
                      "%s is read-only; click it, and choose from the picker or list that opens",
                      action->target->label);
        else
            error_set(
                error, E_CLICK_INTERCEPTED, "%s is %s", action->target->label,
                json_member_is(field, "state", "disabled") ? "disabled; do what enables it first"
                : json_member_is(field, "state", "hidden")
                    ? "not visible; look for what shows it, or for what is drawn in its place"
                : json_member_is(field, "state", "behind")
                    ? "behind a dialog; close that first"
                    : "in a part of the page that takes no input now; look for what enables it");
        return NULL;
    }
}

bool form_prefer_field(Action *action, GError **error)
{
    json_auto_t *field = await_field(action, error);
    return field != NULL;
}

static const char *example_of(const char *type)
{
    static const char *const examples[] = {
        "date",  "2027-03-04", "time", "14:30",    "datetime-local", "2027-03-04T14:30",
        "month", "2027-03",    "week", "2027-W09", "color",          "#ff8800",
        NULL};
    for (const char *const *row = examples; *row; row += 2)
        if (g_str_equal(row[0], type))
            return row[1];
    return "a number on its scale";
}

/* A date, a colour or a slider has no caret to type at. `kept` is the value in the browser's form.
 */
static bool pick_value(Action *action, const char *type, const char *text, char **kept,
                       GError **error)
{
    json_decref(action_ask(action, "focus", NULL, NULL));
    action->input = INPUT_UNKNOWN;
    json_auto_t *set = action_ask(action, "setValue", json_pack("{s:s}", "value", text), error);
    if (!set)
        return false;
    action->input = json_get_bool(set, "valid", false) ? INPUT_ARRIVED : INPUT_NONE;
    *kept = g_strdup(json_get_text(set, "value"));
    return action->input == INPUT_ARRIVED
               ? action_settle(action, error)
               : error_set(error, E_BAD_ARG,
                           "%s is a %s field, and that is no value of it; give one such as %s",
                           action->target->label, type, example_of(type));
}

bool form_pass_to(Action *action, const json_t *heir, GError **error)
{
    action_retarget(action, heir);
    return action_arm(action, action->target->document, TYPING_TIMER_MS, error);
}

json_t *form_focus_field(Action *action, GError **error)
{
    for (bool has_followed = false;; has_followed = true) {
        json_auto_t *focus =
            action_ask(action, "focus", json_pack("{s:s}", "select", "all"), error);
        const json_t *taker = json_object_get(focus, "taker");
        if (!focus || json_get_bool(focus, "focused", false))
            return g_steal_pointer(&focus);
        if (!json_is_object(taker)) {
            error_set(error, E_CLICK_INTERCEPTED,
                      "%s does not keep the focus; click it, then use type with no target",
                      action->target->label);
            return NULL;
        }
        if (has_followed || !json_get_bool(focus, "isHeir", false)) {
            g_autoptr(Target) other =
                target_from_fact(action->page, action->target->document, taker);
            error_set(error, E_CLICK_INTERCEPTED,
                      "%s passed focus on to %s; fill that, if it is the field that you mean",
                      action->target->label, other->label);
            return NULL;
        }
        if (!form_pass_to(action, taker, error))
            return NULL;
    }
}

/* A fill under way. */
typedef struct {
    Action *action;
    const char *text;
    json_t *field;  /* the probe's findField */
    json_t *entry;  /* its last readEntry; NULL if the page has gone, or nothing was typed */
    guint requests; /* settle_count_requests, when the text was about to go in */
    bool was_empty;
    bool was_left; /* it has lost the focus since, and got it back */
} Fill;

static void fill_clear(Fill *fill)
{
    json_decref(fill->field);
    json_decref(fill->entry);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fill, fill_clear)

static bool is_multiline(const Fill *fill)
{
    return json_member_is(fill->field, "type", "editor") ||
           json_member_is(fill->field, "type", "textarea");
}

static bool select_all(Fill *fill, GError **error)
{
    Action *action = fill->action;
    json_auto_t *focus = form_focus_field(action, error);
    if (!focus)
        return false;
    if (json_get_int(json_object_get(fill->field, "fact"), "id", 0) != action->target->binding.id) {
        json_decref(fill->field);
        fill->field = await_field(action, error);
        if (!fill->field)
            return false;
    }
    fill->requests = settle_count_requests(action->page);
    fill->was_empty =
        json_get_bool(focus, "empty", false) && !json_get_bool(fill->field, "proxy", false);
    /* A code editor keeps its own selection, and shows the browser only a piece of its text. */
    return !is_multiline(fill) || !json_get_bool(focus, "whole", false) ||
           keyboard_send_chord(action, "Control+a", error);
}

/* In an empty field, Backspace would take away the chip before it. */
static bool empty_field(Fill *fill, GError **error)
{
    return select_all(fill, error) &&
           (fill->was_empty || keyboard_send_chord(fill->action, "Backspace", error));
}

static bool read_entry(Fill *fill, GError **error)
{
    GError *cause = NULL;
    json_decref(fill->entry);
    fill->entry = action_read_back(fill->action, "readEntry", NULL, &cause);
    return !cause || error_pass(error, cause);
}

static bool settle_entry(Fill *fill, GError **error)
{
    g_string_truncate(fill->action->pending, 0);
    return action_settle(fill->action, error) && read_entry(fill, error);
}

static bool entry_says(const Fill *fill, const char *fact)
{
    return json_get_bool(fill->entry, fact, false);
}

/* Whether the page has done anything with the text, so that it must not be given it again. */
static bool has_had_effect(const Fill *fill)
{
    const char *value = json_get_text(fill->entry, "value");
    bool took_start = !g_str_equal(fill->text, value) && g_str_has_suffix(fill->text, value);
    return entry_says(fill, "drewWords") ||
           (entry_says(fill, "wentIn") &&
            (took_start || settle_count_requests(fill->action->page) != fill->requests));
}

static bool is_handed_on(const Fill *fill)
{
    return form_is_handed_on(fill->text, json_get_text(fill->entry, "value"),
                             json_object_get(fill->entry, "texts"));
}

static guint count_breaks(const char *text, size_t length)
{
    guint count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}

/* An editor indents and completes what is typed, but takes a paste as it is. */
static bool paste_text(Fill *fill, GError **error)
{
    Action *action = fill->action;
    /* Pasted over a selection, a URL would become a link around it. */
    bool is_plain = json_member_is(fill->field, "type", "textarea") &&
                    !json_get_bool(fill->field, "proxy", false);
    if (!(is_plain ? select_all(fill, error) : empty_field(fill, error)))
        return false;
    action->input = INPUT_UNKNOWN;
    json_auto_t *taken = action_ask(action, "paste", json_pack("{s:s}", "text", fill->text), error);
    if (!taken)
        return false;
    action->input = INPUT_ARRIVED;
    return (json_is_true(taken) || action_send(action, "Input.insertText",
                                               json_pack("{s:s}", "text", fill->text), error)) &&
           settle_entry(fill, error);
}

static bool insert_text(Fill *fill, GError **error)
{
    Action *action = fill->action;
    if (*fill->text ? !select_all(fill, error) ||
                          !action_send(action, "Input.insertText",
                                       json_pack("{s:s}", "text", fill->text), error)
                    : !empty_field(fill, error))
        return false;
    action->input = INPUT_ARRIVED;
    if (!read_entry(fill, error))
        return false;
    /* So that what waits for a key reads the field. */
    if (entry_says(fill, "wentIn") && entry_says(fill, "focused") &&
        !json_member_is(fill->field, "type", "editor") &&
        !keyboard_send_key(action, &key_unidentified, error))
        return false;
    return settle_entry(fill, error);
}

/* The page may swap the field only after the text has gone in. A field of another name is the next
 * step of a form, unless the text is in it. */
static bool follow_heir(Fill *fill, GError **error)
{
    Action *action = fill->action;
    const json_t *heir = json_object_get(fill->entry, "heir");
    if (!heir)
        return true;
    bool has_text = form_compare(fill->text, json_get_text(fill->entry, "heirValue")) != FILL_LOST;
    if (!has_text && json_get_filled(heir, "name") &&
        !json_member_is(heir, "name", action->target->binding.name))
        return true;
    if (!has_text && !has_had_effect(fill))
        return form_pass_to(action, heir, error) && insert_text(fill, error);
    action_retarget(action, heir);
    return true;
}

/* Masks and PIN pads that refuse a text as a whole, and some lists of suggestions, listen for keys.
 */
static bool needs_keys(const Fill *fill)
{
    if (!*fill->text || !entry_says(fill, "focused") || has_had_effect(fill) ||
        strchr(fill->text, '\n'))
        return false;
    return form_compare(fill->text, json_get_text(fill->entry, "value")) == FILL_LOST
               ? g_utf8_strlen(fill->text, -1) <= LONGEST_TYPED
               : entry_says(fill, "listShut") && strlen(fill->text) <= LONGEST_SUGGESTED;
}

static bool enter_text(Fill *fill, GError **error)
{
    return insert_text(fill, error) && follow_heir(fill, error) &&
           (!needs_keys(fill) ||
            (empty_field(fill, error) && keyboard_send_text(fill->action, fill->text, error) &&
             settle_entry(fill, error)));
}

/* Each box of a code takes one key, and passes focus on. */
static bool spread_text(Fill *fill, GError **error)
{
    if (!select_all(fill, error) || !keyboard_send_text(fill->action, fill->text, error))
        return false;
    fill->action->input = INPUT_ARRIVED;
    return action_settle(fill->action, error);
}

/* Whether the page has yet to hear `change`. What it has drawn in answer to the text may be a list
 * to choose from, and then the entry is not over. */
static bool awaits_change(const Fill *fill)
{
    return entry_says(fill, "awaitsChange") && entry_says(fill, "focused") && !fill->was_left &&
           !json_get_bool(fill->field, "proxy", false) &&
           (!entry_says(fill, "drewWords") ||
            (is_handed_on(fill) && *json_get_text(fill->entry, "value")));
}

/* A browser sends `change` only when the field is left. */
static bool commit(Fill *fill, GError **error)
{
    if (!awaits_change(fill) || !entry_says(fill, "bearsLeaving") || fill->action->pending->len)
        return true;
    fill->was_left = true;
    json_decref(action_ask(fill->action, "leaveAndReturn", NULL, NULL));
    return settle_entry(fill, error);
}

/* Such an editor shows the browser a piece of its text, but gives all of it to a copy. */
static json_t *copy_back(Action *action, GError **error)
{
    json_auto_t *copy = keyboard_send_chord(action, "Control+a", error)
                            ? action_ask(action, "copySelection", NULL, error)
                            : NULL;
    return copy && keyboard_send_chord(action, "ArrowRight", error) ? g_steal_pointer(&copy) : NULL;
}

/* Says where the two part, and quotes neither. */
static bool refuse_difference(Action *action, const char *text, const char *value, bool only_space,
                              GError **error)
{
    size_t same = 0;
    while (text[same] == value[same])
        same++;
    return error_set(error, E_EXPECTATION_FAILED,
                     "%s changed the %s, from line %u on, and holds %u lines of %ld characters; "
                     "read it with text before going on",
                     action->target->label, only_space ? "white space" : "text",
                     count_breaks(text, same) + 1, count_breaks(value, strlen(value)) + 1,
                     g_utf8_strlen(value, -1));
}

/* What is left of the text is part of it, and so is not echoed either. */
static bool refuse_loss(const Fill *fill, const char *value, GError **error)
{
    return error_set(
        error, E_EXPECTATION_FAILED, "%s did not keep the text%s, and holds %ld characters; %s",
        fill->action->target->label, fill->was_left ? " when it was left" : "",
        g_utf8_strlen(value, -1),
        has_had_effect(fill) ? "the page may have taken it, so look before you enter it again"
                             : "check what it accepts, or use type");
}

typedef enum { READ_VALUE, READ_SPREAD, READ_COPY } Reading;

static bool verify(Fill *fill, Reading how, GError **error)
{
    Action *action = fill->action;
    const char *text = fill->text;
    /* In a field of one line, a mask explains a change of form. */
    bool may_mask = !is_multiline(fill);
    GError *cause = NULL;
    json_auto_t *read =
        how == READ_COPY
            ? copy_back(action, &cause)
            : action_read_back(action, "readValue",
                               json_pack("{s:b}", "spread", how == READ_SPREAD), &cause);
    if (cause)
        return error_pass(error, cause);
    const char *value = json_get_text(read, "value");
    g_autofree char *asked = text_collapse(text), *held = text_collapse(value);
    FillOutcome outcome = form_compare(text, value);
    /* Rich text does not show the blanks at the ends of its one line. */
    g_autofree char *bare = g_strstrip(g_strdup(text));
    if (!may_mask && how == READ_VALUE && !strchr(text, '\n') && g_str_equal(bare, value))
        outcome = FILL_EXACT;
    /* What an editor draws has the margins of its lines, and may be only a part. */
    if (!json_get_bool(read, "whole", true) && g_str_equal(asked, held))
        outcome = FILL_EXACT;
    bool is_chips = outcome == FILL_LOST && is_handed_on(fill);
    bool is_kept = read && (outcome == FILL_EXACT || (may_mask && outcome == FILL_REFORMATTED));
    int heir = json_get_int(json_object_get(fill->entry, "heir"), "id", 0);
    bool has_left = !read || (heir && heir != action->target->binding.id);
    json_object_set_new(action->result, "verified",
                        json_boolean(is_chips || (is_kept && !has_left)));
    if (is_chips) {
        action->mute_target = *value;
        g_string_append(action->headline,
                        *value
                            ? "; the page shows its start outside the field, which holds the rest"
                            : "; the page took it out of the field, and shows it");
    } else if (has_left) {
        g_string_append(action->headline, "; the field then left the page");
    } else if (outcome == FILL_LOST) {
        return refuse_loss(fill, value, error);
    } else if (outcome == FILL_EXACT) {
        return true;
    } else if (!may_mask) {
        return refuse_difference(action, text, value, g_str_equal(asked, held), error);
    } else if (strchr(text, '\n') && !strchr(value, '\n') && g_str_equal(asked, held)) {
        g_string_append(action->headline, "; the field does not keep line breaks");
    } else {
        g_string_append_printf(action->headline, "; the field reformatted it, to %ld characters",
                               g_utf8_strlen(value, -1));
        json_object_set_new(action->result, "reformatted", json_true());
    }
    return true;
}

static bool is_for_pasting(const json_t *field, const char *text)
{
    if (json_get_bool(field, "proxy", false) || json_get_bool(field, "hasModel", false))
        return *text;
    guint breaks = count_breaks(text, strlen(text));
    return json_member_is(field, "type", "textarea")
               ? breaks > 0
               : json_member_is(field, "type", "editor") && breaks >= MOST_TYPED_LINES;
}

bool form_fill(Action *action, const char *given, GError **error)
{
    g_auto(Fill) fill = {action, .field = await_field(action, error)};
    const json_t *field = fill.field;
    if (!field)
        return false;
    /* A browser keeps every line break as one character. */
    g_autoptr(GString) plain = g_string_new(given);
    g_string_replace(plain, "\r\n", "\n", 0);
    const char *text = fill.text = plain->str;
    if (json_member_is(field, "state", "other") &&
        g_str_equal(action->target->binding.role, "slider"))
        return form_set_slider(action, text, error);
    if (json_member_is(field, "state", "other"))
        return error_set(error, E_BAD_ARG, "%s is not editable; %s", action->target->label,
                         json_object_get(action->target->fact, "options")
                             ? "use selectOption"
                             : "name a text field, or click this first if that makes one appear");
    double amount;
    if (json_member_is(field, "type", "number") && *text &&
        (!form_read_amount(text, &amount) || strchr(text, ',')))
        return error_set(error, E_BAD_ARG,
                         "%s takes a number; give digits with a decimal point, such as 1234.5",
                         action->target->label);
    glong length = g_utf8_strlen(text, -1);
    json_object_set_new(action->result, "length", json_integer(length));
    action->mute_target = action->has_effect = true;
    if (!action_arm(action, action->target->document, TYPING_TIMER_MS, error))
        return false;
    g_autofree char *picked = NULL;
    bool copies =
        json_get_bool(field, "proxy", false) && *text && !json_get_bool(field, "hasModel", false);
    bool spread = length > 1 && length <= json_get_int(field, "boxes", 0);
    bool entered = json_get_bool(field, "picked", false)
                       ? pick_value(action, json_get_text(field, "type"), text, &picked, error)
                   : is_for_pasting(field, text) ? paste_text(&fill, error)
                   : spread                      ? spread_text(&fill, error)
                                                 : enter_text(&fill, error);
    g_string_printf(action->headline, "filled %s (%ld character%s)", action->target->label, length,
                    length == 1 ? "" : "s");
    fill.text = picked ?: text;
    if (!entered || !commit(&fill, error) ||
        !verify(&fill,
                copies   ? READ_COPY
                : spread ? READ_SPREAD
                         : READ_VALUE,
                error))
        return false;
    if (awaits_change(&fill))
        g_string_append(action->headline, "; the page hears of the change when the field is left");
    return true;
}
