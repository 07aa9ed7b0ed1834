#include "page/input/form.h"

#include "base/text.h"
#include "page/input/keyboard.h"

/* Beyond this, text that a field refused as a whole is not tried key by key. */
enum { LONGEST_TYPED = 2000 };

/* From this many lines on, rich text is pasted: the browser lays out each line that is typed. */
enum { MOST_TYPED_LINES = 20 };

enum { LONGEST_SUGGESTED = 60 };

static char *letters_and_digits(const char *text)
{
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_ALL_COMPOSE);
    g_autofree char *folded = g_utf8_casefold(normal, -1);
    GString *kept = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        /* A mask adds and drops punctuation; it does not drop a letter, a digit or an emoji. */
        if (g_unichar_isalnum(c) || g_unichar_type(c) == G_UNICODE_OTHER_SYMBOL)
            g_string_append_unichar(kept, c);
    }
    return g_string_free(kept, FALSE);
}

/* The amount, if `text` is one: digits, with a sign, a currency, group commas and a decimal point.
 */
static bool read_amount(const char *text, double *amount)
{
    g_autoptr(GString) bare = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (*at != ',' && *at != ' ' && *at != '%' &&
            g_unichar_type(g_utf8_get_char(at)) != G_UNICODE_CURRENCY_SYMBOL)
            g_string_append_c(bare, *at);
    char *end;
    *amount = g_ascii_strtod(bare->str, &end);
    return bare->len && !*end && bare->len < 16 && !bare->str[strspn(bare->str, "-.0123456789")];
}

FillOutcome form_compare(const char *text, const char *value)
{
    if (g_str_equal(text, value))
        return FILL_EXACT;
    g_autofree char *wanted = letters_and_digits(text), *held = letters_and_digits(value);
    double one, other;
    /* 12.50 that became 1250, or -5 that became 5, has its digits and is still wrong. */
    if (read_amount(text, &one) && read_amount(value, &other) && !strchr(text, ',') &&
        !(strchr(value, ',') && !strchr(value, '.') && strchr(text, '.')))
        return one == other ? FILL_REFORMATTED : FILL_LOST;
    if (!*wanted) {
        g_autofree char *marks = text_collapse(text);
        return !*held && strstr(value, marks) ? FILL_REFORMATTED : FILL_LOST;
    }
    /* Numbers are regrouped freely, but an address or a path needs its marks. */
    bool numeric = !wanted[strspn(wanted, "0123456789")];
    for (const char *mark = "@./:"; *mark && !numeric; mark++)
        if (strchr(text, *mark) && !strchr(value, *mark))
            return FILL_LOST;
    /* A mask may add a country code or a unit to a number; old text that stayed is no format. */
    return strstr(held, wanted) && strlen(held) - strlen(wanted) <= (numeric ? 3 : 0)
               ? FILL_REFORMATTED
               : FILL_LOST;
}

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
            error_set(error, E_CLICK_INTERCEPTED, "%s is %s first", action->target->label,
                      json_member_is(field, "state", "disabled") ? "disabled; do what enables it"
                      : json_member_is(field, "state", "hidden") ? "not visible; open what holds it"
                                                                 : "behind a dialog; close that");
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
    return action->input == INPUT_ARRIVED ||
           error_set(error, E_BAD_ARG,
                     "%s is a %s field, and that is no value of it; give one such as %s",
                     action->target->label, type, example_of(type));
}

static bool press(Action *action, const char *chord, GError **error)
{
    Key key;
    if (!key_parse(chord, NULL, &key, error))
        return false;
    keyboard_adapt(action, &key);
    return keyboard_send_key(action, &key, error);
}

static bool select_all(Action *action, const json_t *field, GError **error)
{
    json_auto_t *focus = action_ask(action, "focus", json_pack("{s:s}", "select", "all"), error);
    if (!focus)
        return false;
    /* Not followed unasked: a dialog that traps focus does the same, for a field of its own. */
    if (json_object_get(focus, "taker")) {
        g_autoptr(Target) taker = target_from_fact(action->page, action->target->document,
                                                   json_object_get(focus, "taker"));
        return error_set(error, E_CLICK_INTERCEPTED,
                         "%s passed focus on to %s; fill that, if it is the field that you mean",
                         action->target->label, taker->label);
    }
    if (!json_get_bool(focus, "focused", false))
        return error_set(error, E_CLICK_INTERCEPTED,
                         "%s does not take focus; close what is over it, or click it and use type",
                         action->target->label);
    /* A code editor keeps its own selection, and shows the browser only a piece of its text. */
    bool own_model =
        json_member_is(field, "type", "editor") || json_member_is(field, "type", "textarea");
    return !own_model || !json_get_bool(focus, "whole", false) || press(action, "Control+a", error);
}

typedef enum { READ_NOW, READ_AFTER_FRAME, READ_SPREAD, READ_COPY } Reading;

/* NULL, with no error, when the field has gone. One that was drawn anew is not followed, since it
 * has taken the text and must not be given it again. */
static json_t *read_back(Action *action, Reading how, GError **error)
{
    GError *cause = NULL;
    json_t *read = action_ask(action, "readValue",
                              json_pack("{s:b}", "afterFrame", how == READ_AFTER_FRAME), &cause);
    if (error_code(cause) == E_ELEMENT_NOT_FOUND || error_code(cause) == E_STALE_TARGET)
        g_error_free(cause);
    else if (cause)
        error_pass(error, cause);
    return read;
}

static bool has_lost(const json_t *read, const char *text)
{
    return read && form_compare(text, json_get_text(read, "value")) == FILL_LOST;
}

static guint count_breaks(const char *text, size_t length)
{
    guint count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}

/* Masks, PIN pads and some lists of suggestions listen for keys, and must start empty. */
static bool retype(Action *action, const json_t *field, const json_t *read, const char *text,
                   GError **error)
{
    return select_all(action, field, error) &&
           (!*json_get_text(read, "value") || press(action, "Backspace", error)) &&
           keyboard_send_text(action, text, error);
}

/* An editor indents and completes what is typed, but takes a paste as it is. */
static bool paste_text(Action *action, const json_t *field, const char *text, GError **error)
{
    if (!select_all(action, field, error))
        return false;
    /* Pasted over a selection, a URL would become a link around it. */
    if (!json_member_is(field, "type", "textarea") || json_get_bool(field, "proxy", false))
        if (!press(action, "Backspace", error))
            return false;
    action->input = INPUT_UNKNOWN;
    json_auto_t *taken = action_ask(action, "paste", json_pack("{s:s}", "text", text), error);
    if (!taken)
        return false;
    action->input = INPUT_ARRIVED;
    json_decref(action_ask(action, "commitValue", NULL, NULL));
    return json_is_true(taken) ||
           action_send(action, "Input.insertText", json_pack("{s:s}", "text", text), error);
}

static bool enter_text(Action *action, const json_t *field, const char *text, GError **error)
{
    GError *cause = NULL;
    if (!select_all(action, field, error))
        return false;
    if (*text ? !action_send(action, "Input.insertText", json_pack("{s:s}", "text", text), error)
              : !press(action, "Backspace", error))
        return false;
    action->input = INPUT_ARRIVED;
    json_auto_t *read = read_back(action, READ_NOW, &cause);
    if (has_lost(read, text)) {
        json_decref(read);
        read = read_back(action, READ_AFTER_FRAME, &cause);
    }
    if (cause)
        return error_pass(error, cause);
    /* A field that sent the text on and cleared itself must not be given it twice. */
    if (has_lost(read, text) && *text && !json_get_bool(read, "tookWhole", false) &&
        json_get_bool(read, "focused", false) && g_utf8_strlen(text, -1) <= LONGEST_TYPED &&
        !strchr(text, '\n')) {
        if (!retype(action, field, read, text, error))
            return false;
    } else if (*text && json_get_bool(read, "focused", false) &&
               !json_member_is(field, "type", "editor")) {
        /* As a phone's keyboard does, so that what waits for a key reads the field. */
        if (!keyboard_send_key(action, &(Key){.key = "Unidentified", .key_code = 229}, error))
            return false;
    }
    json_decref(action_ask(action, "commitValue", NULL, NULL));
    return true;
}

/* Each box of a code takes one key, and passes focus on. */
static bool spread_text(Action *action, const json_t *field, const char *text, GError **error)
{
    if (!select_all(action, field, error) || !keyboard_send_text(action, text, error))
        return false;
    action->input = INPUT_ARRIVED;
    return true;
}

/* A list that takes its text from the keys themselves has stayed shut. */
static bool open_suggestions(Action *action, const json_t *field, const char *text, GError **error)
{
    json_auto_t *read =
        *text && strlen(text) <= LONGEST_SUGGESTED && json_get_bool(field, "suggests", false)
            ? read_back(action, READ_NOW, NULL)
            : NULL;
    if (!json_get_bool(read, "listShut", false) || !json_get_bool(read, "focused", false))
        return true;
    return retype(action, field, read, text, error) && action_settle(action, error);
}

/* Such an editor shows the browser a piece of its text, but gives all of it to a copy. */
static json_t *copy_back(Action *action, GError **error)
{
    json_auto_t *copy =
        press(action, "Control+a", error) ? action_ask(action, "copySelection", NULL, error) : NULL;
    return copy && press(action, "ArrowRight", error) ? g_steal_pointer(&copy) : NULL;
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

/* `may_mask` is for a field of one line, where a mask explains a change of form. */
static bool verify(Action *action, const char *text, Reading how, bool may_mask, GError **error)
{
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
    if (!may_mask && how == READ_NOW && !strchr(text, '\n') && g_str_equal(bare, value))
        outcome = FILL_EXACT;
    /* What an editor draws has the margins of its lines, and may be only a part. */
    if (!json_get_bool(read, "whole", true) && g_str_equal(asked, held))
        outcome = FILL_EXACT;
    json_object_set_new(
        action->result, "verified",
        json_boolean(read && (outcome == FILL_EXACT || (may_mask && outcome == FILL_REFORMATTED))));
    if (!read) {
        g_string_append(action->headline, "; the field then left the page");
    } else if (outcome == FILL_LOST) {
        /* What is left of the text is part of it, and so is not echoed either. */
        return error_set(error, E_EXPECTATION_FAILED,
                         "%s did not keep the text, and holds %ld characters; check what it "
                         "accepts, or use type",
                         action->target->label, g_utf8_strlen(value, -1));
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
    json_auto_t *field = await_field(action, error);
    if (!field)
        return false;
    /* A browser keeps every line break as one character. */
    g_autoptr(GString) plain = g_string_new(given);
    g_string_replace(plain, "\r\n", "\n", 0);
    const char *text = plain->str;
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
        (!read_amount(text, &amount) || strchr(text, ',')))
        return error_set(error, E_BAD_ARG,
                         "%s takes a number; give digits with a decimal point, such as 1234.5",
                         action->target->label);
    glong length = g_utf8_strlen(text, -1);
    json_object_set_new(action->result, "length", json_integer(length));
    g_string_printf(action->headline, "filled %s (%ld character%s)", action->target->label, length,
                    length == 1 ? "" : "s");
    action->mute_target = action->has_effect = true;
    if (!action_arm(action, action->target->document, TYPING_TIMER_MS, error))
        return false;
    g_autofree char *picked = NULL;
    bool copies =
        json_get_bool(field, "proxy", false) && *text && !json_get_bool(field, "hasModel", false);
    bool is_editor =
        json_member_is(field, "type", "editor") || json_member_is(field, "type", "textarea");
    bool spread = length > 1 && length <= json_get_int(field, "boxes", 0);
    bool entered = json_get_bool(field, "picked", false)
                       ? pick_value(action, json_get_text(field, "type"), text, &picked, error)
                   : is_for_pasting(field, text) ? paste_text(action, field, text, error)
                   : spread                      ? spread_text(action, field, text, error)
                                                 : enter_text(action, field, text, error);
    return entered && action_settle(action, error) &&
           open_suggestions(action, field, text, error) &&
           verify(action, picked ?: text,
                  copies   ? READ_COPY
                  : spread ? READ_SPREAD
                           : READ_NOW,
                  !is_editor, error);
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
    return action_settle(action, error);
}
