#include "page/input/action_kinds.h"

#include "base/text.h"
#include "page/input/drag.h"
#include "page/input/form.h"
#include "page/input/keyboard.h"
#include "page/input/page_tools.h"
#include "page/input/pointer.h"
#include "page/input/stored_secrets.h"
#include "page/network/site_login.h"

enum { MOST_REPEATS = 100, LONGEST_TYPING = 10000, LONGEST_HOLD_MS = 30000 };

static bool check_count(const json_t *args, const char *key, int most, GError **error)
{
    int count = json_get_int(args, key, 1);
    return (count >= 1 && count <= most) ||
           error_set(error, E_BAD_ARG, "%s must be from 1 to %d", key, most);
}

/* On a Mac, a click with Control opens the context menu. */
static Modifiers modifiers_of(Action *action, const json_t *args)
{
    Key held = {0};
    (void)key_parse_modifiers(json_get_text(args, "modifiers"), &held.modifiers, NULL);
    keyboard_adapt(action, &held);
    return held.modifiers;
}

static bool check_hold(const json_t *args, GError **error)
{
    Modifiers held = 0;
    return key_parse_modifiers(json_get_text(args, "modifiers"), &held, error) &&
           (!json_get_int(args, "holdMs", 0) ||
            check_count(args, "holdMs", LONGEST_HOLD_MS, error));
}

static bool check_click(const json_t *args, GError **error)
{
    return check_count(args, "clicks", 3, error) &&
           check_count(args, "repeat", MOST_REPEATS, error) && check_hold(args, error);
}

/* A native select's list is no part of the page, so a search for an option finds the select. */
static bool names_an_option(const Action *action, const json_t *args)
{
    const char *name = json_get_filled(args, "name");
    return name && action->target && !json_get_filled(args, "ref") &&
           !json_get_filled(args, "selector") && json_object_get(action->target->fact, "options") &&
           !g_str_match_string(name, action->target->binding.name, TRUE);
}

static bool click(Action *action, const json_t *args, const Point *at, GError **error)
{
    if (names_an_option(action, args)) {
        json_auto_t *values = json_pack("[O]", json_object_get(args, "name"));
        return form_select(action, values, NULL, error);
    }
    action->modifiers = modifiers_of(action, args);
    Click how = {json_get_string(args, "button") ?: "left", json_get_int(args, "clicks", 1),
                 json_get_int(args, "repeat", 1), json_get_int(args, "holdMs", 0),
                 json_get_bool(args, "force", false)};
    return pointer_take_middle(action, error) && pointer_click(action, at, how, error);
}

static bool hover(Action *action, const json_t *args, const Point *at, GError **error)
{
    return pointer_take_middle(action, error) &&
           pointer_hover(action, at, json_get_bool(args, "force", false), error);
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

static TargetQuery destination(const json_t *args)
{
    return (TargetQuery){json_get_string(args, "toRef"), json_get_string(args, "toSelector"),
                         json_get_string(args, "toName")};
}

/* Its points, and then the destination if that is one. */
static GArray *path_of(const json_t *args, GError **error)
{
    Point end;
    GArray *path = drag_parse_path(json_get_text(args, "path"), error);
    if (path && !target_is_given(destination(args)) && read_point(args, "toX", "toY", &end))
        g_array_append_val(path, end);
    return path;
}

static bool check_drag(const json_t *args, GError **error)
{
    g_autoptr(GArray) path = path_of(args, error);
    return path && check_hold(args, error) &&
           (target_is_given(destination(args)) || path->len ||
            error_set(
                error, E_BAD_ARG,
                "drag needs a destination; give toRef, toName, toSelector, toX and toY, or path"));
}

static bool drag(Action *action, const json_t *args, const Point *at, GError **error)
{
    g_autoptr(GArray) path = path_of(args, error);
    int steps = json_get_int(args, "steps", path && path->len > 4 ? 2 : 10);
    DropPlace place = json_member_is(args, "drop", "before")  ? DROP_BEFORE
                      : json_member_is(args, "drop", "after") ? DROP_AFTER
                                                              : DROP_ON;
    action->modifiers = modifiers_of(action, args);
    return path && drag_perform(action,
                                (Drag){at, destination(args), path, place, CLAMP(steps, 1, 100),
                                       json_get_int(args, "holdMs", 0)},
                                error);
}

static bool scroll(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                   GError **error)
{
    double dx = json_get_number(args, "dx", 0), dy = json_get_number(args, "dy", 0);
    return pointer_scroll(action, CLAMP(dx, -1e7, 1e7), CLAMP(dy, -1e7, 1e7), error);
}

static bool reveal(Action *action, G_GNUC_UNUSED const json_t *args, G_GNUC_UNUSED const Point *at,
                   GError **error)
{
    return pointer_reveal(action, error);
}

static bool check_fill(const json_t *args, GError **error)
{
    if (*json_get_text(args, "secret") && *json_get_text(args, "text"))
        return error_set(error, E_BAD_ARG, "fill takes text or secret; leave one out");
    return *json_get_text(args, "secret") || json_object_get(args, "text") ||
           error_set(error, E_BAD_ARG, "fill needs text; add it");
}

static bool fill(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    if (*json_get_text(args, "secret"))
        return stored_secrets_fill(action, json_get_text(args, "secret"), error);
    return form_fill(action, json_get_text(args, "text"), error);
}

static bool check_type(const json_t *args, GError **error)
{
    glong length = g_utf8_strlen(json_get_text(args, "text"), -1);
    return (length && length <= LONGEST_TYPING) ||
           error_set(error, E_BAD_ARG,
                     "type takes 1 to %d characters; use fill to clear a field, or for more",
                     LONGEST_TYPING);
}

static bool type(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    return keyboard_type(action, json_get_text(args, "text"), error);
}

static bool paste(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    return keyboard_paste(action, json_get_text(args, "text"), error);
}

static bool check_wait(const json_t *args, GError **error)
{
    bool expects = json_get_filled(args, "expectText") || json_get_filled(args, "expectUrl") ||
                   json_get_filled(args, "expectSelector");
    return check_hold(args, error) &&
           (expects || json_get_int(args, "holdMs", 0) ||
            error_set(error, E_BAD_ARG,
                      "wait needs expectText, expectUrl, expectSelector or holdMs; add one"));
}

/* What it expects is waited for after it, as after any action. */
static bool wait_a_while(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                         GError **error)
{
    g_string_assign(action->headline, "waited");
    return action_take_first_look(action, error) &&
           deadline_sleep(action->deadline, json_get_int(args, "holdMs", 0), "the pause", error);
}

static bool check_press(const json_t *args, GError **error)
{
    Key key;
    if (json_object_get(args, "text") && !json_object_get(args, "key"))
        return error_set(error, E_BAD_ARG, "press takes key, not text; use action type for text");
    return check_count(args, "repeat", MOST_REPEATS, error) &&
           key_parse(json_get_string(args, "key") ?: "Enter", json_get_string(args, "modifiers"),
                     &key, error);
}

static bool press(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    return keyboard_press(action, json_get_string(args, "key") ?: "Enter",
                          json_get_string(args, "modifiers"), json_get_int(args, "repeat", 1),
                          error);
}

static bool focus(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    return keyboard_set_focus(action, json_member_is(args, "action", "focus"), error);
}

static bool select_option(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                          GError **error)
{
    return form_select(action, json_object_get(args, "values"), json_get_string(args, "by"), error);
}

static bool check(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at, GError **error)
{
    bool wanted = json_member_is(args, "action", "check");
    if (wanted && json_get_filled(args, "checked") &&
        !form_read_yes(json_get_text(args, "checked"), &wanted))
        return error_set(error, E_BAD_ARG, "checked must be yes or no");
    return form_check(action, wanted, json_get_bool(args, "force", false), error);
}

static bool check_words(const json_t *args, GError **error)
{
    g_autofree char *words = text_collapse(json_get_text(args, "text"));
    return *words || (!json_object_get(args, "text") && target_is_given(target_query(args))) ||
           error_set(error, E_BAD_ARG,
                     "selectText needs the words in text, a target to select all of, or both");
}

static bool select_text(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                        GError **error)
{
    g_autofree char *words = text_collapse(json_get_text(args, "text"));
    return (action->target ||
            action_resolve(action, (TargetQuery){.name = words}, WANT_ANY, error)) &&
           form_select_text(action, words, error);
}

static bool dialog(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                   GError **error)
{
    json_auto_t *open = page_dialog(action->page);
    if (!open && site_login_is_asked(action->page))
        return site_login_answer(action, json_get_bool(args, "accept", true),
                                 json_get_text(args, "username"), json_get_filled(args, "secret"),
                                 json_get_text(args, "text"), error);
    return action_answer_dialog(action, json_get_bool(args, "accept", true),
                                json_get_string(args, "promptText"), error);
}

static bool call_tool(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                      GError **error)
{
    return page_tools_call(action, json_get_text(args, "tool"), json_get_text(args, "input"),
                           error);
}

const ActionKind action_kinds[] = {
    {"click", "click", TARGET_OR_POINT,
     .arguments = "button clicks repeat force modifiers holdMs offsetX offsetY literal",
     .check = check_click, .deed = "Click", .titles = {"Click TARGET"}, .perform = click},
    {"fill", "type", TARGET_REQUIRED, WANT_FIELD, "text secret", .check = check_fill,
     .effect = EFFECT_NONE, .flags = ACTION_ONLY_ENTERS | ACTION_TEXT_IS_DATA, .deed = "Fill in",
     .titles = {"Fill TARGET"}, .perform = fill},
    {"type", NULL, TARGET_OPTIONAL, WANT_FIELD, "text literal", "text", .check = check_type,
     .effect = EFFECT_KEYS, .flags = ACTION_TEXT_IS_DATA, .deed = "Type into",
     .titles = {"Type into TARGET", "Type"}, .perform = type},
    {"paste", "paste", TARGET_OPTIONAL, WANT_FIELD, "text", "text", .effect = EFFECT_KEYS,
     .flags = ACTION_TEXT_IS_DATA, .deed = "Paste into", .titles = {"Paste into TARGET", "Paste"},
     .perform = paste},
    {"press", "key", TARGET_OPTIONAL, .arguments = "key modifiers repeat literal",
     .check = check_press, .effect = EFFECT_KEYS, .deed = "Press a key in",
     .titles = {"Press {key}", "Press Enter"}, .perform = press},
    {"selectOption", "select", TARGET_REQUIRED, WANT_CHOICE, "values by literal", "values",
     .flags = ACTION_ONLY_ENTERS, .deed = "Choose in", .titles = {"Choose in TARGET"},
     .perform = select_option},
    {"check", NULL, TARGET_REQUIRED, WANT_CHECKABLE, "force checked", .flags = ACTION_ONLY_ENTERS,
     .deed = "Tick", .titles = {"Check TARGET"}, .perform = check},
    {"uncheck", NULL, TARGET_REQUIRED, WANT_CHECKABLE, "force literal", .flags = ACTION_ONLY_ENTERS,
     .deed = "Untick", .titles = {"Uncheck TARGET"}, .perform = check},
    {"scroll", "scroll", TARGET_OPTIONAL, .arguments = "dx dy", .effect = EFFECT_NONE,
     .flags = ACTION_ONLY_ENTERS, .deed = "Scroll", .titles = {"Scroll TARGET", "Scroll the page"},
     .perform = scroll},
    {"reveal", NULL, TARGET_REQUIRED, .arguments = "", .effect = EFFECT_NONE,
     .flags = ACTION_ONLY_ENTERS, .deed = "Scroll", .titles = {"Scroll to TARGET"},
     .perform = reveal},
    {"hover", "hover", TARGET_OR_POINT, .arguments = "force offsetX offsetY literal",
     .effect = EFFECT_NONE, .flags = ACTION_ONLY_ENTERS, .deed = "Point at",
     .titles = {"Hover over TARGET"}, .perform = hover},
    {"drag", "drag", TARGET_OR_POINT,
     .arguments =
         "toRef toName toSelector toX toY steps path drop modifiers holdMs offsetX offsetY",
     .check = check_drag, .deed = "Drag", .titles = {"Drag TARGET"}, .perform = drag},
    {"selectText", NULL, TARGET_OPTIONAL, WANT_FIELD, "text", .check = check_words,
     .effect = EFFECT_NONE, .flags = ACTION_ONLY_ENTERS, .deed = "Select text in",
     .titles = {"Select text"}, .perform = select_text},
    {"focus", NULL, TARGET_REQUIRED, WANT_FIELD, "", .effect = EFFECT_NONE,
     .flags = ACTION_ONLY_ENTERS, .deed = "Move the focus to", .titles = {"Focus TARGET"},
     .perform = focus},
    {"blur", NULL, TARGET_REQUIRED, WANT_FIELD, "", .effect = EFFECT_NONE,
     .flags = ACTION_ONLY_ENTERS, .deed = "Move the focus from", .titles = {"Leave TARGET"},
     .perform = focus},
    {"highlight", NULL, TARGET_REQUIRED, .arguments = "", .effect = EFFECT_NONE,
     .flags = ACTION_UNRECORDED, .titles = {"Highlight TARGET"}, .perform = highlight},
    {"dialog", "dialog", TARGET_NONE, .arguments = "accept promptText username text secret",
     .titles = {"Answer the dialog"}, .perform = dialog},
    {"callTool", NULL, TARGET_NONE, .arguments = "tool input", .effect = EFFECT_ANY,
     .deed = "Call a tool of", .titles = {"Call the page's tool {tool}"}, .perform = call_tool},
    {"wait", NULL, TARGET_NONE, .arguments = "holdMs", .check = check_wait, .effect = EFFECT_NONE,
     .flags = ACTION_ONLY_ENTERS, .titles = {"Wait"}, .perform = wait_a_while},
    {0},
};

const ActionKind *action_kind_of(const json_t *args)
{
    for (const ActionKind *kind = action_kinds; kind->name; kind++)
        if (json_member_is(args, "action", kind->name))
            return kind;
    return NULL;
}

bool action_kind_has(const json_t *args, ActionFlags flag)
{
    const ActionKind *kind = action_kind_of(args);
    return kind && kind->flags & flag;
}

/* Of several ways to name a target, only the first counts (target.h). */
static const char *target_arguments(const ActionKind *kind, const json_t *args)
{
    TargetQuery query = target_query(args);
    if (kind->targeting == TARGET_NONE)
        return "";
    if (target_is_given(query))
        return query.ref ? "ref" : query.selector ? "selector within nth" : "name role within nth";
    return kind->targeting == TARGET_OR_POINT ? "x y" : "";
}

json_t *action_kind_ignored(const json_t *args)
{
    const ActionKind *kind = action_kind_of(args);
    json_t *ignored = json_array(), *value;
    const char *name;
    json_object_foreach ((json_t *)args, name, value)
        if (kind && !json_is_blank(value) && !g_str_has_prefix(name, "expect") &&
            !text_has_word("action targetId consequence", name) &&
            !text_has_word(kind->arguments, name) &&
            !text_has_word(target_arguments(kind, args), name))
            json_array_append_new(ignored, json_string(name));
    return ignored;
}

static bool is_by_point(const json_t *args, Point *point)
{
    return action_kind_of(args)->targeting == TARGET_OR_POINT &&
           !target_is_given(target_query(args)) && read_point(args, "x", "y", point);
}

bool action_kind_check(const json_t *args, GError **error)
{
    const ActionKind *kind = action_kind_of(args);
    if (!kind)
        return error_set(error, E_BAD_ARG,
                         "action is missing; give one such as click or fill, or a batch of them");
    Point point;
    if (*json_get_text(args, "secret") && !text_has_word(kind->arguments, "secret"))
        return error_set(error, E_BAD_ARG,
                         "only fill takes a secret, or dialog for a login; use that action");
    if (kind->needs && !json_object_get(args, kind->needs))
        return error_set(error, E_BAD_ARG, "%s needs %s; add it", kind->name, kind->needs);
    if (kind->targeting >= TARGET_REQUIRED && !is_by_point(args, &point) &&
        !target_is_given(target_query(args)))
        return error_set(error, E_BAD_ARG, "%s needs a target; give ref, name or selector%s",
                         kind->name, kind->targeting == TARGET_OR_POINT ? ", or x and y" : "");
    return !kind->check || kind->check(args, error);
}

bool action_kind_perform(Action *action, const json_t *args, GError **error)
{
    if (!action_kind_check(args, error))
        return false;
    const ActionKind *kind = action_kind_of(args);
    TargetQuery query = target_query(args);
    if (kind->targeting == TARGET_NONE)
        return kind->perform(action, args, NULL, error);
    if (!page_check_usable(action->page, error) || !action_take_first_look(action, error))
        return false;
    action->literal = json_get_bool(args, "literal", false);
    action->has_position = read_point(args, "offsetX", "offsetY", &action->position);
    for (Point point;;) {
        GError *cause = NULL;
        if (target_is_given(query) && !action_resolve(action, query, kind->want, error))
            return false;
        if (kind->perform(action, args, is_by_point(args, &point) ? &point : NULL, &cause))
            return true;
        if (!target_is_given(query) || !action_may_resolve_again(action, cause))
            return error_pass(error, cause);
        g_error_free(cause);
    }
}
