#include "dispatch/call.h"
#include "page/view/capture.h"
#include "store/path.h"
#include "tools/common_params.h"

static bool run(Call *call, GError **error)
{
    const json_t *args = call->args;
    TargetQuery query = target_query_to_look(args);
    g_autoptr(Target) target = NULL;
    if (target_is_given(query) &&
        !(target = target_resolve(call->page, query, call_patience(call), call->deadline, error)))
        return false;
    int max_width = json_get_int(args, "maxWidth", CAPTURE_DEFAULT_WIDTH);
    CaptureOptions options = {target, json_get_bool(args, "fullPage", false),
                              json_get_bool(args, "annotate", false), CLAMP(max_width, 100, 4000)};
    g_auto(Capture) capture = {0};
    if (!capture_take(call->page, options, &capture, call->deadline, error))
        return false;

    g_autofree char *name = call_file_name(call, "shot", "png");
    gsize size;
    const void *bytes = g_bytes_get_data(capture.png, &size);
    g_autofree char *path =
        path_write_new(call->settings->screenshot_dir, name, bytes, size, error);
    if (!path)
        return false;
    json_object_update_new(call->value,
                           json_pack("{s:o,s:I,s:i,s:i,s:o}", "path", json_text(path), "bytes",
                                     (json_int_t)size, "width", capture.width, "height",
                                     capture.height, "scale", json_rounded(capture.scale)));
    g_string_append_printf(call->text, "%s (%dx%d, scale %g: divide by it for CSS pixels)", path,
                           capture.width, capture.height, capture.scale);
    if (capture.cut)
        g_string_append(call->text,
                        "\nthe page goes on below it; scroll there and capture the viewport");
    if (capture.preview != capture.png)
        g_string_append_printf(call->text,
                               "\nan attached image is only its top %d px; scroll and capture the "
                               "viewport for the rest",
                               capture.preview_height);
    call->image = g_bytes_ref(capture.preview);
    return true;
}

static const CallTitle call_titles[] = {
    {NULL, "Take a screenshot of TARGET"},
    {0},
};

const Tool tool_screenshot = {
    .name = "browser_screenshot",
    .title = "Take a screenshot",
    .description = "Capture the viewport, an element or the full page as a PNG. For canvases, "
                   "images and layout; a snapshot is cheaper for the rest.",
    .params =
        (const Param[]){
            PARAM_REF,
            PARAM_SELECTOR,
            {"fullPage", PARAM_BOOL, "The whole page, up to 16,000 px of it."},
            {"annotate", PARAM_BOOL, "Draw each element's ref on it.", .hint = "Draw refs"},
            {"path", PARAM_STRING,
             "A new file under screenshotDir; by default one named for the time."},
            {"maxWidth", PARAM_NUMBER, "A wider capture is scaled down to this; default 1,280.",
             PARAM_UNLISTED},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"screenshot", "path?", NULL, "Save a screenshot",
             "bh screenshot\nbh screenshot cart.png --ref e8"},
            {"shot", "path?", NULL, "The same as screenshot", "bh shot --full --annotate"},
            {0},
        },
    .call_titles = call_titles,
    .flags = TOOL_NEEDS_TAB | TOOL_OBSERVES,
    .timeout_ms = 60000,
    .run = run,
};
