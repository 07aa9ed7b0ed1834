#include "page/input/upload.h"

#include <sys/stat.h>

#include "page/extract/script.h"
#include "page/input/file_events.h"
#include "page/input/pointer.h"
#include "page/loading.h"

/* The input that is to get the files, which the probe of its document watches. */
typedef struct {
    Document *document;
    json_t *facts;
    json_t *address; /* how DOM commands name it */
} Input;

static void input_clear(Input *input)
{
    json_decref(input->facts);
    json_decref(input->address);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Input, input_clear)

static bool open_chooser(Action *action, Input *input, GError **error)
{
    Page *page = action->page;
    files_expect_chooser(page);
    bool clicked = pointer_click(action, NULL, (Click){"left", 1, 1}, error);
    json_auto_t *chooser = files_await_chooser(
        page, deadline_within(action->deadline, clicked ? page->settings->action_timeout_ms : 0));
    if (!clicked || !deadline_check(action->deadline, "a file chooser", error))
        return false;
    if (!chooser)
        return error_set(error, E_UPLOAD_FAILED,
                         "%s was clicked, but opened no file chooser; give the file input itself, "
                         "as selector input[type=file] does",
                         action->target->label);
    int node = json_get_int(chooser, "backendNodeId", 0);
    if (!node)
        return error_set(error, E_UPLOAD_FAILED,
                         "the page asks for a file without a file input, which only a person can "
                         "answer; ask the user");
    input->document =
        script_find_frame(page, json_get_text(chooser, "frameId"), NULL, action->deadline, error);
    if (!input->document)
        return false;
    json_decref(input->facts);
    input->facts = document_call_with_node(page, input->document, "watchUpload", node,
                                           action->deadline, error);
    input->address = json_pack("{s:i}", "backendNodeId", node);
    return input->facts != NULL;
}

static bool find_input(Action *action, Input *input, GError **error)
{
    input->document = action->target->document;
    input->facts = action_ask(action, "findFileInput", NULL, error);
    if (!input->facts)
        return false;
    if (json_get_bool(input->facts, "otherField", false))
        return error_set(error, E_BAD_ARG,
                         "%s takes no files; give a file input, or what opens a file chooser",
                         action->target->label);
    if (!json_object_get(input->facts, "id"))
        return open_chooser(action, input, error);
    g_autofree char *object =
        document_object(action->page, input->document, json_get_int(input->facts, "id", 0),
                        action->deadline, error);
    input->address = json_pack("{s:s*}", "objectId", object);
    return object != NULL;
}

static bool check_input(const json_t *facts, size_t count, GError **error)
{
    if (json_get_bool(facts, "disabled", false))
        return error_set(error, E_UPLOAD_FAILED,
                         "the file input is disabled; do what the page needs to enable it");
    if (json_get_bool(facts, "directory", false))
        return error_set(error, E_BAD_ARG,
                         "the input takes a directory, and only files are uploaded; find another");
    return count == 1 || json_get_bool(facts, "multiple", false) ||
           error_set(error, E_BAD_ARG, "the input takes one file, not %zu; give them one by one",
                     count);
}

static bool holds_all(const json_t *held, const json_t *paths)
{
    size_t i;
    json_t *path;
    json_array_foreach (paths, i, path) {
        g_autofree char *name = g_path_get_basename(json_string_value(path));
        const json_t *file = json_array_get(held, i);
        struct stat ours;
        if (!json_member_is(file, "name", name) || stat(json_string_value(path), &ours) < 0 ||
            json_get_number(file, "size", -1) != (double)ours.st_size)
            return false;
        /* Only a trial tells the time, without which a missing file would pass for an empty one. */
        double seconds = (double)ours.st_mtime;
        if (ABS(json_get_number(file, "lastModified", seconds * 1000) / 1000 - seconds) > 1)
            return false;
    }
    return json_array_size(held) == json_array_size(paths);
}

/* A browser with another disk takes any path, and would give the page an empty file for it. */
static bool browser_reads(Action *action, json_t *paths)
{
    enum { TRIAL_INPUT = -1 };
    Page *page = action->page;
    Document *document = action->target->document;
    if (browser_is_users(page->browser))
        return false;
    g_autofree char *object = document_object(page, document, TRIAL_INPUT, action->deadline, NULL);
    if (!object ||
        !cdp_do(document->session, "DOM.setFileInputFiles",
                json_pack("{s:s,s:O}", "objectId", object, "files", paths), action->deadline, NULL))
        return false;
    json_auto_t *held = document_call(page, document, "readTrial", NULL, action->deadline, NULL);
    return holds_all(held, paths);
}

static bool verify(Action *action, const Input *input, const json_t *paths, GError **error)
{
    Page *page = action->page;
    if (!cdp_sync(page->session.cdp, action->deadline, error))
        return false;
    /* A form that submits itself has taken them, and answers no more questions. */
    if (loading_is_leaving(page))
        return true;
    g_autoptr(GError) cause = NULL;
    json_auto_t *held =
        document_call(page, input->document, "takeUpload", NULL, action->deadline, &cause);
    if (!held)
        return error_code(cause) == E_STALE_TARGET || error_pass(error, g_steal_pointer(&cause));
    return holds_all(held, paths) ||
           error_set(error, E_UPLOAD_FAILED,
                     "the input does not hold the files as they are on disk; look at the page, "
                     "and try again if they were being written");
}

/* The types that upload forms commonly check. */
static const char *type_of_file(const char *name)
{
    static const char *const types[][2] = {
        {".csv", "text/csv"},
        {".gif", "image/gif"},
        {".html", "text/html"},
        {".jpeg", "image/jpeg"},
        {".jpg", "image/jpeg"},
        {".json", "application/json"},
        {".mp3", "audio/mpeg"},
        {".mp4", "video/mp4"},
        {".pdf", "application/pdf"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".txt", "text/plain"},
        {".webp", "image/webp"},
        {".zip", "application/zip"},
        {".docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"},
        {".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"},
    };
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (g_str_has_suffix(lower, types[i][0]))
            return types[i][1];
    return "";
}

/* For a browser on another disk, and the user's, which may not read files for an extension. */
static json_t *read_files(const json_t *paths, GError **error)
{
    enum { MOST_MB = 32 };
    json_auto_t *files = json_array();
    gint64 total = 0;
    size_t i;
    json_t *path;
    json_array_foreach (paths, i, path) {
        struct stat file;
        if (stat(json_string_value(path), &file) == 0 && (total += file.st_size) > MOST_MB << 20) {
            error_set(
                error, E_LIMIT,
                "a browser that cannot read uploadDir takes %d MB in one upload; give less, or ask "
                "the user to do it",
                MOST_MB);
            return NULL;
        }
        g_autofree char *bytes = NULL;
        gsize size;
        if (!g_file_get_contents(json_string_value(path), &bytes, &size, error))
            return NULL;
        g_autofree char *name = g_path_get_basename(json_string_value(path));
        g_autofree char *data = g_base64_encode((guchar *)bytes, size);
        json_array_append_new(files, json_pack("{s:s,s:s,s:s}", "name", name, "type",
                                               type_of_file(name), "data", data));
    }
    return json_pack("{s:O,s:b}", "files", files, "whole", true);
}

static bool give(Action *action, const Input *input, json_t *content, GError **error)
{
    if (!content)
        return cdp_do(input->document->session, "DOM.setFileInputFiles",
                      json_incref(input->address), action->deadline, error);
    json_auto_t *given = document_call(action->page, input->document, "giveFiles",
                                       json_incref(content), action->deadline, error);
    return given != NULL;
}

bool upload_files(Action *action, json_t *paths, GError **error)
{
    g_auto(Input) input = {0};
    size_t count = json_array_size(paths);
    json_auto_t *content = NULL;
    if (!browser_reads(action, paths) && !(content = read_files(paths, error)))
        return false;
    if (!find_input(action, &input, error) || !check_input(input.facts, count, error) ||
        !action_arm(action, input.document, TIMER_MS, error))
        return false;
    json_object_set(input.address, "files", paths);
    g_autoptr(GError) cause = NULL;
    InputState before = action->input;
    action->input = INPUT_UNKNOWN;
    action->has_effect = true;
    g_string_printf(action->headline, "gave %zu file%s to %s", count, count == 1 ? "" : "s",
                    action->target->label);
    if (!give(action, &input, content, &cause)) {
        if (error_code(cause) != E_CDP)
            return error_pass(error, g_steal_pointer(&cause));
        action->input = before;
        action->has_effect = false;
        g_string_truncate(action->headline, 0);
        return error_set(error, E_UPLOAD_FAILED,
                         "the browser refused the files (%s); take a snapshot and try again",
                         cause->message);
    }
    if (!verify(action, &input, paths, error))
        return false;
    action->input = INPUT_ARRIVED;
    return action_settle(action, error);
}
