/* page_act: an action in the page family's words, put in those of browser_act. */
#include "tools/page/page_act.h"

#include "base/text.h"
#include "dispatch/call.h"
#include "page/input/action_kinds.h"
#include "tools/catalog.h"
#include "tools/common_params.h"
#include "tools/page/page_snapshot.h"

json_t *page_act_arguments(const json_t *args, const char *action)
{
    json_t *inner = json_pack("{s:s}", "action", action);
    for (const char *const *key = (const char *const[]){"ref", "selector", NULL}; *key; key++)
        if (json_get_filled(args, *key))
            json_object_set(inner, *key, json_object_get(args, *key));
    return inner;
}

bool page_act_run(Call *call, json_t *inner, GError **error)
{
    if (!call_delegate(call, &tool_act, inner, error))
        return false;
    json_t *value = json_pack(
        "{s:b,s:O*,s:o,s:O*,s:O*}", "ok", true, "ignored", json_object_get(call->value, "ignored"),
        "changes", json_text(call->text->str), "dialog", json_object_get(call->value, "dialog"),
        "tabEvents", json_object_get(call->value, "tabEvents"));
    json_decref(call->value);
    call->value = value;
    /* The action has happened, whether or not the page can be read now. */
    if (!page_is_gone(call->page) && page_check_usable(call->page, NULL))
        page_snapshot_add_reported(call, NULL);
    return page_reply(call);
}

/* `clear` is this tool's alone: a `type` of nothing. */
static const ActionKind *kind_of(const json_t *args)
{
    const char *name =
        json_member_is(args, "action", "clear") ? "type" : json_get_text(args, "action");
    const ActionKind *kind = action_kinds;
    while (kind->name && g_strcmp0(kind->page_name, name) != 0)
        kind++;
    return kind;
}

/* Its `text` also stands for an option, a key and a prompt's answer. */
static void pass_text(const json_t *args, const ActionKind *kind, json_t *inner)
{
    json_t *text = json_object_get(args, "text");
    if (json_member_is(args, "action", "clear"))
        json_object_set_new(inner, "text", json_string(""));
    else if (text_has_word(kind->arguments, "values"))
        json_object_set_new(inner, "values", json_pack("[O]", text));
    else if (text_has_word(kind->arguments, "promptText") && !json_get_filled(args, "username"))
        json_object_set(inner, "promptText", text);
    else if (text_has_word(kind->arguments, "key") && !json_get_filled(args, "key"))
        json_object_set(inner, "key", text);
    else
        json_object_set(inner, "text", text);
}

static bool run(Call *call, GError **error)
{
    if (json_member_is(call->args, "action", "scroll"))
        return tool_page_scroll.run(call, error);
    if (json_member_is(call->args, "action", "select") && !json_object_get(call->args, "text"))
        return error_set(error, E_BAD_ARG, "select needs text; give the option's label");
    const ActionKind *kind = kind_of(call->args);
    json_t *inner = page_act_arguments(call->args, kind->name), *value;
    const char *name;
    /* Whatever browser_act has too is passed on, and that tells which of it was ignored. */
    json_object_foreach (call->args, name, value)
        if (tool_param(&tool_act, name) && !text_has_word("action ref selector text", name) &&
            !(json_is_string(value) && json_is_blank(value)))
            json_object_set(inner, name, value);
    pass_text(call->args, kind, inner);
    return page_act_run(call, inner, error);
}

static char action_names[256] = "clear";

static void complete_row(void)
{
    for (const ActionKind *kind = action_kinds; kind->name; kind++) {
        g_strlcat(action_names, kind->page_name ? "|" : "", sizeof action_names);
        g_strlcat(action_names, kind->page_name ?: "", sizeof action_names);
    }
}

const Tool tool_page_act = {
    .name = "page_act",
    .title = "Act on the page",
    .description =
        "Act with real input on a ref, a selector or a point, and get what changed and "
        "a short snapshot. type replaces a field's text; select chooses the option "
        "named by text; dialog answers a confirm or prompt. The user may be asked first.",
    .params =
        (const Param[]){
            {"action", PARAM_STRING, "What to do.", PARAM_REQUIRED, action_names},
            PARAM_REF,
            PARAM_ONE_SELECTOR,
            PARAM_WITHIN,
            {"x", PARAM_NUMBER,
             "For click and hover, a point of the viewport; for scroll, a place in the document."},
            {"y", PARAM_NUMBER, "See x."},
            {"text", PARAM_STRING, "For type, paste, select and a prompt."},
            {"key", PARAM_STRING, "For key: a key or a chord.", .hint = "Enter, Control+a..."},
            PARAMS_SCROLL,
            {"accept", PARAM_BOOL, "For dialog; default true.", .hint = "For dialog"},
            {"modifiers", PARAM_STRING,
             "For click and key: Alt, Control, Meta or Shift, with commas between.",
             .hint = "Shift, Control..."},
            {"holdMs", PARAM_NUMBER, "For click: how long the press lasts, up to 30,000."},
            {"clicks", PARAM_NUMBER, "2 is a double click, 3 a triple one.",
             .hint = "2: double click"},
            {"repeat", PARAM_NUMBER, "For click and key: how many times, up to 100."},
            {"toRef", PARAM_STRING, "For drag: the destination."},
            {"drop", PARAM_STRING, "For drag: at which end of the destination; default its middle.",
             .choices = "before|after"},
            {"path", PARAM_STRING, "For drag: points to pass, as \"10,20 30,40\".",
             .hint = "Drag via x,y x,y"},
            {"username", PARAM_STRING, "For dialog: answers a site's HTTP login, with text."},
            PARAM_CONSEQUENCE,
            PARAM_TAB_ID,
            {0},
        },
    .verbs =
        (const Verb[]){{"page-act", "action ref?", NULL, "Act, and show the result as JSON",
                        "bh page-act click e7\nbh page-act type --selector '#city' --text Oslo"},
                       {0}},
    .call_titles = (const CallTitle[]){{"click", "Click TARGET"},
                                       {"type", "Type into TARGET"},
                                       {"key", "Press {key}"},
                                       {"scroll", "Scroll the page"},
                                       {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB | TOOL_OWN_DIALOGS | TOOL_SENDS_INPUT,
    .timeout_ms = 60000,
    .writes = tool_always,
    .run = run,
    .complete_row = complete_row,
};
