#include "page/input/upload.h"

#include "os/file.h"
#include "page/extract/script.h"
#include "page/input/file_events.h"
#include "page/input/pointer.h"
#include "page/loading.h"
#include "page/view/describe.h"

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
    file_events_expect_chooser(page);
    bool clicked =
        pointer_click(action, NULL, (Click){.button = "left", .clicks = 1, .repeat = 1}, error);
    json_auto_t *chooser = file_events_await_chooser(
        page, deadline_within(action->deadline, clicked ? page->settings->action_timeout_ms : 0));
    if (!clicked || !deadline_check(action->deadline, "a file chooser", error))
        return false;
    if (!chooser)
        return error_set(error, E_UPLOAD_FAILED,
                         "%s was clicked, but opened no file chooser; give the file input itself, "
                         "as selector input[type=file] does, or a place that takes a drop",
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
        return true;
    g_autofree char *object =
        document_object(action->page, input->document, json_get_int(input->facts, "id", 0),
                        action->deadline, error);
    input->address = json_pack("{s:s*}", "objectId", object);
    return object != NULL;
}

static bool is_folder(const json_t *paths)
{
    return g_file_test(json_string_value(json_array_get(paths, 0)), G_FILE_TEST_IS_DIR);
}

static bool check_input(const json_t *facts, const json_t *paths, GError **error)
{
    size_t count = json_array_size(paths);
    if (json_get_bool(facts, "disabled", false))
        return error_set(error, E_UPLOAD_FAILED,
                         "the file input is disabled; do what the page needs to enable it");
    if (json_get_bool(facts, "directory", false) != is_folder(paths))
        return error_set(error, E_BAD_ARG,
                         is_folder(paths) ? "the input takes files; name those in the directory"
                                          : "the input takes a directory; name one");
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
        FileInfo ours = file_info(json_string_value(path));
        if (!json_member_is(file, "name", name) || ours.kind == FILE_ABSENT ||
            json_get_number(file, "size", -1) != (double)ours.size)
            return false;
        /* Only a trial tells the time, without which a missing file would pass for an empty one. */
        double seconds = (double)ours.modified_us / G_USEC_PER_SEC;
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
    return (is_folder(paths) ? json_array_size(held) > 0 : holds_all(held, paths)) ||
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
        total += file_info(json_string_value(path)).size;
        if (total > MOST_MB << 20) {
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

/* Sets `*taken`. Nothing has happened to the page if that is false. */
static bool drop(Action *action, const json_t *paths, bool *taken, GError **error)
{
    json_t *content = read_files(paths, error);
    if (!content || !action_arm(action, action->target->document, TIMER_MS, error)) {
        json_decref(content);
        return false;
    }
    json_auto_t *answer = action_ask(action, "dropFiles", content, error);
    *taken = json_is_true(answer);
    if (!*taken)
        return answer != NULL;
    size_t count = json_array_size(paths);
    action->input = INPUT_ARRIVED;
    g_string_printf(action->headline, "dropped %zu file%s on %s", count, count == 1 ? "" : "s",
                    action->target->label);
    return action_settle(action, error);
}

/* A page may take every drop, only to keep the browser from opening the file, so what can be
 * clicked is clicked. */
static bool is_for_dropping(const Target *target, const json_t *paths)
{
    const char *role = target->binding.role;
    return !is_folder(paths) &&
           (g_str_equal(role, "textbox") ||
            (!role_is_control(role) && !json_object_get(target->fact, "click")));
}

bool upload_files(Action *action, json_t *paths, GError **error)
{
    g_auto(Input) input = {0};
    size_t count = json_array_size(paths);
    json_auto_t *content = NULL;
    bool dropped = false;
    if (is_folder(paths) && browser_is_users(action->page->browser))
        return error_set(error, E_POLICY_DENIED,
                         "the user's browser reads no directory for us; ask the user to choose it");
    if ((!is_folder(paths) && !browser_reads(action, paths) &&
         !(content = read_files(paths, error))) ||
        !find_input(action, &input, error))
        return false;
    if (!input.address && is_for_dropping(action->target, paths)) {
        bool tried = drop(action, paths, &dropped, error);
        if (!tried || dropped)
            return tried;
    }
    if ((!input.address && !open_chooser(action, &input, error)) ||
        !check_input(input.facts, paths, error) ||
        !action_arm(action, input.document, TIMER_MS, error))
        return false;
    json_object_set(input.address, "files", paths);
    /* The browser lists a directory only for the tab in front. */
    if (is_folder(paths))
        (void)cdp_do(action->page->session, "Page.bringToFront", NULL, action->deadline, NULL);
    g_autoptr(GError) cause = NULL;
    InputState before = action->input;
    action->input = INPUT_UNKNOWN;
    action->has_effect = true;
    g_string_printf(action->headline, "gave %zu %s to %s", count,
                    is_folder(paths) ? "directory"
                    : count == 1     ? "file"
                                     : "files",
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
    /* The browser lists a directory before the page hears of it. */
    if (is_folder(paths))
        json_decref(document_call(action->page, input.document, "awaitUpload", NULL,
                                  action->deadline, NULL));
    if (!verify(action, &input, paths, error))
        return false;
    action->input = INPUT_ARRIVED;
    return action_settle(action, error);
}
