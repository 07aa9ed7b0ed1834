#include "base/text.h"
#include "page/form.h"
#include "page/keyboard.h"
#include "page/pointer.h"
#include "page/wait.h"
#include "tools/call.h"
#include "tools/page_params.h"

enum { MOST_REPEATS = 100, LONGEST_TYPING = 10000 };

typedef enum {
    TARGET_NONE,
    TARGET_OPTIONAL,
    TARGET_REQUIRED,
    TARGET_OR_POINT,
} Targeting;

/* `at` is the point that the caller gave in place of a target, or NULL. */
typedef bool (*Perform)(Action *action, const json_t *args, const Point *at, GError **error);

static bool count_of(const json_t *args, const char *key, int fallback, int most, int *count,
                     GError **error)
{
    *count = json_get_int(args, key, fallback);
    return (*count >= 1 && *count <= most) ||
           error_set(error, E_BAD_ARG, "%s must be from 1 to %d", key, most);
}

static bool click(Action *action, const json_t *args, const Point *at, GError **error)
{
    Click how = {.button = json_get_string(args, "button") ?: "left",
                 .force = json_get_bool(args, "force", false)};
    return count_of(args, "clicks", 1, 3, &how.clicks, error) &&
           count_of(args, "repeat", 1, MOST_REPEATS, &how.repeat, error) &&
           pointer_click(action, at, how, error);
}

static bool hover(Action *action, const json_t *args, const Point *at, GError **error)
{
    return pointer_hover(action, at, json_get_bool(args, "force", false), error);
}

static bool highlight(Action *action, G_GNUC_UNUSED const json_t *args,
                      G_GNUC_UNUSED const Point *at, GError **error)
{
    return pointer_highlight(action, error);
}

static bool read_point(const json_t *args, const char *x, const char *y, Point *point)
{
    *point = (Point){json_get_number(args, x, 0), json_get_number(args, y, 0)};
    return json_object_get(args, x) && json_object_get(args, y);
}

static bool drag(Action *action, const json_t *args, const Point *at, GError **error)
{
    TargetQuery query = {json_get_string(args, "toRef"), json_get_string(args, "toSelector"),
                         json_get_string(args, "toName")};
    Point end;
    g_autoptr(Target) to = NULL;
    if (!target_is_given(query) && !read_point(args, "toX", "toY", &end))
        return error_set(
            error, E_BAD_ARG,
            "drag needs a destination; give toRef, toName, toSelector, or toX and toY");
    if (target_is_given(query) &&
        !(to = target_resolve(action->page, query, action->patience, action->deadline, error)))
        return false;
    int steps = json_get_int(args, "steps", 10);
    return pointer_drag(action, at, to, to ? NULL : &end, CLAMP(steps, 1, 100), error);
}

static bool scroll(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                   GError **error)
{
    double dx = json_get_number(args, "dx", 0), dy = json_get_number(args, "dy", 0);
    return pointer_scroll(action, CLAMP(dx, -1e7, 1e7), CLAMP(dy, -1e7, 1e7), error);
}

static bool fill(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    return form_fill(action, json_get_text(args, "text"), error);
}

static bool type(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    glong length = g_utf8_strlen(json_get_text(args, "text"), -1);
    if (!length || length > LONGEST_TYPING)
        return error_set(error, E_BAD_ARG,
                         "type takes 1 to %d characters; use fill to clear a field, or for more",
                         LONGEST_TYPING);
    return keyboard_type(action, json_get_text(args, "text"), error);
}

static bool press(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    int repeat;
    if (json_object_get(args, "text") && !json_object_get(args, "key"))
        return error_set(error, E_BAD_ARG, "press takes key, not text; use action type for text");
    return count_of(args, "repeat", 1, MOST_REPEATS, &repeat, error) &&
           keyboard_press(action, json_get_string(args, "key") ?: "Enter",
                          json_get_string(args, "modifiers"), repeat, error);
}

static bool select_option(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                          GError **error)
{
    return form_select(action, json_object_get(args, "values"), error);
}

static bool check(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    return form_check(action, json_member_is(args, "action", "check"),
                      json_get_bool(args, "force", false), error);
}

static bool select_text(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                        GError **error)
{
    g_autofree char *words = text_collapse(json_get_text(args, "text"));
    return *words ? form_select_text(action, words, error)
                  : error_set(error, E_BAD_ARG, "text is blank; give the words to select");
}

static bool dialog(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                   GError **error)
{
    return action_answer_dialog(action, json_get_bool(args, "accept", true),
                                json_get_string(args, "promptText"), error);
}

static const struct {
    const char *name;
    Perform perform;
    Targeting targeting;
    Want want;
    const char *needs; /* an argument, or NULL */
} kinds[] = {
    {"click", click, TARGET_OR_POINT},
    {"hover", hover, TARGET_OR_POINT},
    {"drag", drag, TARGET_OR_POINT},
    {"highlight", highlight, TARGET_REQUIRED},
    {"scroll", scroll, TARGET_OPTIONAL},
    {"fill", fill, TARGET_REQUIRED, WANT_FIELD, "text"},
    {"type", type, TARGET_OPTIONAL, WANT_FIELD, "text"},
    {"press", press, TARGET_OPTIONAL},
    {"selectText", select_text, TARGET_REQUIRED, WANT_FIELD, "text"},
    {"selectOption", select_option, TARGET_REQUIRED, WANT_CHOICE, "values"},
    {"check", check, TARGET_REQUIRED, WANT_CHECKABLE},
    {"uncheck", check, TARGET_REQUIRED, WANT_CHECKABLE},
    {"dialog", dialog, TARGET_NONE},
};

static bool perform(Action *action, const json_t *args, GError **error)
{
    size_t i = 0;
    while (!json_member_is(args, "action", kinds[i].name))
        i++;
    TargetQuery query = target_query(args);
    Point point;
    bool by_point = kinds[i].targeting == TARGET_OR_POINT && !target_is_given(query) &&
                    read_point(args, "x", "y", &point);
    if (kinds[i].needs && !json_object_get(args, kinds[i].needs))
        return error_set(error, E_BAD_ARG, "%s needs %s; add it", kinds[i].name, kinds[i].needs);
    if (kinds[i].targeting >= TARGET_REQUIRED && !by_point && !target_is_given(query))
        return error_set(error, E_BAD_ARG, "%s needs a target; give ref, name or selector%s",
                         kinds[i].name,
                         kinds[i].targeting == TARGET_OR_POINT ? ", or x and y" : "");
    if (kinds[i].targeting == TARGET_NONE)
        return kinds[i].perform(action, args, NULL, error);
    if (!page_check_usable(action->page, error) || !action_take_first_look(action, error))
        return false;
    for (;;) {
        GError *cause = NULL;
        if (target_is_given(query) && !action_resolve(action, query, kinds[i].want, error))
            return false;
        if (kinds[i].perform(action, args, by_point ? &point : NULL, &cause))
            return true;
        if (!action_may_resolve_again(action, query, cause))
            return error_pass(error, cause);
        g_error_free(cause);
    }
}

static bool check_expectations(Call *call, GError **error)
{
    static const struct {
        const char *key;
        WaitKind kind;
    } checks[] = {
        {"expectUrl", WAIT_URL}, {"expectText", WAIT_TEXT}, {"expectSelector", WAIT_VISIBLE}};
    int timeout_ms = json_get_int(call->args, "expectTimeoutMs", 5000);
    timeout_ms = CLAMP(timeout_ms, 100, 30000);
    Deadline limit = deadline_within(call->deadline, timeout_ms);
    gint64 start_us = g_get_monotonic_time();
    json_auto_t *expectation = json_pack("{s:b}", "ok", true);
    bool any = false;
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        const char *subject = *json_get_text(call->args, checks[i].key)
                                  ? json_get_text(call->args, checks[i].key)
                                  : NULL;
        json_object_set_new(expectation, checks[i].key, json_text(subject));
        if (!subject)
            continue;
        any = true;
        g_autoptr(GError) cause = NULL;
        json_auto_t *state = wait_until(call->page, checks[i].kind, subject, limit, &cause);
        g_autofree char *quoted = text_quoted(subject, 100);
        if (!state && error_code(cause) == E_CANCELLED)
            return error_pass(error, g_steal_pointer(&cause));
        if (!state)
            return error_set(error, E_EXPECTATION_FAILED,
                             "the action happened, but %s %s was not met%s; do not repeat it "
                             "before reading the change below",
                             checks[i].key, quoted,
                             error_code(cause) == E_ELEMENT_NOT_FOUND ? ", being no valid selector"
                                                                      : "");
    }
    g_autofree char *url = page_url(call->page);
    json_object_update_new(expectation, json_pack("{s:i,s:s}", "elapsedMs",
                                                  (int)((g_get_monotonic_time() - start_us) / 1000),
                                                  "url", url));
    if (any)
        json_object_set(call->value, "expectation", expectation);
    return true;
}

static bool is_worth_reporting(const Action *action, const GError *failure)
{
    ErrorCode code = error_code(failure);
    return !failure || (action->input != INPUT_NONE &&
                        (code == E_EXPECTATION_FAILED || code == E_CLICK_INTERCEPTED ||
                         code == E_ELEMENT_NOT_FOUND));
}

static bool run(Call *call, GError **error)
{
    g_auto(Action) action = {0};
    g_autoptr(GError) failure = NULL;
    json_object_update_new(call->value, json_pack("{s:s,s:b}", "action",
                                                  json_get_text(call->args, "action"), "ok", true));
    action_init(&action, call->page, call->value, call->deadline);
    perform(&action, call->args, &failure);
    /* A dialog that the input opened is its result, and a tab that it closed too. */
    bool closed = error_code(failure) == E_TARGET_CLOSED && page_is_gone(call->page);
    if (action.input != INPUT_NONE && (error_code(failure) == E_DIALOG_OPEN || closed)) {
        g_clear_error(&failure);
        action.input = INPUT_ARRIVED;
    }
    if (!failure && !closed)
        check_expectations(call, &failure);
    call->acted = action.input == INPUT_NONE      ? ACTED_NO
                  : action.input == INPUT_ARRIVED ? ACTED_YES
                                                  : ACTED_UNKNOWN;

    if (call->acted == ACTED_YES || !failure)
        g_string_append(call->text, action.headline->str);
    size_t headline_end = call->text->len;
    if (is_worth_reporting(&action, failure)) {
        bool tabs_changed = call_report_tabs(call, action_take_popups(&action));
        g_autoptr(GError) unread = NULL;
        if (!closed && !action_report(&action, tabs_changed, call->text, &unread)) {
            if (page_is_gone(call->page))
                call_report_tabs(call, 0);
            else if (!failure)
                failure = g_steal_pointer(&unread);
        }
    }
    json_object_update_new(call->value,
                           json_pack("{s:s,s:s}", "targetId", page_target_id(call->page), "changes",
                                     call->text->str + MIN(headline_end + 1, call->text->len)));
    json_t *open_dialog = page_dialog(call->page);
    if (open_dialog)
        json_object_set_new(call->value, "dialog", open_dialog);
    return !failure || error_pass(error, g_steal_pointer(&failure));
}

static bool always(G_GNUC_UNUSED const json_t *args)
{
    return true;
}

#define PRESET(action) "{\"action\":\"" action "\"}"

static const Card cards[] = {
    {"click", "Click TARGET"},
    {"fill", "Fill TARGET"},
    {"type", "Type into TARGET"},
    {"type", "Type"},
    {"press", "Press {key}"},
    {"press", "Press Enter"},
    {"selectOption", "Choose in TARGET"},
    {"check", "Check TARGET"},
    {"uncheck", "Uncheck TARGET"},
    {"scroll", "Scroll TARGET"},
    {"scroll", "Scroll the page"},
    {"hover", "Hover over TARGET"},
    {"drag", "Drag TARGET"},
    {"selectText", "Select text"},
    {"highlight", "Highlight TARGET"},
    {"dialog", "Answer the dialog"},
    {0},
};

const Tool tool_act = {
    .name = "browser_act",
    .title = "Act on the page",
    .description = "Act with real input, wait for what that starts, and get what changed (+ added, "
                   "~ changed, - removed), so no "
                   "snapshot or wait is needed after. Target by ref, or by name (visible label or "
                   "text, which saves a look; add "
                   "role for a tie), selector, or x and y. fill replaces a field's text; type adds "
                   "keystrokes; selectOption is for "
                   "native selects; scroll moves the target or page, a screenful by default. A "
                   "failure says whether it acted.",
    .params =
        (const Param[]){
            {"action", PARAM_STRING, "What to do.", PARAM_REQUIRED,
             "click|fill|type|press|selectOption|check|uncheck|scroll|hover|drag|selectText|"
             "highlight|dialog"},
            PARAM_REF,
            PARAM_NAME,
            {"role", PARAM_STRING, "Narrows name, as button or link does."},
            PARAM_SELECTOR,
            {"x", PARAM_NUMBER,
             "With y, a point in CSS pixels of the viewport, for click, hover and drag."},
            {"y", PARAM_NUMBER, "See x."},
            {"text", PARAM_STRING, "For fill and type; for selectText, the words to select."},
            {"key", PARAM_STRING, "For press: a key or a chord; default Enter.",
             .hint = "Enter, Control+a..."},
            {"modifiers", PARAM_STRING,
             "For press: Alt, Control, Meta or Shift, with commas between.", PARAM_UNLISTED},
            {"values", PARAM_STRINGS, "For selectOption: values or labels.",
             .hint = "Option labels"},
            {"button", PARAM_STRING, "For click; default left.", .choices = "left|right|middle"},
            {"clicks", PARAM_NUMBER, "2 is a double click, 3 a triple one.",
             .hint = "2: double click"},
            {"repeat", PARAM_NUMBER, "For click and press: how many times, up to 100."},
            {"force", PARAM_BOOL,
             "Click or hover where the target is, even if it is covered, disabled or moving.",
             .hint = "Skip the hit test"},
            {"dx", PARAM_NUMBER, "For scroll: pixels to the right."},
            {"dy", PARAM_NUMBER,
             "For scroll: pixels down. With neither, a screenful; or the target is scrolled into "
             "view."},
            {"toRef", PARAM_STRING, "For drag: the destination."},
            {"toName", PARAM_STRING, "The same, by name."},
            {"toSelector", PARAM_STRING, "The same, by selector.", PARAM_UNLISTED},
            {"toX", PARAM_NUMBER, "The same, as a point, with toY."},
            {"toY", PARAM_NUMBER, "See toX."},
            {"steps", PARAM_NUMBER, "For drag: moves on the way, up to 100; default 10.",
             PARAM_UNLISTED},
            {"mode", PARAM_STRING,
             "For drag. Either works on both kinds of page: a drag that the page makes native goes "
             "on as one.",
             PARAM_UNLISTED, "mouse|html5"},
            {"accept", PARAM_BOOL, "For dialog; default true.", .hint = "For dialog"},
            {"promptText", PARAM_STRING, "For dialog: the answer to a prompt."},
            {"expectUrl", PARAM_STRING, "Then wait until the URL holds this."},
            {"expectText", PARAM_STRING, "Then wait until the page shows this text.",
             .hint = "Then wait for this text"},
            {"expectSelector", PARAM_STRING,
             "Then wait until this selector matches something visible."},
            {"expectTimeoutMs", PARAM_NUMBER,
             "How long those are waited for, from 100 to 30,000; default 5,000."},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"click", "TARGET", PRESET("click"), "Click an element",
             "bh click e7\nbh click \"Sign in\" --role button\nbh click --x 200 --y 120"},
            {"fill", "TARGET text", PRESET("fill"), "Replace a field's text",
             "bh fill e2 Oslo\nbh fill Email ada@example.org"},
            {"type", "TARGET? text", PRESET("type"), "Type with real keys",
             "bh type e2 \" and more\""},
            {"press", "TARGET? key", PRESET("press"), "Press a key or a chord",
             "bh press Enter\nbh press e2 Control+a"},
            {"select", "TARGET values", PRESET("selectOption"), "Choose in a native select",
             "bh select Size Large"},
            {"check", "TARGET", PRESET("check"), "Tick a checkbox, radio button or switch",
             "bh check \"I agree\""},
            {"uncheck", "TARGET", PRESET("uncheck"), "Clear a checkbox or switch", "bh uncheck e5"},
            {"hover", "TARGET", PRESET("hover"), "Move the pointer over an element",
             "bh hover Account"},
            {"scroll", "TARGET?", PRESET("scroll"),
             "Scroll the page or a box, or an element into view",
             "bh scroll\nbh scroll e8 --dy -300"},
            {"dialog", "promptText?", PRESET("dialog"), "Answer a confirm or prompt dialog",
             "bh dialog\nbh dialog --dismiss"},
            {"act", "action TARGET?", NULL, "Do any action",
             "bh act drag e3 --to-ref e9\nbh act click e7 --expect-text Saved"},
            {0},
        },
    .cards = cards,
    .flags = TOOL_NEEDS_TAB | TOOL_OWN_DIALOGS | TOOL_SENDS_INPUT,
    .timeout_ms = 65000,
    .writes = always,
    .run = run,
};
