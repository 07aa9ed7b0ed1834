/* browser_tabs: listing, choosing, opening and closing tabs. */
#include "dispatch/call.h"
#include "page/document.h"
#include "page/navigate.h"
#include "task/lane_tabs.h"
#include "task/task.h"
#include "tools/browser/tab_list.h"

enum { SUMMARY_TIMEOUT_MS = 2000 };

/* A tab that hangs or shows a dialog can still be chosen, so the browser's word for it will do. */
static json_t *summarise(Call *call, GError **problem)
{
    if (page_check_usable(call->page, problem)) {
        json_t *summary =
            page_summary(call->page, deadline_within(call->deadline, SUMMARY_TIMEOUT_MS), problem);
        if (summary)
            return summary;
    }
    const char *id = page_target_id(call->page);
    g_autoptr(TabInfo) tab = browser_find_tab(lane_tabs_browser(call->lane), id);
    return json_pack("{s:s,s:s,s:s}", "targetId", id, "url", tab ? tab->url : "", "title",
                     tab ? tab->title : "");
}

static void report_current(Call *call, const char *field, const char *lead)
{
    g_autoptr(GError) problem = NULL;
    json_object_set_new(call->value, field, json_string(page_target_id(call->page)));
    json_object_update_new(call->value, summarise(call, &problem));
    g_string_append(call->text, lead);
    tab_list_append(call, call->value);
    if (problem) {
        g_string_append_printf(call->text, "\n%s: %s", error_name(error_code(problem)),
                               problem->message);
        return;
    }
    const json_t *viewport = json_object_get(call->value, "viewport");
    const json_t *scroll = json_object_get(call->value, "scroll");
    const json_t *page = json_object_get(call->value, "page");
    g_string_append_printf(call->text, "\nviewport %dx%d at %d,%d of %dx%d",
                           json_get_int(viewport, "width", 0), json_get_int(viewport, "height", 0),
                           json_get_int(scroll, "x", 0), json_get_int(scroll, "y", 0),
                           json_get_int(page, "width", 0), json_get_int(page, "height", 0));
}

static bool use(Call *call, GError **error)
{
    if (json_get_filled(call->args, "targetId")) {
        g_autofree char *id =
            lane_tabs_use(call->lane, json_get_filled(call->args, "targetId"),
                          json_get_bool(call->args, "borrow", false), call->settings, error);
        if (!id)
            return false;
        json_object_del(call->args, "targetId");
    }
    if (!call_take_tab(call, TAB_CURRENT, error))
        return false;
    report_current(call, "used", "current tab ");
    return true;
}

static bool open_new(Call *call, GError **error)
{
    /* `bh tabs new URL` puts its second word where `bh tabs use ID` does. */
    const char *input = json_get_filled(call->args, "url") ?: json_get_filled(call->args, "targetId") ?: "about:blank";
    g_autofree char *url = call_admit_url(call, input, error);
    json_object_del(call->args, "targetId");
    if (!url || !call_take_tab(call, TAB_NEW, error))
        return false;
    if (!g_str_equal(url, "about:blank") &&
        !navigate(call->page, NAVIGATE_OPEN, url, UNTIL_LOAD, call->deadline, error))
        return false;
    report_current(call, "created", "opened tab ");
    return true;
}

static bool close_tab(Call *call, GError **error)
{
    g_autofree char *id = lane_tabs_close(call->lane, json_get_filled(call->args, "targetId"),
                                          call->settings, call->deadline, error);
    if (!id)
        return false;
    json_object_update_new(call->value, json_pack("{s:b,s:s}", "ok", true, "closed", id));
    g_string_append_printf(call->text, "closed tab %s", id);
    return true;
}

static bool give_back(Call *call, GError **error)
{
    json_t *ids = lane_tabs_return(call->lane, json_get_filled(call->args, "targetId"), error), *id;
    if (!ids)
        return false;
    json_object_update_new(call->value, json_pack("{s:b,s:o}", "ok", true, "returned", ids));
    size_t i;
    json_array_foreach (ids, i, id)
        g_string_append_printf(call->text, "returned tab %s\n", json_string_value(id));
    return true;
}

static bool is(const json_t *args, const char *action)
{
    return json_member_is(args, "action", action);
}

static bool tabs(Call *call, GError **error)
{
    task_begin(call->lane);
    if (is(call->args, "new"))
        return open_new(call, error);
    if (is(call->args, "return"))
        return give_back(call, error);
    if ((!is(call->args, "list") && !task_require_active(call->lane, error)) ||
        !lane_tabs_connect(call->lane, call->settings, call->deadline, error))
        return false;
    if (is(call->args, "list"))
        return tab_list_report(call, lane_tabs_browser(call->lane), error);
    return is(call->args, "use") ? use(call, error) : close_tab(call, error);
}

static bool writes(const json_t *args)
{
    return is(args, "new") || is(args, "close");
}

static bool lists(const json_t *args)
{
    return is(args, "list");
}

static const Param params[] = {
    {"action", PARAM_STRING,
     "List the tabs, make one current, open one, close one that the task opened, or end a borrow",
     PARAM_REQUIRED, "list|use|new|close|return"},
    {"targetId", PARAM_STRING,
     "A tab's id, or part of the URL of one that the task opened; the current tab when absent"},
    {"url", PARAM_STRING, "The page that `new` opens; about:blank when absent"},
    {"borrow", PARAM_BOOL, "Lets `use` take a tab of the user's, until it is returned or left",
     .hint = "For the user's tab; ask them first"},
    {0},
};

static const Verb verbs[] = {
    {"tabs", "action? targetId?", "{\"action\":\"list\"}",
     "List, switch, open, close or return tabs",
     "bh tabs\nbh tabs new https://example.com\nbh tabs use example.com"},
    {"info", "", "{\"action\":\"use\"}",
     "Show the current tab's URL, title, size and scroll position", "bh info --json"},
    {"close", "targetId?", "{\"action\":\"close\"}", "Close a tab that this lane opened",
     "bh close"},
    {0},
};

static const CallTitle call_titles[] = {
    {"list", "List the tabs"},
    {"use", "Switch tabs"},
    {"new", "Open {url} in a new tab"},
    {"new", "Open a new tab"},
    {"close", "Close a tab"},
    {"return", "Return the borrowed tab"},
    {0},
};

const Tool tool_tabs = {
    .name = "browser_tabs",
    .title = "Tabs",
    .description =
        "List, switch, open or close tabs; return ends a borrow. Only your own can be closed.",
    .params = params,
    .verbs = verbs,
    .call_titles = call_titles,
    .flags = TOOL_ANY_STATE | TOOL_OWN_DIALOGS,
    .timeout_ms = 30000,
    .writes = writes,
    .only_looks = lists,
    .run = tabs,
};
