#include "base/text.h"
#include "dispatch/call.h"
#include "page/extract/console.h"
#include "page/speed/profile.h"
#include "page/speed/vitals.h"
#include "page/view/view.h"
#include "store/path.h"
#include "tools/browser/extract_logs.h"
#include "tools/common_params.h"
#include "trace/failure_evidence.h"

enum { MESSAGES_SHOWN = 20, CAPTURE_MS = 10000 };

static void append_console(GString *text, const json_t *found, Places *places)
{
    const json_t *entries = json_object_get(found, "console");
    size_t count = json_array_size(entries), first = count - MIN(count, MESSAGES_SHOWN);
    while (json_object_get(json_array_get(entries, first), "earlier"))
        first++;
    if (first)
        g_string_append_printf(text, "\n(%zu older console messages; see browser_extract)", first);
    for (size_t i = first; i < count; i++)
        console_describe(json_array_get(entries, i), json_get_text(found, "url"), places, 200,
                         g_string_append(text, "\nconsole "));
}

static void append_diagnosis(Call *call)
{
    /* A page that does not answer could not name its scripts either. */
    g_autoptr(Places) places =
        places_new(call->page, json_object_get(call->value, "pageError") ? deadline_in(0, NULL)
                                                                         : call->deadline);
    const json_t *found = call->value;
    view_append_place(found, call->text);
    g_string_append_printf(call->text, "\n%s\nopen requests: %d",
                           json_get_string(found, "pageError")
                               ?: json_get_text(found, "readyState"),
                           json_get_int(found, "activeRequests", 0));
    size_t i;
    json_t *event;
    json_array_foreach (json_object_get(found, "networkFailures"), i, event)
        extract_describe_request(event, json_get_text(found, "url"), places,
                                 g_string_append_c(call->text, '\n'));
    append_console(call->text, found, places);
}

/* A page that cannot be captured is a finding; a path that may not be written is an error. */
static json_t *take_screenshot(Call *call, GError **error)
{
    g_auto(Capture) capture = {0};
    g_autoptr(GError) cause = NULL;
    if (!failure_evidence_capture(call, call->value, &capture,
                                  deadline_within(call->deadline, CAPTURE_MS), &cause)) {
        g_string_append_printf(call->text, "\nno screenshot: %s", cause->message);
        return json_pack("{s:s}", "error", cause->message);
    }
    g_autofree char *name = call_file_name(call, "diagnose", "png");
    gsize size;
    const void *bytes = g_bytes_get_data(capture.png, &size);
    g_autofree char *path =
        path_write_new(call->settings->screenshot_dir, name, bytes, size, error);
    if (!path)
        return NULL;
    g_string_append_printf(call->text, "\nscreenshot: %s", path);
    call->image = g_bytes_ref(capture.preview);
    return json_pack("{s:o,s:I,s:i,s:i}", "path", json_text(path), "bytes", (json_int_t)size,
                     "width", capture.width, "height", capture.height);
}

static bool begin_profile(Call *call, GError **error)
{
    bool traces = json_get_bool(call->args, "trace", false);
    if (traces && settings_use_users_browser(call->settings))
        return error_set(error, E_POLICY_DENIED,
                         "a trace could hold the user's other tabs, so it is refused in their "
                         "browser; leave trace out");
    if (!profile_start(call->page, traces, call->deadline, error))
        return false;
    g_string_append(
        call->text,
        "profiling; do the slow step or reload, then diagnose with performance step or load");
    json_object_set(call->value, "profiling", json_true());
    return true;
}

static bool save_trace(Call *call, GError **error)
{
    g_autofree char *name = call_file_name(call, "performance", "json");
    g_autofree char *path =
        profile_save_trace(call->page, call->settings->download_dir, name, call->deadline, error);
    json_object_set_new(call->value, "path", json_text(path));
    return path;
}

static bool report_performance(Call *call, GError **error)
{
    if (profile_is_tracing(call->page) && !save_trace(call, error))
        return false;
    g_autoptr(Places) places = places_new(call->page, call->deadline);
    json_auto_t *functions = profile_stop(call->page, places, call->deadline);
    bool of_step = json_member_is(call->args, "performance", "step");
    g_string_append(call->text, of_step ? "since the last step:" : "since the page began to load:");
    json_auto_t *figures = vitals_report(call->page, of_step, call->text, call->deadline, error);
    if (!figures)
        return false;
    size_t i;
    json_t *function;
    json_array_foreach (functions, i, function) {
        g_string_append_printf(call->text, "\n%d ms in ", json_get_int(function, "ms", 0));
        text_quote_cut(call->text, json_get_filled(function, "name") ?: "(anonymous)", 40);
        g_string_append_printf(call->text, " %s", json_get_text(function, "place"));
    }
    if (!functions && json_get_int(figures, "longTasks", 0))
        g_string_append(call->text, "\n(for the slow functions and their lines: performance "
                                    "profile, do it again, and ask again)");
    if (json_get_string(call->value, "path"))
        g_string_append_printf(call->text, "\ntrace for DevTools: %s",
                               json_get_text(call->value, "path"));
    json_object_update(call->value, figures);
    json_object_set(call->value, "functions", functions);
    return true;
}

static bool run(Call *call, GError **error)
{
    if (json_get_filled(call->args, "performance"))
        return page_check_usable(call->page, error) &&
               (json_member_is(call->args, "performance", "profile")
                    ? begin_profile(call, error)
                    : report_performance(call, error));
    int limit = json_get_int(call->args, "consoleLimit", 100);
    json_object_update_new(
        call->value, failure_evidence_collect(call, CLAMP(limit, 1, CONSOLE_RING), call->deadline));
    append_diagnosis(call);
    json_t *screenshot =
        json_get_bool(call->args, "screenshot", true) ? take_screenshot(call, error) : json_null();
    return json_object_set_new(call->value, "screenshot", screenshot) == 0;
}

const Tool tool_diagnose = {
    .name = "browser_diagnose",
    .title = "Find out what is wrong",
    .description =
        "When stuck: the page's state, failed requests, console and a screenshot. performance says "
        "why the load or the last step was slow; profile, given before it, adds the functions.",
    .params =
        (const Param[]){
            {"screenshot", PARAM_BOOL, "Take one; default true."},
            {"performance", PARAM_STRING,
             "In place of all that: the figures of the page's load or of the last step. profile "
             "samples scripts until one of those is asked for.",
             .choices = "load|step|profile"},
            {"trace", PARAM_BOOL,
             "With profile, in a dedicated browser: also record a trace that DevTools opens.",
             PARAM_UNLISTED},
            {"path", PARAM_STRING,
             "A new file for the screenshot under screenshotDir, or for the trace under "
             "downloadDir.",
             PARAM_UNLISTED},
            {"consoleLimit", PARAM_NUMBER,
             "How many console messages, up to 500; default 100. The text shows the last 20.",
             PARAM_UNLISTED},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"diagnose", "path", NULL, "Show the page's state, failed requests and console",
             "bh diagnose\nbh diagnose --no-screenshot\nbh diagnose --performance load"},
            {0},
        },
    .flags = TOOL_NEEDS_TAB | TOOL_OBSERVES | TOOL_OWN_DIALOGS,
    .timeout_ms = 60000,
    .run = run,
};
