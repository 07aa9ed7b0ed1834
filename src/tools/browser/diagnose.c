#include "base/text.h"
#include "dispatch/call.h"
#include "page/extract/console.h"
#include "page/network/network.h"
#include "page/view/view.h"
#include "store/path.h"
#include "tools/common_params.h"
#include "trace/failure_evidence.h"

enum { MESSAGES_SHOWN = 20, CAPTURE_MS = 10000 };

static void append_console(GString *text, const json_t *entries)
{
    size_t count = json_array_size(entries), first = count - MIN(count, MESSAGES_SHOWN);
    if (first)
        g_string_append_printf(text, "\n(%zu older console messages; see browser_extract)", first);
    for (size_t i = first; i < count; i++) {
        const json_t *entry = json_array_get(entries, i);
        g_string_append_printf(text, "\nconsole %s ", json_get_text(entry, "level"));
        text_quote_cut(text, json_get_text(entry, "text"), 200);
    }
}

static void append_diagnosis(Call *call)
{
    const json_t *found = call->value;
    view_append_place(found, call->text);
    g_string_append_printf(call->text, "\n%s\nopen requests: %d",
                           json_get_string(found, "pageError")
                               ?: json_get_text(found, "readyState"),
                           json_get_int(found, "activeRequests", 0));
    size_t i;
    json_t *event;
    json_array_foreach (json_object_get(found, "networkFailures"), i, event)
        network_describe(event, json_get_text(found, "url"), g_string_append_c(call->text, '\n'));
    append_console(call->text, json_object_get(found, "console"));
}

/* A page that cannot be captured is a finding; a path that may not be written is an error. */
static json_t *take_screenshot(Call *call, GError **error)
{
    g_auto(Capture) capture = {0};
    g_autoptr(GError) cause = NULL;
    if (!diagnosis_capture(call, call->value, &capture, deadline_within(call->deadline, CAPTURE_MS),
                           &cause)) {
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

static bool run(Call *call, GError **error)
{
    int limit = json_get_int(call->args, "consoleLimit", 100);
    json_object_update_new(call->value,
                           diagnosis_collect(call, CLAMP(limit, 1, CONSOLE_RING), call->deadline));
    append_diagnosis(call);
    json_t *screenshot =
        json_get_bool(call->args, "screenshot", true) ? take_screenshot(call, error) : json_null();
    return json_object_set_new(call->value, "screenshot", screenshot) == 0;
}

const Tool tool_diagnose = {
    .name = "browser_diagnose",
    .title = "Find out what is wrong",
    .description = "When stuck: the page's state, failed requests, console and a screenshot.",
    .params =
        (const Param[]){
            {"screenshot", PARAM_BOOL, "Take one; default true."},
            {"path", PARAM_STRING, "A new file for it under screenshotDir.", PARAM_UNLISTED},
            {"consoleLimit", PARAM_NUMBER,
             "How many console messages, up to 500; default 100. The text shows the last 20.",
             PARAM_UNLISTED},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"diagnose", "path", NULL, "Show the page's state, failed requests and console",
             "bh diagnose\nbh diagnose --no-screenshot"},
            {0},
        },
    .flags = TOOL_NEEDS_TAB | TOOL_OBSERVES | TOOL_OWN_DIALOGS,
    .timeout_ms = 60000,
    .run = run,
};
