/* A download directory can be set only for a whole profile, which would catch the user's downloads
 * too. So the browser saves each where it always does, and tells us the path. Only an isolated
 * context, which would ask where to save and holds no tab of the user's, gets a directory. */
#include "browser/downloads.h"

#include <glib/gstdio.h>

#include "base/clock.h"
#include "base/lock.h"
#include "browser/download_folder.h"
#include "browser/internal.h"
#include "os/thread.h"

enum { POLL_MS = 100, SILENT_US = 500 * 1000, DISCARD_MS = 2000, MOST_PER_TAB = 50 };

typedef struct {
    guint holders;
    char *context_id; /* of an isolated context, or NULL */
    GStrv folders;    /* where its files are looked for; an isolated context has just one */
} Watch;

typedef struct {
    Download download;
    char *target_id;
    gint64 began_real_us;
    bool heard; /* the browser reports its progress */
} Record;

struct Downloads {
    Lock lock; /* guards all below */
    pthread_cond_t changed;
    GHashTable *watches; /* target id -> Watch */
    GHashTable *popups;  /* target id -> that of the watched tab that it came from */
    GPtrArray *records;
    bool enabled;
};

/* Also frees a Record's own part. */
static void download_free(void *data)
{
    Download *download = data;
    g_free(download->id);
    g_free(download->name);
    g_free(download->path);
    g_free(download);
}

static void record_free(void *data)
{
    g_free(((Record *)data)->target_id);
    download_free(data);
}

static void watch_free(void *data)
{
    Watch *watch = data;
    g_free(watch->context_id);
    g_strfreev(watch->folders);
    g_free(watch);
}

static Record *find_record(Downloads *downloads, const char *id)
{
    for (guint i = 0; i < downloads->records->len; i++)
        if (g_str_equal(((Download *)downloads->records->pdata[i])->id, id))
            return downloads->records->pdata[i];
    return NULL;
}

static void add_record(Downloads *downloads, const char *target_id, const char *id,
                       const char *name)
{
    guint count = 0;
    for (guint i = 0; i < downloads->records->len; i++)
        count += g_str_equal(((Record *)downloads->records->pdata[i])->target_id, target_id);
    if (count >= MOST_PER_TAB || find_record(downloads, id) ||
        !g_hash_table_contains(downloads->watches, target_id))
        return;
    Record *record = g_new(Record, 1);
    *record = (Record){{g_strdup(id), g_strdup(name), .began_us = clock_now_us()},
                       g_strdup(target_id),
                       g_get_real_time()};
    g_ptr_array_add(downloads->records, record);
}

/* The watched tab that `target_id` is, or that opened it while being watched; else NULL. */
static const char *watched_tab(Downloads *downloads, const char *target_id)
{
    return g_hash_table_contains(downloads->watches, target_id)
               ? target_id
               : g_hash_table_lookup(downloads->popups, target_id);
}

static void on_tab_created(Downloads *downloads, const json_t *tab)
{
    const char *opener = watched_tab(downloads, json_get_text(tab, "openerId"));
    if (opener)
        g_hash_table_insert(downloads->popups, g_strdup(json_get_text(tab, "targetId")),
                            g_strdup(opener));
}

/* A main frame has its tab's id. A link that opens a new tab downloads in that one. */
static void on_begin(Downloads *downloads, const json_t *params)
{
    const char *target_id = watched_tab(downloads, json_get_text(params, "frameId"));
    if (target_id)
        add_record(downloads, target_id, json_get_text(params, "guid"),
                   json_get_text(params, "suggestedFilename"));
}

static void on_progress(Downloads *downloads, const json_t *params)
{
    Record *record = find_record(downloads, json_get_text(params, "guid"));
    if (!record || record->download.state == DOWNLOAD_COMPLETE)
        return;
    Download *download = &record->download;
    record->heard = true;
    download->bytes = (gint64)json_get_number(params, "receivedBytes", 0);
    download->total = (gint64)json_get_number(params, "totalBytes", 0);
    download->state = json_member_is(params, "state", "completed")  ? DOWNLOAD_COMPLETE
                      : json_member_is(params, "state", "canceled") ? DOWNLOAD_FAILED
                                                                    : DOWNLOAD_RUNNING;
    if (download->state == DOWNLOAD_COMPLETE)
        download->path = g_strdup(json_get_string(params, "filePath"));
}

static void on_event(G_GNUC_UNUSED CdpSession session, const char *method, json_t *params,
                     void *data)
{
    Downloads *downloads = data;
    LOCK_SCOPE(&downloads->lock);
    if (g_str_equal(method, "Browser.downloadWillBegin"))
        on_begin(downloads, params);
    else if (g_str_equal(method, "Browser.downloadProgress"))
        on_progress(downloads, params);
    else if (g_str_equal(method, "Target.targetCreated"))
        on_tab_created(downloads, json_object_get(params, "targetInfo"));
    else if (g_str_equal(method, "Target.targetDestroyed"))
        g_hash_table_remove(downloads->popups, json_get_text(params, "targetId"));
    pthread_cond_broadcast(&downloads->changed);
}

static void downloads_free(void *data)
{
    Downloads *downloads = data;
    g_hash_table_unref(downloads->watches);
    g_hash_table_unref(downloads->popups);
    g_ptr_array_unref(downloads->records);
    pthread_cond_destroy(&downloads->changed);
    lock_destroy(&downloads->lock);
    g_free(downloads);
}

void downloads_start(Browser *browser)
{
    Downloads *downloads = browser->downloads = g_new0(Downloads, 1);
    lock_init(&downloads->lock, LOCK_DOWNLOADS);
    thread_cond_init(&downloads->changed);
    downloads->watches = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, watch_free);
    downloads->popups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    downloads->records = g_ptr_array_new_with_free_func(record_free);
    cdp_listen(browser_session(browser), on_event, downloads);
    browser_add_part(browser, PART_HANDLES_EVENTS, downloads, downloads_free);
}

void downloads_watch(Browser *browser, const char *target_id, const Settings *settings,
                     Deadline deadline)
{
    Downloads *downloads = browser->downloads;
    g_autofree char *context_id = g_str_equal(settings->isolation, "context")
                                      ? browser_isolated_context(browser, target_id, deadline)
                                      : NULL;
    g_auto(GStrv) folders = download_folders(settings, context_id != NULL);
    LOCK_SCOPE(&downloads->lock);
    if (context_id || !downloads->enabled)
        cdp_send(browser_session(browser), "Browser.setDownloadBehavior",
                 json_pack("{s:s,s:b,s:s*,s:o*}", "behavior",
                           context_id ? "allowAndName" : "default", "eventsEnabled", true,
                           "browserContextId", context_id, "downloadPath",
                           context_id ? json_text(*folders) : NULL));
    downloads->enabled = true;
    Watch *watch = g_hash_table_lookup(downloads->watches, target_id);
    if (!watch) {
        watch = g_new(Watch, 1);
        *watch = (Watch){0, g_steal_pointer(&context_id), g_steal_pointer(&folders)};
        g_hash_table_insert(downloads->watches, g_strdup(target_id), watch);
    }
    watch->holders++;
}

static CdpRequest *begin_cancel(Browser *browser, const Watch *watch, const char *id)
{
    return cdp_begin(browser_session(browser), "Browser.cancelDownload",
                     json_pack("{s:s,s:s*}", "guid", id, "browserContextId", watch->context_id));
}

/* Settles where a complete download lies, and whether a silent one has become complete. */
static void locate(Downloads *downloads, Record *record)
{
    const Watch *watch = g_hash_table_lookup(downloads->watches, record->target_id);
    Download *download = &record->download;
    if (record->heard && download->state != DOWNLOAD_COMPLETE)
        return;
    DownloadClues clues = {watch->context_id ? download->id : download->name, record->began_real_us,
                           download->state == DOWNLOAD_COMPLETE ? download->bytes : -1};
    g_autofree char *told = g_steal_pointer(&download->path);
    download->path = download_find(told, watch->folders, &clues);
    if (download->path) {
        download->state = DOWNLOAD_COMPLETE;
        download->bytes = clues.bytes;
    }
}

void downloads_unwatch(Browser *browser, const char *target_id)
{
    Downloads *downloads = browser->downloads;
    LOCK_SCOPE(&downloads->lock);
    Watch *watch = g_hash_table_lookup(downloads->watches, target_id);
    if (--watch->holders)
        return;
    for (guint i = downloads->records->len; i-- > 0;) {
        Record *record = downloads->records->pdata[i];
        if (!g_str_equal(record->target_id, target_id))
            continue;
        /* In our own folder, nobody would ever find it. */
        if (watch->context_id) {
            cdp_abandon(begin_cancel(browser, watch, record->download.id));
            locate(downloads, record);
            if (record->download.path)
                g_unlink(record->download.path);
        }
        g_ptr_array_remove_index(downloads->records, i);
    }
    g_hash_table_remove(downloads->watches, target_id);
}

void downloads_announce(Browser *browser, const char *target_id, const char *id, const char *name)
{
    LOCK_SCOPE(&browser->downloads->lock);
    add_record(browser->downloads, target_id, id, name);
    pthread_cond_broadcast(&browser->downloads->changed);
}

GPtrArray *downloads_list(Browser *browser, const char *target_id)
{
    Downloads *downloads = browser->downloads;
    GPtrArray *list = g_ptr_array_new_with_free_func(download_free);
    LOCK_SCOPE(&downloads->lock);
    for (guint i = 0; i < downloads->records->len; i++) {
        Record *record = downloads->records->pdata[i];
        if (!g_str_equal(record->target_id, target_id))
            continue;
        if (record->download.state == DOWNLOAD_COMPLETE)
            locate(downloads, record);
        Download *copy = g_memdup2(&record->download, sizeof *copy);
        copy->id = g_strdup(copy->id);
        copy->name = g_strdup(copy->name);
        copy->path = g_strdup(copy->path);
        g_ptr_array_add(list, copy);
    }
    return list;
}

bool downloads_await(Browser *browser, const char *target_id, gint64 since_us, bool ended,
                     Deadline deadline, GError **error)
{
    Downloads *downloads = browser->downloads;
    LOCK_SCOPE(&downloads->lock);
    for (;;) {
        guint found = 0, running = 0;
        for (guint i = 0; i < downloads->records->len; i++) {
            Record *record = downloads->records->pdata[i];
            if (record->download.began_us < since_us || !g_str_equal(record->target_id, target_id))
                continue;
            /* Progress follows the start at once, in a browser that reports it. */
            if (clock_now_us() - record->download.began_us > SILENT_US)
                locate(downloads, record);
            found++;
            running += record->download.state == DOWNLOAD_RUNNING;
        }
        if (found && !(ended && running))
            return true;
        if (!deadline_check(deadline, "the download", error))
            return false;
        deadline_wait(deadline_within(deadline, POLL_MS), &downloads->changed, &downloads->lock, "",
                      NULL);
    }
}

void downloads_want(Browser *browser, const char *id)
{
    LOCK_SCOPE(&browser->downloads->lock);
    Record *record = find_record(browser->downloads, id);
    if (record)
        record->download.wanted = true;
}

void downloads_forget(Browser *browser, const char *id)
{
    LOCK_SCOPE(&browser->downloads->lock);
    g_ptr_array_remove(browser->downloads->records, find_record(browser->downloads, id));
}

void downloads_discard(Browser *browser, const char *id)
{
    Downloads *downloads = browser->downloads;
    Deadline deadline = deadline_in(DISCARD_MS, NULL);
    lock_take(&downloads->lock);
    Record *record = find_record(downloads, id);
    /* An interrupted download keeps its partial file until it is cancelled too. */
    CdpRequest *request =
        record
            ? begin_cancel(browser, g_hash_table_lookup(downloads->watches, record->target_id), id)
            : NULL;
    lock_release(&downloads->lock);
    if (request)
        json_decref(cdp_finish(request, deadline, NULL));

    LOCK_SCOPE(&downloads->lock);
    while ((record = find_record(downloads, id)) && record->download.state == DOWNLOAD_RUNNING)
        if (!deadline_wait(deadline, &downloads->changed, &downloads->lock, "", NULL))
            break;
    record = find_record(downloads, id);
    if (!record)
        return;
    /* It may have ended before the browser heard us. */
    locate(downloads, record);
    if (record->download.path)
        g_unlink(record->download.path);
    g_ptr_array_remove(downloads->records, record);
}
