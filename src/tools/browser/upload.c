#include "page/input/upload.h"
#include "dispatch/call.h"
#include "store/path.h"
#include "tools/browser/file_transfer.h"
#include "tools/common_params.h"

enum { MOST_FILES = 100 };

static json_t *resolve_files(const Call *call, GError **error)
{
    json_t *listed = json_object_get(call->args, "paths");
    json_auto_t *names = json_array_size(listed) ? json_incref(listed) : json_array();
    if (!json_array_size(names) && *json_get_text(call->args, "path"))
        json_array_append(names, json_object_get(call->args, "path"));
    if (!json_array_size(names) || json_array_size(names) > MOST_FILES) {
        error_set(error, E_BAD_ARG, "give paths, with 1 to %d files in %s", MOST_FILES,
                  call->settings->upload_dir);
        return NULL;
    }
    GError *refusal = NULL;
    g_autofree char *folder =
        json_array_size(names) == 1
            ? path_resolve_folder(call->settings->upload_dir,
                                  json_string_value(json_array_get(names, 0)), &refusal)
            : NULL;
    if (refusal) {
        error_pass(error, refusal);
        return NULL;
    }
    if (folder)
        return json_pack("[s]", folder);
    json_auto_t *paths = json_array();
    size_t i;
    json_t *name;
    json_array_foreach (names, i, name) {
        g_autofree char *path =
            path_resolve_file(call->settings->upload_dir, json_string_value(name), error);
        if (!path)
            return NULL;
        json_array_append_new(paths, json_string(path));
    }
    return json_incref(paths);
}

static bool run(Call *call, GError **error)
{
    call->acted = ACTED_NO;
    json_auto_t *paths = resolve_files(call, error);
    if (!paths)
        return false;
    g_auto(Action) action = {0};
    g_autoptr(GError) failure = NULL;
    call_begin_action(call, &action);
    if (action_take_first_look(&action, &failure) &&
        action_resolve(&action, target_query(call->args), WANT_FILE, &failure))
        upload_files(&action, paths, &failure);
    /* A dialog that the files brought up is their result. */
    if (error_code(failure) == E_DIALOG_OPEN && action.has_effect) {
        g_clear_error(&failure);
        action.input = INPUT_ARRIVED;
    }
    file_transfer_report_action(call, &action);
    json_object_update_new(call->value, json_pack("{s:b,s:O,s:I}", "ok", true, "files", paths,
                                                  "count", (json_int_t)json_array_size(paths)));
    return !failure || error_pass(error, g_steal_pointer(&failure));
}

const Tool tool_upload = {
    .name = "browser_upload",
    .title = "Upload files",
    .description = "Give files from the upload directory to a file input, a button that asks for "
                   "them, or a drop zone.",
    .params =
        (const Param[]){
            PARAM_REF,
            PARAM_NAME,
            {"role", PARAM_STRING, "Narrows name.", PARAM_UNLISTED},
            PARAM_ONE_SELECTOR,
            {"paths", PARAM_STRINGS,
             "Up to 100 regular files inside uploadDir, or one directory for an input that takes "
             "one."},
            {"path", PARAM_STRING, "One such file; paths wins.", PARAM_UNLISTED},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"upload", "TARGET paths", NULL, "Give files to a file input or chooser",
             "bh upload e4 cv.pdf\nbh upload --selector 'input[type=file]' --paths a.png,b.png"},
            {0},
        },
    .call_titles = (const CallTitle[]){{NULL, "Upload to TARGET"}, {0}},
    .flags = TOOL_NEEDS_TAB | TOOL_SENDS_INPUT,
    .timeout_ms = 30000,
    .writes = tool_always,
    .run = run,
};
