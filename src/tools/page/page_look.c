/* The page_* tools that only look, apart from the snapshot. */
#include "base/text.h"
#include "page/loading.h"
#include "page/network/network.h"
#include "page/report/wait.h"
#include "page/view/capture.h"
#include "policy/redact.h"
#include "store/path.h"
#include "tools/common_params.h"
#include "tools/page/page_snapshot.h"

enum { LONGEST_WAIT_MS = 60000, IDLE_MS = 500, PREVIEW_CHARS = 4000, NETWORK_TOKENS = 8000 };

static bool await_condition(Call *call, int timeout_ms, GError **error)
{
    Deadline limit = deadline_within(call->deadline, timeout_ms);
    guint logged;
    if (json_member_is(call->args, "condition", "delay"))
        return deadline_sleep(call->deadline, timeout_ms, "the delay", error);
    if (json_member_is(call->args, "condition", "load"))
        return loading_wait(call->page, LOAD_DONE, limit, error);
    if (json_member_is(call->args, "condition", "network-idle"))
        return network_wait_idle(call->page, IDLE_MS, &logged, limit, error);
    const char *selector = json_get_text(call->args, "selector");
    if (!*selector)
        return error_set(error, E_BAD_ARG, "condition selector needs selector; add it");
    json_auto_t *state = wait_until(call->page, WAIT_PRESENT, selector, limit, error);
    return state != NULL;
}

static bool run_wait(Call *call, GError **error)
{
    int timeout_ms = (int)CLAMP(json_get_number(call->args, "timeout", 10000), 0, LONGEST_WAIT_MS);
    gint64 began_us = g_get_monotonic_time();
    g_autoptr(GError) cause = NULL;
    bool met = await_condition(call, timeout_ms, &cause);
    if (!met && error_code(cause) != E_TIMEOUT)
        return error_pass(error, g_steal_pointer(&cause));
    bool timed = met && !json_member_is(call->args, "condition", "delay");
    json_object_update_new(
        call->value,
        json_pack("{s:b,s:s,s:o*,s:s*}", "ok", met, "condition",
                  json_get_text(call->args, "condition"), "waited",
                  timed ? json_integer((g_get_monotonic_time() - began_us) / 1000) : NULL, "reason",
                  met ? NULL : "timeout"));
    return page_reply(call);
}

const Tool tool_page_wait = {
    .name = "page_wait",
    .title = "Wait for the page",
    .description = "Wait for a condition; a timeout gives ok:false. Rarely needed: actions wait "
                   "for their own effects.",
    .params =
        (const Param[]){
            {"condition", PARAM_STRING, "What to wait for.", PARAM_REQUIRED,
             "selector|network-idle|delay|load"},
            {"selector", PARAM_STRING, "For selector."},
            {"timeout", PARAM_NUMBER, "Up to 60,000 ms; default 10,000. Also a delay's length.",
             .hint = "ms"},
            PARAM_TAB_ID,
            {0},
        },
    .verbs =
        (const Verb[]){{"page-wait", "condition selector?", NULL,
                        "Wait, and say as JSON whether it came", "bh page-wait selector .done"},
                       {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB | TOOL_OBSERVES,
    .timeout_ms = LONGEST_WAIT_MS + 30000,
    .run = run_wait,
};

static char *screenshot_name(const Call *call)
{
    const char *name = json_get_text(call->args, "name");
    if (!*name)
        return g_strdup_printf("page-%" G_GINT64_FORMAT ".png", g_get_real_time() / 1000);
    return g_strconcat(name, g_str_has_suffix(name, ".png") ? "" : ".png", NULL);
}

static bool run_screenshot(Call *call, GError **error)
{
    TargetQuery query = target_query(call->args);
    query.name = NULL; /* here it names the file */
    const char *mode = json_get_string(call->args, "mode")
                           ?: target_is_given(query) ? "element"
                                                     : "viewport";
    Deadline patience = deadline_within(call->deadline, call->settings->action_timeout_ms);
    g_autoptr(Target) target = NULL;
    if (g_str_equal(mode, "element") && !target_is_given(query))
        return error_set(error, E_BAD_ARG, "mode element needs a target; give ref or selector");
    if (g_str_equal(mode, "element") &&
        !(target = target_resolve(call->page, query, patience, call->deadline, error)))
        return false;
    CaptureOptions options = {target, g_str_equal(mode, "full"),
                              .max_width = CAPTURE_DEFAULT_WIDTH};
    g_auto(Capture) capture = {0};
    if (!capture_take(call->page, options, &capture, call->deadline, error))
        return false;

    g_autofree char *dir = g_build_filename(call->settings->working_dir, "screenshots", NULL);
    g_autofree char *name = screenshot_name(call);
    g_autofree char *path = path_write_new(dir, name, g_bytes_get_data(capture.png, NULL),
                                           g_bytes_get_size(capture.png), error);
    if (!path)
        return false;
    json_object_update_new(
        call->value,
        json_pack("{s:b,s:o,s:s,s:s,s:i,s:i,s:o,s:o*}", "ok", true, "path", json_text(path), "mode",
                  mode, "name", name, "width", capture.width, "height", capture.height, "scale",
                  json_rounded(capture.scale), "cut", capture.cut ? json_true() : NULL));
    call->image = g_bytes_ref(capture.preview);
    return page_reply(call);
}

const Tool tool_page_screenshot = {
    .name = "page_screenshot",
    .title = "Take a screenshot",
    .description = "Save a PNG of the viewport, an element or the full page in the workspace's "
                   "screenshots folder.",
    .params =
        (const Param[]){
            {"mode", PARAM_STRING, "Default viewport, or element when a target is given.",
             .choices = "viewport|element|full"},
            PARAM_REF,
            PARAM_SELECTOR,
            {"name", PARAM_STRING, "A new file; by default page-<timestamp>.png.",
             .hint = "File name"},
            PARAM_TAB_ID,
            {0},
        },
    .verbs = (const Verb[]){{"page-screenshot", "name?", NULL, "Save a screenshot in ./screenshots",
                             "bh page-screenshot cart.png --mode full"},
                            {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB | TOOL_OBSERVES,
    .timeout_ms = 60000,
    .run = run_screenshot,
};

/* Redacted before it is cut, which could part a secret from its name. */
static json_t *preview(const char *body, glong max_chars)
{
    if (!body)
        return json_null();
    g_autofree char *redacted = redact_body(body);
    g_autofree char *valid = g_utf8_make_valid(redacted, -1);
    g_autofree char *start = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), max_chars));
    return json_string(start);
}

static json_t *entry_of(const json_t *event, glong max_chars)
{
    int status = json_get_int(event, "status", 0);
    return json_pack("{s:s,s:s,s:s,s:i,s:b,s:o,s:o,s:i,s:O,s:s*}", "kind",
                     json_member_is(event, "resourceType", "XHR") ? "xhr" : "fetch", "url",
                     json_get_text(event, "url"), "method", json_get_text(event, "method"),
                     "status", status, "ok", status >= 200 && status < 300, "requestBody",
                     preview(json_get_string(event, "requestBody"), max_chars),
                     "responseBodyPreview", preview(json_get_string(event, "body"), max_chars),
                     "durationMs", json_get_int(event, "durationMs", 0), "ts",
                     json_object_get(event, "ts"), "error", json_get_string(event, "error"));
}

static bool run_network(Call *call, G_GNUC_UNUSED GError **error)
{
    if (json_get_bool(call->args, "clear", false)) {
        json_object_update_new(call->value, json_pack("{s:b,s:b,s:i}", "ok", true, "cleared", true,
                                                      "count", network_clear(call->page)));
        return page_reply(call);
    }
    int limit = json_get_int(call->args, "limit", 30);
    NetworkQuery query = {json_get_string(call->args, "filterUrl"), CLAMP(limit, 1, 100),
                          .with_bodies = true, .calls_only = true};
    json_auto_t *events = network_events(call->page, query, call->deadline);
    size_t count = json_array_size(events);
    json_t *entries = json_array();
    /* Many entries share the budget; a filter gets one of them whole. */
    for (size_t i = count; i-- > 0;)
        json_array_append_new(entries, entry_of(json_array_get(events, i),
                                                MIN(PREVIEW_CHARS, NETWORK_TOKENS / (glong)count)));
    json_object_update_new(call->value, json_pack("{s:b,s:I,s:o}", "ok", true, "count",
                                                  (json_int_t)count, "entries", entries));
    return page_reply(call);
}

const Tool tool_page_network = {
    .name = "page_network",
    .title = "Read the requests",
    .description = "List the page's fetch and XHR requests since the agent first used the tab, "
                   "newest first, with redacted bodies. Fewer entries get longer bodies.",
    .params =
        (const Param[]){
            {"filterUrl", PARAM_STRING, "Only requests whose URL holds this."},
            {"limit", PARAM_NUMBER, "Up to 100; default 30."},
            {"clear", PARAM_BOOL, "Empty the list."},
            PARAM_TAB_ID,
            {0},
        },
    .verbs = (const Verb[]){{"page-network", "filterUrl?", NULL,
                             "List the page's API calls as JSON", "bh page-network /api"},
                            {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB | TOOL_OBSERVES,
    .timeout_ms = 60000,
    .run = run_network,
};
