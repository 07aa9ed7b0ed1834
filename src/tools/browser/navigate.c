#include "page/navigate.h"
#include "base/text.h"
#include "dispatch/call.h"
#include "dispatch/step.h"
#include "page/loading.h"
#include "page/report/browser_requests.h"
#include "page/report/report.h"
#include "tools/common_params.h"

/* A script looks only at its end, so only what went wrong is told here. */
static bool tell_arrival(Call *call, GError **error)
{
    g_autofree char *url = page_url(call->page);
    json_object_set_new(call->value, "url", json_text(url));
    int status = loading_now(call->page).status;
    if (status >= 400) {
        call_append_url(call, url);
        g_string_prepend(call->text, "GET ");
        g_string_append_printf(call->text, " %d", status);
    }
    return page_check_usable(call->page, error);
}

static bool show_arrival(Call *call, GError **error)
{
    if (call_is_scripted(call))
        return tell_arrival(call, error);
    View *view = json_member_is(call->args, "waitUntil", "none") ||
                         json_member_is(call->args, "waitUntil", "domcontentloaded")
                     ? view_take(call->page, (LookOptions){.changes = true}, call->deadline, error)
                     : view_take_started(call->page, call->deadline, error);
    if (!view)
        return false;
    g_autoptr(GString) events = g_string_new(NULL);
    browser_requests_append(view, browser_is_users(file_events_browser(call->page)), events);
    report_events(call->page, false, events);
    Paging paging = view_default_paging(call->page);
    paging.max_tokens = MAX(paging.max_tokens - text_tokens(events->str), 500);
    Extent extent = view_render(call->page, view, paging, NULL, call->text);
    json_object_update(call->value, view_summary(view));
    json_object_update_new(call->value,
                           json_pack("{s:s,s:i,s:b}", "snapshot", call->text->str, "nodes",
                                     extent.shown, "truncated", extent.truncated));
    g_string_append(call->text, events->str);
    view_remember(call->page, view);
    return true;
}

/* Reloading the answer to a form sends the form again, as a second order. */
static bool check_reload(Call *call, GError **error)
{
    if (!navigate_would_post(call->page, call->deadline))
        return true;
    if (call->settings->read_only)
        return error_set(
            error, E_POLICY_DENIED,
            "a reload would send this page's form again, and readOnly is set; open a URL instead");
    return json_get_bool(call->args, "resend", false) ||
           error_set(error, E_BAD_ARG,
                     "this page is the answer to a form, which a reload would send again; open a "
                     "URL instead, or pass resend if a second one is meant");
}

static bool run(Call *call, GError **error)
{
    const json_t *args = call->args;
    const char *action = json_get_string(args, "action") ?: "open";
    NavigateKind kind = g_str_equal(action, "back")      ? NAVIGATE_BACK
                        : g_str_equal(action, "forward") ? NAVIGATE_FORWARD
                        : g_str_equal(action, "reload")  ? NAVIGATE_RELOAD
                                                         : NAVIGATE_OPEN;
    NavigateUntil until = json_member_is(args, "waitUntil", "none") ? UNTIL_NONE
                          : json_member_is(args, "waitUntil", "domcontentloaded")
                              ? UNTIL_DOM_CONTENT_LOADED
                              : UNTIL_LOAD;
    g_autofree char *url = NULL;
    if (kind == NAVIGATE_OPEN && !*json_get_text(args, "url"))
        return error_set(
            error, E_BAD_ARG,
            "url is missing; give an http(s) address, or action back, forward or reload");
    if (kind == NAVIGATE_OPEN && !(url = call_admit_url(call, json_get_text(args, "url"), error)))
        return false;
    TabChoice choice = kind != NAVIGATE_OPEN                  ? TAB_CURRENT
                       : json_get_bool(args, "newTab", false) ? TAB_NEW
                                                              : TAB_TO_OPEN;
    if (!call_take_tab(call, choice, error))
        return false;

    if (kind == NAVIGATE_RELOAD && !check_reload(call, error))
        return false;
    json_object_set_new(call->value, "action", json_string(action));
    json_object_set_new(call->value, "targetId", json_string(page_target_id(call->page)));
    GError *cause = NULL;
    /* What a flow's last row left in its form is not worth keeping. */
    navigate_discard_unsaved(call->page, call->step && call->step->replays);
    Journey *begun = call->step ? call->step->journey : NULL;
    bool arrived = begun ? navigate_finish(call->page, begun, until, call->deadline, &cause)
                         : navigate(call->page, kind, url, until, call->deadline, &cause);
    navigate_discard_unsaved(call->page, false);
    bool shown = arrived && show_arrival(call, &cause);
    while (call_lost_tab_to_pdf(call)) {
        g_clear_error(&cause);
        g_string_truncate(call->text, 0);
        if (!call_retake_tab(call, choice, error))
            return false;
        shown = show_arrival(call, &cause);
    }
    if (!shown) {
        /* The navigation goes on when the dialog has its answer. */
        if (error_code(cause) != E_DIALOG_OPEN || !page_describe_dialog(call->page, call->text))
            return error_pass(error, cause);
        g_error_free(cause);
        json_object_set_new(call->value, "dialog", page_dialog(call->page));
    }
    if (choice == TAB_NEW)
        g_string_append_printf(call->text, "\nin new tab %s", page_target_id(call->page));
    call_report_tabs(call, 0);
    return true;
}

static const CallTitle call_titles[] = {
    {"back", "Go back"},
    {"forward", "Go forward"},
    {"reload", "Reload the page"},
    {NULL, "Open {url}"},
    {0},
};

const Tool tool_navigate = {
    .name = "browser_navigate",
    .title = "Open a page",
    .description = "Open a URL in this task's background tab, or go back, forward or reload. "
                   "Returns the view: what is on "
                   "screen, with refs to act on.",
    .params =
        (const Param[]){
            {"url", PARAM_STRING, "An http(s) URL, or about:blank."},
            {"action", PARAM_STRING, "Default open.", .choices = "open|back|forward|reload"},
            {"newTab", PARAM_BOOL, "Open in a new tab, which becomes the current one."},
            {"resend", PARAM_BOOL, "For reload: send the POST that gave this page again.",
             PARAM_UNLISTED},
            {"waitUntil", PARAM_STRING,
             "Default load, which also waits briefly for what loading started. The limit is 30 s.",
             .choices = "load|domcontentloaded|none"},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"open", "url", NULL, "Open a URL and show the view",
             "bh open https://example.com\nbh open localhost:3000 --new-tab"},
            {"navigate", "url?", NULL, "Open a URL, or move through the history",
             "bh navigate --action back"},
            {"back", NULL, "{\"action\":\"back\"}", "Go back", "bh back"},
            {"forward", NULL, "{\"action\":\"forward\"}", "Go forward", "bh forward"},
            {"reload", NULL, "{\"action\":\"reload\"}", "Load the page again", "bh reload"},
            {0},
        },
    .call_titles = call_titles,
    .flags = TOOL_OWN_DIALOGS | TOOL_LEAVES_PAGE,
    .timeout_ms = 60000,
    .run = run,
};
