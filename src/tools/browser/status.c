/* browser_status: the connection, the endpoints and the tabs. */
#include "base/text.h"
#include "browser/browser_pool.h"
#include "browser/groups/groups.h"
#include "browser/launch/discovery.h"
#include "dispatch/call.h"
#include "tools/browser/tab_list.h"

static void append_endpoints(Call *call, const json_t *endpoints)
{
    size_t i;
    json_t *endpoint;
    json_array_foreach (endpoints, i, endpoint)
        g_string_append_printf(call->text, "%s%s %s",
                               i ? ", " : "endpoints: ", json_get_text(endpoint, "id"),
                               json_get_text(endpoint, "status"));
    call_new_line(call);
}

static void report_groups(Call *call, Browser *browser)
{
    bool asked = json_get_bool(call->args, "groups", false);
    if (json_get_bool(call->args, "retry", false))
        groups_retry(browser);
    if (asked)
        groups_await(browser, call->deadline);
    json_t *groups = groups_status(browser, call->settings);
    json_object_set_new(call->value, "tabGroups", groups);
    const char *problem = json_get_string(groups, "error");
    if (problem)
        g_string_append_printf(call->text,
                               "tab groups: not available (%s); they are tried again after 60 s, "
                               "or with `bh groups --retry`\n",
                               problem);
    else if (asked)
        g_string_append_printf(call->text, "tab groups: %s\n",
                               !call->settings->tab_groups                 ? "off"
                               : json_get_bool(groups, "available", false) ? "working"
                                                                           : "not used yet");
}

static bool report_browser(Call *call, Browser *browser, GError **error)
{
    json_t *version =
        cdp_call(browser_session(browser), "Browser.getVersion", NULL, call->deadline, error);
    if (!version)
        return false;
    json_object_set_new(call->value, "version", version);
    g_string_append(call->text, "connected to ");
    text_quote(call->text, json_get_text(version, "product"));
    g_string_append(call->text, call->settings->read_only ? " (readOnly)\n" : "\n");
    report_groups(call, browser);
    return tab_list_report(call, browser, error);
}

static bool status(Call *call, GError **error)
{
    json_object_update_new(call->value, json_pack("{s:b,s:n,s:[],s:n}", "connected", false,
                                                  "version", "tabs", "current"));
    json_t *endpoints = discovery_probe_all(call->settings, call->deadline);
    json_object_set_new(call->value, "endpoints", endpoints);

    g_autoptr(GError) cause = NULL;
    g_autoptr(Browser) browser =
        browser_pool_get_running(call->settings, lane_name(call->lane), call->deadline, &cause);
    if (browser && report_browser(call, browser, &cause)) {
        json_object_set_new(call->value, "connected", json_true());
        return true;
    }
    if (error_code(cause) == E_CANCELLED)
        return error_pass(error, g_steal_pointer(&cause));

    g_autofree char *reason =
        g_strdup_printf("%s: %s", error_name(error_code(cause)), cause->message);
    json_object_set_new(call->value, "error", json_text(reason));
    bool launches = call->settings->launch && discovery_is_open(call->settings);
    g_string_printf(call->text, "not connected: %s\n",
                    launches ? "a browser is launched when the first page is opened" : reason);
    append_endpoints(call, endpoints);
    return true;
}

const Tool tool_status = {
    .name = "browser_status",
    .title = "Browser status",
    .description = "Whether a browser is connected, and its tabs.",
    .params =
        (const Param[]){
            {"groups", PARAM_BOOL, "Wait for tabs that are being grouped, and say how it went",
             PARAM_UNLISTED},
            {"retry", PARAM_BOOL, "Try tab groups again now, after a failure", PARAM_UNLISTED},
            {0},
        },
    .verbs =
        (const Verb[]){
            {"status", "", NULL, "Show the connection and the tabs", "bh status"},
            {"groups", "", "{\"groups\":true}", "Show whether tab groups work",
             "bh groups --retry"},
            {0},
        },
    .flags = TOOL_OBSERVES | TOOL_CONCURRENT | TOOL_ANY_STATE,
    .timeout_ms = 20000,
    .run = status,
};
