/* page_screenshot: a PNG in the workspace. */
#include "page/view/capture.h"
#include "store/path.h"
#include "tools/common_params.h"
#include "tools/page/page_snapshot.h"

static char *screenshot_name(const Call *call)
{
    const char *name = json_get_text(call->args, "name");
    if (!*name)
        return g_strdup_printf("page-%" G_GINT64_FORMAT ".png", g_get_real_time() / 1000);
    return g_strconcat(name, g_str_has_suffix(name, ".png") ? "" : ".png", NULL);
}

static bool run(Call *call, GError **error)
{
    TargetQuery query = target_query_to_look(call->args);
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
    .run = run,
};
