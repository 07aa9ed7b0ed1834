#include "base/clock.h"
#include "base/text.h"
#include "dispatch/call.h"
#include "page/input/file_events.h"
#include "page/input/pointer.h"
#include "page/loading.h"
#include "page/navigate.h"
#include "tools/browser/file_transfer.h"
#include "tools/common_params.h"

enum { LONGEST_WAIT_MS = 120000, CATCH_UP_MS = 5000, ANNOUNCED_WITHIN_MS = 2000 };

/* The browser may be writing a download that we have yet to hear of. This takes a moment of its
 * own, so that it works for a call that was cancelled. */
static void catch_up(Call *call, gint64 since_us)
{
    Browser *browser = file_events_browser(call->page);
    CdpSession session = browser_session(browser);
    Deadline deadline = deadline_in(CATCH_UP_MS, NULL);
    if (cdp_do(session, "Browser.getVersion", NULL, deadline, NULL))
        (void)cdp_sync(session.cdp, deadline, NULL);
    gint64 expected_us = file_events_take_expected_us(call->page);
    if (expected_us >= since_us)
        downloads_await(browser, page_target_id(call->page), since_us, false,
                        deadline_in(ANNOUNCED_WITHIN_MS, NULL), NULL);
}

/* Gives up the downloads since `since_us`, and words why. Takes `cause`. */
static bool give_up(Call *call, gint64 since_us, GError *cause, GError **error)
{
    Browser *browser = file_events_browser(call->page);
    /* Behind a dialog, the download may yet come; the answer's reply then tells of it. */
    if (error_code(cause) == E_DIALOG_OPEN)
        return error_pass(error, cause);
    navigate_stop(call->page);
    catch_up(call, since_us);
    g_autoptr(GPtrArray) downloads = downloads_list(browser, page_target_id(call->page));
    const Download *late = NULL;
    for (guint i = 0; i < downloads->len; i++) {
        const Download *download = downloads->pdata[i];
        if (download->began_us >= since_us && download->state == DOWNLOAD_RUNNING) {
            downloads_discard(browser, download->id);
            late = late ?: download;
        }
    }
    if (error_code(cause) != E_TIMEOUT)
        return error_pass(error, cause);
    g_error_free(cause);
    if (!late)
        return error_set(error, E_DOWNLOAD_FAILED,
                         "no download began in time; look at the page before trying again");
    g_autofree char *name = text_quoted(late->name, 100);
    return error_set(
        error, E_DOWNLOAD_FAILED,
        "download %s had %" G_GINT64_FORMAT " bytes when time ran out, and was "
        "cancelled; %s",
        name, late->bytes,
        late->total && late->bytes == late->total
            ? "the browser asks where to save it or whether it is safe, so ask the user"
            : "give a longer timeoutMs");
}

/* Keeps the first download since `since_us`. The dispatcher tells of any others. */
static bool keep_first(Call *call, gint64 since_us, GError **error)
{
    g_autoptr(GPtrArray) downloads =
        downloads_list(file_events_browser(call->page), page_target_id(call->page));
    for (guint i = 0; i < downloads->len; i++) {
        const Download *download = downloads->pdata[i];
        if (download->began_us < since_us)
            continue;
        file_events_take_expected_us(call->page);
        json_t *kept = file_transfer_keep(call, download, error);
        json_object_set_new(call->value, "ok", json_true());
        return kept && json_object_update_new(call->value, kept) == 0;
    }
    return error_set(error, E_DOWNLOAD_FAILED, "another task took the download; try it again");
}

static bool await_end(Call *call, gint64 since_us, Deadline limit, GError **error)
{
    return downloads_await(file_events_browser(call->page), page_target_id(call->page), since_us,
                           true, limit, error);
}

static bool by_click(Call *call, int timeout_ms, GError **error)
{
    g_auto(Action) action = {0};
    action_init(&action, call->page, call->value, call->deadline);
    if (!action_take_first_look(&action, error) ||
        !action_resolve(&action, target_query(call->args), WANT_ANY, error))
        return false;
    gint64 since_us = clock_now_us();
    Deadline limit = deadline_within(call->deadline, timeout_ms);
    GError *cause = NULL;
    /* Settling waits for a server that has not answered, and keeps two seconds in hand. */
    action.deadline = deadline_within(call->deadline, timeout_ms + 5000);
    guint commits = loading_now(call->page).commits;
    bool clicked = pointer_click(&action, NULL, (Click){"left", 1, 1}, &cause);
    if (!clicked && action.input == INPUT_NONE)
        return error_pass(error, cause);
    if (clicked && loading_now(call->page).commits != commits)
        file_events_save_shown(call->page, limit);
    bool ended = clicked && await_end(call, since_us, limit, &cause);
    if (!ended)
        give_up(call, since_us, cause, error);
    action.deadline = call->deadline;
    action.has_effect = ended;
    file_transfer_report_action(call, &action);
    return ended && keep_first(call, since_us, error);
}

static bool by_url(Call *call, const char *url, int timeout_ms, GError **error)
{
    gint64 since_us = clock_now_us();
    Deadline limit = deadline_within(call->deadline, timeout_ms);
    guint commits = loading_now(call->page).commits;
    GError *cause = NULL;
    call->acted = ACTED_UNSTATED;
    if (!navigate(call->page, NAVIGATE_OPEN, url, UNTIL_LOAD, limit, &cause))
        return give_up(call, since_us, cause, error);
    if (loading_now(call->page).commits != commits && !file_events_save_shown(call->page, limit) &&
        !downloads_await(file_events_browser(call->page), page_target_id(call->page), since_us,
                         false, deadline_within(limit, call->settings->action_timeout_ms), NULL) &&
        deadline_check(call->deadline, "the download", NULL))
        return error_set(error, E_DOWNLOAD_FAILED,
                         "that URL is a page, which the tab now shows; take a snapshot, or save it "
                         "with browser_extract and path");
    return await_end(call, since_us, limit, &cause) ? keep_first(call, since_us, error)
                                                    : give_up(call, since_us, cause, error);
}

/* For a download that an earlier call started, or that the page is about to. */
static bool by_waiting(Call *call, int timeout_ms, GError **error)
{
    g_autoptr(GPtrArray) downloads =
        downloads_list(file_events_browser(call->page), page_target_id(call->page));
    bool owned = file_transfer_owns_tab(call);
    gint64 since_us = clock_now_us();
    for (guint i = downloads->len; i-- > 0;) {
        const Download *download = downloads->pdata[i];
        if (owned || download->wanted)
            since_us = download->began_us;
    }
    GError *cause = NULL;
    call->acted = ACTED_UNSTATED;
    return await_end(call, since_us, deadline_within(call->deadline, timeout_ms), &cause)
               ? keep_first(call, since_us, error)
               : give_up(call, since_us, cause, error);
}

static bool run(Call *call, GError **error)
{
    call->acted = ACTED_NO;
    int timeout_ms = json_get_int(call->args, "timeoutMs", 30000);
    timeout_ms = CLAMP(timeout_ms, 100, LONGEST_WAIT_MS);
    bool clicks = target_is_given(target_query(call->args));
    g_autofree char *url = NULL;
    if (!clicks && *json_get_text(call->args, "url") &&
        !(url = call_admit_url(call, json_get_text(call->args, "url"), error)))
        return false;
    if (!call_take_tab(call, url ? TAB_TO_OPEN : TAB_CURRENT, error))
        return false;
    return clicks ? by_click(call, timeout_ms, error)
           : url  ? by_url(call, url, timeout_ms, error)
                  : by_waiting(call, timeout_ms, error);
}

const Tool tool_download = {
    .name = "browser_download",
    .title = "Download a file",
    .description = "Click a target or open a url, wait for the download, and get its path. With "
                   "neither, wait for one that is under way.",
    .params =
        (const Param[]){
            PARAM_REF,
            PARAM_NAME,
            {"role", PARAM_STRING, "Narrows name.", PARAM_UNLISTED},
            PARAM_ONE_SELECTOR,
            {"url", PARAM_STRING,
             "An attachment's address, in place of a target. With neither, it waits for a download "
             "that is under way or about to begin."},
            {"timeoutMs", PARAM_NUMBER,
             "From 100 to 120,000; default 30,000. A download that takes longer is cancelled."},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"download", "TARGET", NULL, "Download a file into downloadDir",
             "bh download \"Export CSV\"\nbh download --url example.com/report.zip"},
            {0},
        },
    .call_titles = (const CallTitle[]){{NULL, "Download TARGET"}, {0}},
    .flags = TOOL_SENDS_INPUT | TOOL_SAVES_FILES,
    .timeout_ms = LONGEST_WAIT_MS + 10000,
    .writes = tool_always,
    .run = run,
};
