#include "page/report/wait.h"
#include "base/text.h"
#include "dispatch/call.h"
#include "page/network/network.h"
#include "page/report/report.h"
#include "policy/redact.h"
#include "task/lane_tabs.h"
#include "tools/common_params.h"

enum { LONGEST_WAIT_MS = 120000 };

static const struct {
    const char *mode, *subject;
    WaitKind kind;
    const char *outcome; /* the result's field that is true */
    const char *words;   /* completes `<subject> ...` */
} modes[] = {
    {"selector", "selector", WAIT_PRESENT, "matched", "matches"},
    {"selector_hidden", "selector", WAIT_HIDDEN, "hidden", "is hidden"},
    {"text", "text", WAIT_TEXT, "matched", "is shown"},
    {"text_gone", "text", WAIT_TEXT_GONE, "gone", "is gone"},
    {"text_changed", "text", WAIT_TEXT_CHANGED, "changed", "is no longer the page's text"},
    {"url", "url", WAIT_URL, "matched", "is in the URL"},
    {"url_changed", "url", WAIT_URL_CHANGED, "changed", "is no longer the URL"},
};

static bool wait_for_state(Call *call, Deadline limit, GError **error)
{
    size_t i = 0;
    while (!json_member_is(call->args, "mode", modes[i].mode))
        i++;
    WaitKind kind = modes[i].kind == WAIT_PRESENT && json_get_bool(call->args, "visible", false)
                        ? WAIT_VISIBLE
                        : modes[i].kind;
    const char *subject = json_get_string(call->args, modes[i].subject);
    if (!subject || (!*subject && kind != WAIT_TEXT_CHANGED))
        return error_set(error, E_BAD_ARG, "mode %s needs %s; add it", modes[i].mode,
                         modes[i].subject);
    g_autoptr(GError) cause = NULL;
    json_auto_t *state = wait_until(call->page, kind, subject, limit, &cause);
    g_autofree char *quoted = text_quoted(subject, 100);
    if (!state && error_code(cause) != E_TIMEOUT)
        return error_pass(error, g_steal_pointer(&cause));
    if (!state)
        return error_set(error, kind <= WAIT_VISIBLE ? E_SELECTOR_TIMEOUT : E_TIMEOUT,
                         "time ran out waiting until %s %s; take a snapshot to see why", quoted,
                         modes[i].words);
    g_string_append_printf(call->text, "%s %s", quoted, modes[i].words);
    json_object_set_new(call->value, modes[i].outcome, json_true());
    if (kind != WAIT_TEXT_CHANGED)
        json_object_set_new(
            call->value, modes[i].subject,
            json_string(kind == WAIT_URL_CHANGED ? json_get_text(state, "url") : subject));
    if (kind <= WAIT_VISIBLE)
        json_object_set(call->value, "found", json_object_get(state, "found"));
    return true;
}

static bool wait_for_response(Call *call, Deadline limit, GError **error)
{
    if (!*json_get_text(call->args, "url"))
        return error_set(error, E_BAD_ARG,
                         "mode response needs url; add a part of the request's URL");
    json_t *event =
        network_wait_response(call->page, json_get_text(call->args, "url"),
                              json_get_bool(call->args, "includeBody", false), limit, error);
    if (!event)
        return false;
    g_autofree char *url = page_url(call->page);
    network_describe(event, url, call->text);
    if (json_get_string(event, "body")) {
        g_autofree char *body = redact_body(json_get_text(event, "body"));
        text_quote_cut(g_string_append(call->text, "\n  "), body, 4000);
    }
    json_object_update_new(call->value, json_pack("{s:b,s:o}", "matched", true, "response", event));
    return true;
}

static bool wait_for_idle(Call *call, Deadline limit, GError **error)
{
    int idle_ms = MAX(json_get_int(call->args, "idleMs", 500), 0);
    guint logged;
    if (!network_wait_idle(call->page, idle_ms, &logged, limit, error))
        return false;
    g_string_append(call->text, "the network is idle");
    json_object_update_new(call->value, json_pack("{s:b,s:i,s:i,s:i}", "ok", true, "activeRequests",
                                                  network_open_count(call->page), "events", logged,
                                                  "idleMs", idle_ms));
    return true;
}

static bool wait_for_time(Call *call, int timeout_ms, GError **error)
{
    int delay_ms = json_get_int(call->args, "delayMs", 1000);
    delay_ms = CLAMP(delay_ms, 0, timeout_ms);
    g_string_append_printf(call->text, "waited %d ms", delay_ms);
    json_object_set_new(call->value, "waitedMs", json_integer(delay_ms));
    bool waited = deadline_sleep(call->deadline, delay_ms, "the delay", error);
    if (!waited)
        g_string_truncate(call->text, 0);
    return waited;
}

static bool run(Call *call, GError **error)
{
    const char *mode = json_get_text(call->args, "mode");
    int timeout_ms = json_get_int(call->args, "timeoutMs", 30000);
    timeout_ms = CLAMP(timeout_ms, 100, LONGEST_WAIT_MS);
    json_object_set_new(call->value, "mode", json_string(mode));
    if (g_str_equal(mode, "delay")) {
        if (!wait_for_time(call, timeout_ms, error))
            return false;
        /* A delay needs no tab, but tells what changed in one. */
        if (!lane_tabs_browser(call->lane) || !call_take_tab(call, TAB_CURRENT, NULL))
            return true;
    } else {
        if (!call_take_tab(call, TAB_CURRENT, error))
            return false;
        Deadline limit = deadline_within(call->deadline, timeout_ms);
        if (!(g_str_equal(mode, "response")       ? wait_for_response
              : g_str_equal(mode, "network_idle") ? wait_for_idle
                                                  : wait_for_state)(call, limit, error))
            return false;
    }
    call_report_tabs(call, 0);
    /* The wait has succeeded, whether or not the page can be read now. */
    if (!report_after_wait(call->page, call->text, call->deadline) &&
        page_check_usable(call->page, NULL))
        g_string_append(call->text, "\nthe page could not be read just now; take a snapshot");
    return true;
}

static const CallTitle call_titles[] = {
    {"text", "Wait for \"{text}\""},          {"text_gone", "Wait for \"{text}\" to go"},
    {"selector", "Wait for {selector}"},      {"selector_hidden", "Wait for {selector} to go"},
    {"url", "Wait for the address {url}"},    {"response", "Wait for a response from {url}"},
    {"network_idle", "Wait for the network"}, {0},
};

const Tool tool_wait = {
    .name = "browser_wait",
    .title = "Wait for the page",
    .description = "Wait for a state of the page, then get what changed. Rarely needed: actions "
                   "wait for their own effects.",
    .params =
        (const Param[]){
            {"mode", PARAM_STRING,
             "What to wait for. text_changed is about the page's whole text; response ignores "
             "those from before the last action.",
             PARAM_REQUIRED,
             "text|text_gone|text_changed|selector|selector_hidden|url|url_changed|response|"
             "network_idle|delay"},
            {"text", PARAM_STRING, "For the text modes."},
            {"selector", PARAM_STRING, "For the selector modes."},
            {"visible", PARAM_BOOL, "For selector: the match must be visible."},
            {"url", PARAM_STRING,
             "For url and response, a part of the URL; for url_changed, the whole old one."},
            {"includeBody", PARAM_BOOL, "For response: return its body."},
            {"idleMs", PARAM_NUMBER, "For network_idle; default 500.", PARAM_UNLISTED},
            {"delayMs", PARAM_NUMBER, "For delay; default 1,000, and at most timeoutMs."},
            {"timeoutMs", PARAM_NUMBER, "From 100 to 120,000; default 30,000."},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"wait", "mode", NULL, "Wait for text, an element, a URL or the network",
             "bh wait text --text Ready\nbh wait response --url /api/orders"},
            {0},
        },
    .call_titles = call_titles,
    .flags = TOOL_OBSERVES | TOOL_ONLY_WAITS,
    .timeout_ms = LONGEST_WAIT_MS + 10000,
    .run = run,
};
