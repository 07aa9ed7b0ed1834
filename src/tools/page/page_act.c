/* The page_* tools that change something. Each puts its arguments in a browser_* row's terms. */
#include "dispatch/call.h"
#include "page/view/view.h"
#include "tools/common_params.h"
#include "tools/page/page_snapshot.h"

extern const Tool tool_act, tool_navigate, tool_extract;

enum { ELEMENTS_AFTER_ACTION = 30 };

static json_t *with_target(const json_t *args, const char *action)
{
    json_t *inner = json_pack("{s:s}", "action", action);
    for (const char *const *key = (const char *const[]){"ref", "selector", NULL}; *key; key++)
        if (json_get_filled(args, *key))
            json_object_set(inner, *key, json_object_get(args, *key));
    return inner;
}

/* Runs browser_act, and replies with what changed and a short snapshot. */
static bool act(Call *call, json_t *inner, GError **error)
{
    if (!call_delegate(call, &tool_act, inner, error))
        return false;
    json_t *value =
        json_pack("{s:b,s:o,s:O*,s:O*}", "ok", true, "changes", json_text(call->text->str),
                  "dialog", json_object_get(call->value, "dialog"), "tabEvents",
                  json_object_get(call->value, "tabEvents"));
    json_decref(call->value);
    call->value = value;
    /* The action has happened, whether or not the page can be read now. */
    if (!page_is_gone(call->page) && page_check_usable(call->page, NULL))
        page_snapshot_add(call, (SnapshotShape){.max_elements = ELEMENTS_AFTER_ACTION}, NULL);
    return page_reply(call);
}

static bool scroll(Call *call, GError **error)
{
    const json_t *args = call->args;
    call->acted = ACTED_NO;
    json_auto_t *summary = page_check_usable(call->page, error)
                               ? page_summary(call->page, call->deadline, error)
                               : NULL;
    if (!summary)
        return false;
    bool absolute = json_object_get(args, "x") || json_object_get(args, "y");
    json_t *inner = with_target(absolute ? NULL : args, "scroll");
    double dx = 0, dy = 0;
    if (absolute) {
        const json_t *now = json_object_get(summary, "scroll");
        double x = json_get_number(now, "x", 0), y = json_get_number(now, "y", 0);
        dx = json_get_number(args, "x", x) - x;
        dy = json_get_number(args, "y", y) - y;
    } else if (json_object_get(args, "direction") || json_object_size(inner) == 1) {
        const char *way = json_get_string(args, "direction") ?: "down";
        int height = json_get_int(json_object_get(summary, "viewport"), "height", 0);
        int amount = json_get_int(args, "amount", height * 4 / 5);
        *(strchr("lr", *way) ? &dx : &dy) = strchr("ul", *way) ? -(double)amount : amount;
    }
    /* With no distance at all, browser_act would move by a screenful. */
    if (absolute && dx == 0 && dy == 0) {
        json_decref(inner);
        json_object_update_new(call->value, json_pack("{s:b,s:s}", "ok", true, "changes",
                                                      "the page is there already"));
        return page_snapshot_add(call, (SnapshotShape){.max_elements = ELEMENTS_AFTER_ACTION},
                                 error) &&
               page_reply(call);
    }
    json_object_update_new(inner, json_pack("{s:f,s:f}", "dx", dx, "dy", dy));
    return act(call, inner, error);
}

static bool run_act(Call *call, GError **error)
{
    static const struct {
        const char *ours, *theirs;
        const char *passed[2];
    } actions[] = {
        {"click", "click", {"x", "y"}},
        {"hover", "hover", {"x", "y"}},
        {"type", "fill", {"text"}},
        {"clear", "fill"},
        {"key", "press"},
        {"select", "selectOption"},
        {"dialog", "dialog", {"accept"}},
    };
    const json_t *args = call->args;
    if (json_member_is(args, "action", "scroll"))
        return scroll(call, error);
    if (json_member_is(args, "action", "select") && !json_object_get(args, "text"))
        return error_set(error, E_BAD_ARG, "select needs text; give the option's label");
    size_t i = 0;
    while (!json_member_is(args, "action", actions[i].ours))
        i++;
    json_t *inner = with_target(args, actions[i].theirs), *text = json_object_get(args, "text");
    for (size_t j = 0; j < G_N_ELEMENTS(actions[i].passed) && actions[i].passed[j]; j++)
        json_object_set(inner, actions[i].passed[j], json_object_get(args, actions[i].passed[j]));
    if (json_member_is(args, "action", "clear"))
        json_object_set_new(inner, "text", json_string(""));
    else if (json_member_is(args, "action", "key"))
        json_object_set(inner, "key",
                        json_get_filled(args, "key") ? json_object_get(args, "key") : text);
    else if (json_member_is(args, "action", "select"))
        json_object_set_new(inner, "values", json_pack("[O]", text));
    else if (json_member_is(args, "action", "dialog"))
        json_object_set(inner, "promptText", text);
    return act(call, inner, error);
}

// clang-format off
#define PARAMS_SCROLL \
    {"direction", PARAM_STRING, "For scrolling by a distance.", .choices = "up|down|left|right"}, \
    {"amount", PARAM_NUMBER, "In pixels; by default 80% of the viewport's height."}
// clang-format on

const Tool tool_page_act = {
    .name = "page_act",
    .title = "Act on the page",
    .description =
        "Act with real input on a ref, a selector or a point, and get what changed and "
        "a short snapshot. type replaces a field's text; select chooses the option "
        "named by text; dialog answers a confirm or prompt. The user may be asked first.",
    .params =
        (const Param[]){
            {"action", PARAM_STRING, "What to do.", PARAM_REQUIRED,
             "click|type|scroll|key|clear|hover|select|dialog"},
            PARAM_REF,
            PARAM_SELECTOR,
            {"x", PARAM_NUMBER,
             "For click and hover, a point of the viewport; for scroll, a place in the document."},
            {"y", PARAM_NUMBER, "See x."},
            {"text", PARAM_STRING, "For type, select and a prompt."},
            {"key", PARAM_STRING, "For key: a key or a chord.", .hint = "Enter, Control+a..."},
            PARAMS_SCROLL,
            {"accept", PARAM_BOOL, "For dialog; default true.", .hint = "For dialog"},
            PARAM_TAB_ID,
            {0},
        },
    .verbs =
        (const Verb[]){{"page-act", "action ref?", NULL, "Act, and show the result as JSON",
                        "bh page-act click e7\nbh page-act type --selector '#city' --text Oslo"},
                       {0}},
    .cards = (const Card[]){{"click", "Click TARGET"},
                            {"type", "Type into TARGET"},
                            {"key", "Press {key}"},
                            {"scroll", "Scroll the page"},
                            {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB | TOOL_OWN_DIALOGS | TOOL_SENDS_INPUT,
    .timeout_ms = 60000,
    .writes = tool_always,
    .run = run_act,
};

const Tool tool_page_scroll = {
    .name = "page_scroll",
    .title = "Scroll the page",
    .description = "Scroll to x and y of the document, or by direction (the target's box, if one "
                   "is given), or a target into view.",
    .params =
        (const Param[]){
            PARAMS_SCROLL,
            {"x", PARAM_NUMBER, "A place in the document."},
            {"y", PARAM_NUMBER, "See x."},
            PARAM_REF,
            PARAM_SELECTOR,
            PARAM_TAB_ID,
            {0},
        },
    .verbs =
        (const Verb[]){{"page-scroll", "direction?", NULL, "Scroll, and show the result as JSON",
                        "bh page-scroll down\nbh page-scroll --y 0"},
                       {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB | TOOL_SENDS_INPUT,
    .timeout_ms = 60000,
    .writes = tool_always,
    .run = scroll,
};

static bool run_navigate(Call *call, GError **error)
{
    const char *action = json_get_text(call->args, "action");
    call->in_place = true;
    if (!call_delegate(call, &tool_navigate,
                       json_pack("{s:s,s:s*}", "action",
                                 g_str_equal(action, "go") ? "open" : action, "url",
                                 json_get_string(call->args, "url")),
                       error))
        return false;
    json_t *value =
        json_pack("{s:s,s:s,s:s,s:O*}", "url", json_get_text(call->value, "url"), "title",
                  json_get_text(call->value, "title"), "tabId", page_target_id(call->page),
                  "dialog", json_object_get(call->value, "dialog"));
    json_decref(call->value);
    call->value = value;
    return page_reply(call);
}

const Tool tool_page_navigate = {
    .name = "page_navigate",
    .title = "Open a page",
    .description = "Go to a URL in the user's tab (in a new one if none is shared), or back, "
                   "forward or reload.",
    .params =
        (const Param[]){
            {"action", PARAM_STRING, "Where to.", PARAM_REQUIRED, "go|back|forward|reload"},
            {"url", PARAM_STRING, "For go."},
            PARAM_TAB_ID,
            {0},
        },
    .verbs = (const Verb[]){{"page-navigate", "action url?", NULL, "Send the tab to another page",
                             "bh page-navigate go example.com"},
                            {0}},
    .cards = (const Card[]){{"go", "Open {url}"}, {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_OWN_DIALOGS | TOOL_LEAVES_PAGE,
    .timeout_ms = 60000,
    .run = run_navigate,
};

static bool run_eval(Call *call, GError **error)
{
    json_t *expression =
        json_sprintf("((result) => result instanceof Promise ? 'PROMISE' : result ?? null)((() => "
                     "{\n%s\n})())",
                     json_get_text(call->args, "expression"));
    g_autoptr(GError) cause = NULL;
    if (call_delegate(call, &tool_extract,
                      json_pack("{s:s,s:o}", "mode", "js", "expression", expression), &cause))
        return true;
    g_autoptr(GString) message = g_string_new(cause->message);
    g_string_replace(message, "an expression, with no return", "a function's body, with return", 1);
    return error_set(error, error_code(cause), "%s", message->str);
}

const Tool tool_page_eval = {
    .name = "page_eval",
    .title = "Run a script",
    .description = "Run a function body in the page and get what it returns, as JSON. A promise is "
                   "not awaited. The user is always asked.",
    .params =
        (const Param[]){
            {"expression", PARAM_STRING, "A function's body, which runs for at most 10 s.",
             PARAM_REQUIRED, .hint = "return document.title"},
            PARAM_TAB_ID,
            {0},
        },
    .verbs = (const Verb[]){{"page-eval", "expression", NULL, "Run a function's body in the page",
                             "bh page-eval 'return document.title'"},
                            {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB,
    .timeout_ms = 60000,
    .writes = tool_always,
    .run = run_eval,
};
