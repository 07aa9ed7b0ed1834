#include "page/input/action_kinds.h"

#include "base/text.h"
#include "page/input/form.h"
#include "page/input/keyboard.h"
#include "page/input/pointer.h"
#include "page/input/stored_secrets.h"

enum { MOST_REPEATS = 100, LONGEST_TYPING = 10000 };

typedef enum {
    TARGET_NONE,
    TARGET_OPTIONAL,
    TARGET_REQUIRED,
    TARGET_OR_POINT,
} Targeting;

/* `at` is the point that the caller gave in place of a target, or NULL. */
typedef bool (*Perform)(Action *action, const json_t *args, const Point *at, GError **error);

static bool check_count(const json_t *args, const char *key, int most, GError **error)
{
    int count = json_get_int(args, key, 1);
    return (count >= 1 && count <= most) ||
           error_set(error, E_BAD_ARG, "%s must be from 1 to %d", key, most);
}

static bool check_click(const json_t *args, GError **error)
{
    return check_count(args, "clicks", 3, error) &&
           check_count(args, "repeat", MOST_REPEATS, error);
}

static bool click(Action *action, const json_t *args, const Point *at, GError **error)
{
    Click how = {json_get_string(args, "button") ?: "left", json_get_int(args, "clicks", 1),
                 json_get_int(args, "repeat", 1), json_get_bool(args, "force", false)};
    return pointer_click(action, at, how, error);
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

static TargetQuery destination(const json_t *args)
{
    return (TargetQuery){json_get_string(args, "toRef"), json_get_string(args, "toSelector"),
                         json_get_string(args, "toName")};
}

static bool check_drag(const json_t *args, GError **error)
{
    Point end;
    return target_is_given(destination(args)) || read_point(args, "toX", "toY", &end) ||
           error_set(error, E_BAD_ARG,
                     "drag needs a destination; give toRef, toName, toSelector, or toX and toY");
}

static bool drag(Action *action, const json_t *args, const Point *at, GError **error)
{
    TargetQuery query = destination(args);
    Point end;
    read_point(args, "toX", "toY", &end);
    g_autoptr(Target) to = NULL;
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
        return secrets_fill(action, json_get_text(args, "secret"), error);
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

static bool check_words(const json_t *args, GError **error)
{
    g_autofree char *words = text_collapse(json_get_text(args, "text"));
    return *words || error_set(error, E_BAD_ARG, "text is blank; give the words to select");
}

static bool select_text(Action *action, const json_t *args, G_GNUC_UNUSED const Point *at,
                        GError **error)
{
    g_autofree char *words = text_collapse(json_get_text(args, "text"));
    return form_select_text(action, words, error);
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
    bool (*check)(const json_t *args, GError **error);
} kinds[] = {
    {"click", click, TARGET_OR_POINT, .check = check_click},
    {"hover", hover, TARGET_OR_POINT},
    {"drag", drag, TARGET_OR_POINT, .check = check_drag},
    {"highlight", highlight, TARGET_REQUIRED},
    {"scroll", scroll, TARGET_OPTIONAL},
    {"fill", fill, TARGET_REQUIRED, WANT_FIELD, .check = check_fill},
    {"type", type, TARGET_OPTIONAL, WANT_FIELD, "text", check_type},
    {"press", press, TARGET_OPTIONAL, .check = check_press},
    {"selectText", select_text, TARGET_REQUIRED, WANT_FIELD, "text", check_words},
    {"selectOption", select_option, TARGET_REQUIRED, WANT_CHOICE, "values"},
    {"check", check, TARGET_REQUIRED, WANT_CHECKABLE},
    {"uncheck", check, TARGET_REQUIRED, WANT_CHECKABLE},
    {"dialog", dialog, TARGET_NONE},
};

static size_t kind_of(const json_t *args)
{
    size_t i = 0;
    while (!json_member_is(args, "action", kinds[i].name))
        i++;
    return i;
}

static bool is_by_point(const json_t *args, Point *point)
{
    return kinds[kind_of(args)].targeting == TARGET_OR_POINT &&
           !target_is_given(target_query(args)) && read_point(args, "x", "y", point);
}

bool act_check(const json_t *args, GError **error)
{
    if (!json_object_get(args, "action"))
        return error_set(error, E_BAD_ARG,
                         "action is missing; give one such as click or fill, or a batch of them");
    size_t i = kind_of(args);
    Point point;
    if (*json_get_text(args, "secret") && kinds[i].perform != fill)
        return error_set(error, E_BAD_ARG, "only fill takes a secret; use that action");
    if (kinds[i].needs && !json_object_get(args, kinds[i].needs))
        return error_set(error, E_BAD_ARG, "%s needs %s; add it", kinds[i].name, kinds[i].needs);
    if (kinds[i].targeting >= TARGET_REQUIRED && !is_by_point(args, &point) &&
        !target_is_given(target_query(args)))
        return error_set(error, E_BAD_ARG, "%s needs a target; give ref, name or selector%s",
                         kinds[i].name,
                         kinds[i].targeting == TARGET_OR_POINT ? ", or x and y" : "");
    return !kinds[i].check || kinds[i].check(args, error);
}

bool act_perform(Action *action, const json_t *args, GError **error)
{
    if (!act_check(args, error))
        return false;
    size_t i = kind_of(args);
    TargetQuery query = target_query(args);
    if (kinds[i].targeting == TARGET_NONE)
        return kinds[i].perform(action, args, NULL, error);
    if (!page_check_usable(action->page, error) || !action_take_first_look(action, error))
        return false;
    for (Point point;;) {
        GError *cause = NULL;
        if (target_is_given(query) && !action_resolve(action, query, kinds[i].want, error))
            return false;
        if (kinds[i].perform(action, args, is_by_point(args, &point) ? &point : NULL, &cause))
            return true;
        if (!action_may_resolve_again(action, query, cause))
            return error_pass(error, cause);
        g_error_free(cause);
    }
}
