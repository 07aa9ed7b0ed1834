#include "tools/browser/file_transfer.h"

#include "base/text.h"
#include "dispatch/call.h"
#include "page/input/file_events.h"
#include "store/path.h"
#include "task/lane_tabs.h"

enum { NAME_SHOWN_MAX = 100, MOST_LINES = 10 };

bool file_transfer_owns_tab(const Call *call)
{
    return lane_tabs_may_reuse(call->lane, page_target_id(call->page), call->settings);
}

void file_transfer_report_action(Call *call, Action *action)
{
    call_note_input(call, action);
    if (call->acted != ACTED_YES)
        return;
    g_string_append(call->text, action->headline->str);
    size_t headline_end = call->text->len;
    bool tabs_changed = call_report_tabs(call, action_take_popups(action));
    /* The files have moved, whether or not the page can be read now. */
    if (!call_is_scripted(call) && !action_report(action, tabs_changed, call->text, NULL) &&
        !page_is_gone(call->page))
        g_string_append(call->text, "\nthe page could not be read just now; take a snapshot");
    call_note_changes(call, headline_end);
}

json_t *file_transfer_keep(Call *call, const Download *download, GError **error)
{
    Browser *browser = file_events_browser(call->page);
    g_autofree char *name = text_quoted(download->name, NAME_SHOWN_MAX);
    if (download->state == DOWNLOAD_FAILED) {
        downloads_discard(browser, download->id);
        error_set(error, E_DOWNLOAD_FAILED,
                  "download %s broke off or was cancelled, and nothing was saved; try it again",
                  name);
        return NULL;
    }
    g_autofree char *source = downloads_take(browser, download->id);
    if (!source) {
        error_set(error, E_DOWNLOAD_FAILED,
                  "download %s is complete, but its file is out of our reach, as on another "
                  "machine; ask the user to look in the browser's own download folder",
                  name);
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    g_autofree char *path =
        path_move_unique(source, call->settings->download_dir, download->name, &cause);
    if (!path) {
        g_autofree char *where = text_quoted(source, 1000);
        error_set(error, E_IO, "download %s stays at %s: %s", name, where, cause->message);
        return NULL;
    }
    g_autofree char *filename = g_path_get_basename(path);
    call_new_line(call);
    g_string_append_printf(call->text, "downloaded %" G_GINT64_FORMAT " bytes to ",
                           download->bytes);
    text_quote(call->text, path);
    return json_pack("{s:o,s:I,s:o}", "path", json_text(path), "bytes", (json_int_t)download->bytes,
                     "filename", json_text(filename));
}

static json_t *tell(Call *call, const Download *download, const char *state, const char *words)
{
    call_new_line(call);
    text_quote_cut(g_string_append(call->text, "download "), download->name, NAME_SHOWN_MAX);
    g_string_append_printf(call->text, " %s", words);
    return json_pack("{s:s,s:o}", "state", state, "filename", json_text(download->name));
}

static json_t *report_one(Call *call, const Download *download, bool ours)
{
    Browser *browser = file_events_browser(call->page);
    if (!ours) {
        downloads_forget(browser, download->id);
        return tell(call, download, "left",
                    "was not begun by this call, and stays in the browser's own folder");
    }
    if (call->settings->read_only) {
        downloads_discard(browser, download->id);
        return tell(call, download, "refused", "was not saved: readOnly is set");
    }
    if (download->state == DOWNLOAD_RUNNING) {
        downloads_want(browser, download->id);
        return tell(call, download, "running",
                    "is still running; browser_download with no target waits for it");
    }
    g_autoptr(GError) cause = NULL;
    json_t *kept = file_transfer_keep(call, download, &cause);
    if (!cause) {
        json_object_set_new(kept, "state", json_string("complete"));
        return kept;
    }
    call_new_line(call);
    g_string_append(call->text, cause->message);
    return json_pack("{s:s,s:o}", "state", "failed", "filename", json_text(download->name));
}

static void report_downloads(Call *call, G_GNUC_UNUSED GError **error)
{
    gint64 began_us = call->began_us;
    Browser *browser = file_events_browser(call->page);
    const char *tab = page_target_id(call->page);
    Deadline brief = deadline_within(call->deadline, call->settings->settle_timeout_ms);
    gint64 expected_us = file_events_take_expected_us(call->page);
    if (expected_us >= began_us && !downloads_await(browser, tab, began_us, false, brief, NULL)) {
        call_new_line(call);
        g_string_append(call->text, "it has not begun; browser_download with no target waits");
    }
    if (!call->settings->read_only &&
        downloads_await(browser, tab, began_us, false, deadline_in(0, NULL), NULL))
        downloads_await(browser, tab, began_us, true, brief, NULL);

    g_autoptr(GPtrArray) downloads = downloads_list(browser, tab);
    if (!downloads->len)
        return;
    /* Under readOnly, ours is deleted, so it must be ours beyond doubt. */
    bool owned = file_transfer_owns_tab(call) && !call->settings->read_only;
    json_t *list = json_array();
    size_t shown = 0;
    for (guint i = 0; i < downloads->len; i++) {
        const Download *download = downloads->pdata[i];
        bool caused = download->began_us >= began_us && !(call->tool->flags & TOOL_OBSERVES);
        json_array_append_new(
            list, report_one(call, download,
                             owned || caused || (download->wanted && !call->settings->read_only)));
        shown = i < MOST_LINES ? call->text->len : shown;
    }
    g_string_truncate(call->text, shown);
    if (downloads->len > MOST_LINES)
        g_string_append_printf(call->text, "\n(%u more downloads)", downloads->len - MOST_LINES);
    json_object_set_new(call->value, "downloads", list);
}

const CallObserver downloads_observer = {.report = report_downloads};
