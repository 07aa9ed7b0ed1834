#include "trace/failure_evidence.h"

#include <glib/gstdio.h>

#include "dispatch/call.h"
#include "os/fd.h"
#include "os/file.h"
#include "os/folder.h"
#include "page/document.h"
#include "page/extract/console.h"
#include "page/input/file_events.h"
#include "page/network/network.h"
#include "policy/redact.h"
#include "store/path.h"
#include "task/task.h"
#include "trace/timeline.h"

enum {
    ANSWER_MS = 1500,
    RECORD_MS = 5000,
    MOST_FAILURES = 20,
    RECORDED_MESSAGES = 100,
    REPORT_BYTES_MAX = 2 << 20,
    REPORTS_KEPT = 50,
};

static const char *const report_files[] = {"report.json", "screenshot.png"};

json_t *failure_evidence_collect(Call *call, guint console_limit, Deadline deadline)
{
    Page *page = call->page;
    g_autoptr(GError) silence = NULL;
    json_auto_t *summary = page_check_usable(page, &silence)
                               ? page_summary(page, deadline_within(deadline, ANSWER_MS), &silence)
                               : NULL;
    g_autoptr(TabInfo) tab = browser_find_tab(file_events_browser(page), page_target_id(page));
    g_autofree char *url = page_url(page);
    return json_pack(
        "{s:o,s:o,s:s?,s:s*,s:o?,s:i,s:o,s:o,s:o}", "url", json_text(url), "title",
        json_text(json_get_string(summary, "title")
                      ?: tab ? tab->title
                             : ""),
        "readyState", json_get_string(summary, "readyState"), "pageError",
        silence ? silence->message : NULL, "dialog", page_dialog(page), "activeRequests",
        network_open_count(page), "console", console_entries(page, console_limit, NULL, deadline),
        "networkFailures",
        network_events(
            page,
            (NetworkQuery){.limit = MOST_FAILURES, .failed_only = true, .this_page_only = true},
            deadline),
        "task", task_status(call->lane));
}

bool failure_evidence_capture(Call *call, const json_t *diagnosis, Capture *capture,
                              Deadline deadline, GError **error)
{
    if (json_object_get(diagnosis, "pageError"))
        return error_set(error, E_TIMEOUT, "a page that does not answer cannot be captured");
    return capture_take(call->page, (CaptureOptions){.max_width = CAPTURE_DEFAULT_WIDTH}, capture,
                        deadline, error);
}

/* What was refused must not be looked at this way either. */
bool failure_evidence_may_save(const Call *call, gint64 since_ms, const GError *failure)
{
    ErrorCode code = error_code(failure);
    return failure && g_str_equal(call->settings->auto_diagnose, "errors") && code != E_CANCELLED &&
           code != E_POLICY_DENIED && code != E_APPROVAL_DENIED &&
           !timeline_shows_users_page(call, since_ms);
}

/* The page is not at fault for a mistake in the call, or for what waits on a person. */
static bool concerns_page(ErrorCode code)
{
    return code != E_READ_ONLY && code != E_USER_ACTIVE && code != E_BAD_ARG &&
           code != E_JOB_PENDING && code != E_APPROVAL_VOID;
}

/* Lists are halved, oldest first, until it fits. The arguments are left out: they may be secret. */
static char *report_text(const json_t *diagnosis)
{
    json_auto_t *report = redact_json(diagnosis);
    for (const char *const *key = (const char *const[]){"console", "networkFailures", NULL}; *key;
         key++) {
        json_t *list = json_object_get(report, *key);
        while (json_array_size(list) &&
               json_dumpb(report, NULL, 0, JSON_INDENT(1)) > REPORT_BYTES_MAX)
            for (size_t drop = (json_array_size(list) + 1) / 2; drop; drop--)
                json_array_remove(list, 0);
    }
    size_t size = json_dumpb(report, NULL, 0, JSON_INDENT(1));
    if (size > REPORT_BYTES_MAX)
        return g_strdup("{\"truncated\": true}");
    char *text = g_malloc0(size + 1);
    json_dumpb(report, text, size, JSON_INDENT(1));
    return text;
}

static int newest_first(const void *a, const void *b)
{
    return strcmp(strrchr(*(char *const *)b, G_DIR_SEPARATOR),
                  strrchr(*(char *const *)a, G_DIR_SEPARATOR));
}

static void remove_report(const char *path)
{
    AUTO_FD int dir = file_own_info(path).kind == FILE_FOLDER ? folder_open(path) : -1;
    for (size_t i = 0; dir >= 0 && i < G_N_ELEMENTS(report_files); i++)
        folder_remove(dir, report_files[i]);
    fd_close(&dir);
    g_autofree char *lane = g_path_get_dirname(path);
    g_rmdir(path);
    g_rmdir(lane); /* only its last report takes it along */
}

/* Counted over all lanes, since each connection may bring a new one. */
static void prune_reports(const char *root)
{
    g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) lanes = g_dir_open(root, 0, NULL);
    for (const char *lane; lanes && (lane = g_dir_read_name(lanes));) {
        g_autofree char *path = g_build_filename(root, lane, NULL);
        g_autoptr(GDir) dir =
            g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
        for (const char *name; dir && (name = g_dir_read_name(dir));)
            if (strstr(name, "Z-E_"))
                g_ptr_array_add(reports, g_build_filename(path, name, NULL));
    }
    g_ptr_array_sort(reports, newest_first);
    for (guint i = REPORTS_KEPT; i < reports->len; i++)
        remove_report(reports->pdata[i]);
}

static char *save(const char *root, const char *folder, const char *file, const void *bytes,
                  size_t size)
{
    g_autofree char *name = g_build_filename(folder, file, NULL);
    return path_write_new(root, name, bytes, size, NULL);
}

static void record(Call *call, GError **error)
{
    GError *failure = *error;
    const char *code = error_name(error_code(failure));
    if (call_is_scripted(call) || !failure_evidence_may_save(call, G_MAXINT64, failure) ||
        !concerns_page(error_code(failure)))
        return;
    Deadline deadline = deadline_in(RECORD_MS, call->deadline.cancel);
    deadline.interrupt = call->deadline.interrupt;
    json_auto_t *diagnosis = failure_evidence_collect(call, RECORDED_MESSAGES, deadline);
    /* The task's current tab may be another than this one, and the user's. */
    json_object_del(json_object_get(diagnosis, "task"), "current");
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *time = g_date_time_format(now, "%Y%m%dT%H%M%S.%fZ");
    g_autofree char *root = g_build_filename(call->settings->state_dir, "diagnostics", NULL);
    g_autofree char *folder = g_strdup_printf("%s/%s-%s", lane_name(call->lane), time, code);
    json_object_update_new(diagnosis,
                           json_pack("{s:s,s:{s:s,s:o}}", "tool", call->tool->name, "error", "code",
                                     code, "message", json_text(failure->message)));
    g_autofree char *text = report_text(diagnosis);
    g_autofree char *report = save(root, folder, report_files[0], text, strlen(text));
    if (!report)
        return;
    g_auto(Capture) capture = {0};
    if (failure_evidence_capture(call, diagnosis, &capture, deadline, NULL))
        g_free(save(root, folder, report_files[1], g_bytes_get_data(capture.png, NULL),
                    g_bytes_get_size(capture.png)));
    prune_reports(root);
    call->diagnosis = g_strdup_printf("%s/%s", root, folder);
}

const CallObserver failure_evidence_observer = {.report = record};
