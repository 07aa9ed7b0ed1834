#include "browser/download_sample.h"

#include <glib/gstdio.h>

#include "os/file.h"

enum { SAMPLE_MS = 10000, CLOSE_MS = 2000, POLL_MS = 10 };

/* The event worker writes it, until it is no longer listened to. */
typedef struct {
    const char *folder, *name;
    char *id, *told_folder;
    atomic_bool ended;
} Sample;

static void on_event(G_GNUC_UNUSED CdpSession session, const char *method, json_t *params,
                     void *data)
{
    Sample *sample = data;
    if (!sample->id && g_str_has_suffix(method, ".downloadWillBegin") &&
        json_member_is(params, "suggestedFilename", sample->name))
        sample->id = g_strdup(json_get_text(params, "guid"));
    if (!sample->id || !g_str_has_suffix(method, ".downloadProgress") ||
        !json_member_is(params, "guid", sample->id) ||
        json_member_is(params, "state", "inProgress"))
        return;
    if (!sample->told_folder && json_get_filled(params, "filePath"))
        sample->told_folder = g_path_get_dirname(json_get_text(params, "filePath"));
    sample->ended = true;
}

static bool is_in(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return file_own_info(path).kind == FILE_REGULAR;
}

static void download(Browser *browser, const char *tab, Sample *sample, Deadline deadline)
{
    CdpSession session;
    if (!browser_attach(browser, tab, &session, deadline, NULL))
        return;
    cdp_listen(browser_session(browser), on_event, sample);
    cdp_listen(session, on_event, sample);
    cdp_send(session, "Page.enable", NULL);
    json_t *click = json_format("Object.assign(document.createElement('a'), "
                                "{href: 'data:text/plain,bh', download: '%s'}).click()",
                                sample->name);
    if (cdp_do(session, "Runtime.evaluate",
               json_pack("{s:o,s:b}", "expression", click, "userGesture", true), deadline, NULL)) {
        while (!sample->ended && !is_in(sample->folder, sample->name) &&
               deadline_sleep(deadline, POLL_MS, "a download", NULL))
            continue;
        /* The tab and the browser each tell of the end, and only the browser gives a path. */
        (void)(cdp_do(browser_session(browser), "Browser.getVersion", NULL, deadline, NULL) &&
               cdp_sync(session.cdp, deadline, NULL));
    }
    cdp_unlisten_all(session.cdp, sample);
    if (sample->id && !sample->ended && !is_in(sample->folder, sample->name))
        cdp_send(browser_session(browser), "Browser.cancelDownload",
                 json_pack("{s:s}", "guid", sample->id));
    browser_detach(browser, session);
}

static bool remove_from(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return is_in(folder, name) && g_unlink(path) == 0;
}

bool download_sample_lands_in(Browser *browser, const char *folder)
{
    Deadline deadline = deadline_in(SAMPLE_MS, NULL);
    g_autofree char *tab = browser_open_tab(browser, NULL, deadline, NULL);
    if (!tab)
        return false;
    g_autofree char *random = g_uuid_string_random();
    g_autofree char *name = g_strdup_printf("bh-check-%s.txt", random);
    Sample sample = {folder, name};
    download(browser, tab, &sample, deadline);
    (void)browser_close_tabs(browser, (const char *const[]){tab, NULL}, deadline_in(CLOSE_MS, NULL),
                             NULL);
    bool landed = remove_from(folder, name);
    if (!landed && sample.told_folder)
        remove_from(sample.told_folder, name);
    g_free(sample.id);
    g_free(sample.told_folder);
    return landed;
}
