/* A download directory can be set only for a whole profile, which would catch the user's downloads
 * too. So the browser saves each where it always does, and tells us the path. Only an isolated
 * context, which would ask where to save and holds no tab of the user's, gets a directory. */
#include "browser/downloads.h"

#include <glib/gstdio.h>

#include "base/clock.h"
#include "base/lock.h"
#include "browser/download_folder.h"
#include "browser/download_sample.h"
#include "browser/internal.h"
#include "browser/launch/launch.h"
#include "os/thread.h"

enum {
    DISCARD_MS = 2000,
    MOST_PER_TAB = 50,
    HEARD_WITHIN_US = 2 * G_USEC_PER_SEC, /* how late we may hear that a download has begun */
};

typedef struct {
    guint holders;
    char *context_id; /* of an isolated context, or NULL */
    GStrv folders;    /* where its files are looked for; an isolated context has just one */
    bool believed; /* its files are in a folder of ours, or its browser is surely on this machine */
    gint64 call_real_us; /* when its latest call began */
} Watch;

typedef struct {
    Download download;
    char *target_id;
    char *told;           /* where the browser says that the complete file is, or NULL */
    gint64 since_real_us; /* its file is no older */
    bool heard;           /* the browser itself reports it, and not only the tab */
} Record;

struct Downloads {
    CdpSession session; /* the browser's */
    Lock lock;          /* guards all below */
    pthread_cond_t changed;
    GHashTable *watches; /* target id -> Watch */
    GHashTable *popups;  /* target id -> that of the watched tab that it came from */
    GPtrArray *records;
    GHashTable *proven; /* the folders where the browser was seen to save */
    bool enabled;
};

/* Also frees a Record's own part. */
static void download_free(void *data)
{
    Download *download = data;
    g_free(download->id);
    g_free(download->name);
    g_free(download);
}

static void record_free(void *data)
{
    g_free(((Record *)data)->target_id);
    g_free(((Record *)data)->told);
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
    const Watch *watch = g_hash_table_lookup(downloads->watches, target_id);
    if (count >= MOST_PER_TAB || find_record(downloads, id) || !watch)
        return;
    Record *record = g_new(Record, 1);
    *record =
        (Record){{g_strdup(id), g_strdup(name), .began_us = clock_now_us()},
                 g_strdup(target_id),
                 .since_real_us = MAX(watch->call_real_us, g_get_real_time() - HEARD_WITHIN_US)};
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

static json_t *cancel_params(Downloads *downloads, const Record *record)
{
    const Watch *watch = g_hash_table_lookup(downloads->watches, record->target_id);
    return json_pack("{s:s,s:s*}", "guid", record->download.id, "browserContextId",
                     watch->context_id);
}

static void cancel(Downloads *downloads, const Record *record)
{
    cdp_send(downloads->session, "Browser.cancelDownload", cancel_params(downloads, record));
}

/* One that broke off keeps its partial file until it is cancelled too, and no call may follow. */
static void clear_if_broken(Downloads *downloads, const Record *record)
{
    if (record->download.wanted && record->download.state == DOWNLOAD_FAILED)
        cancel(downloads, record);
}

static void on_progress(Downloads *downloads, const json_t *params, bool from_browser)
{
    Record *record = find_record(downloads, json_get_text(params, "guid"));
    if (!record || record->download.state == DOWNLOAD_COMPLETE || (record->heard && !from_browser))
        return;
    Download *download = &record->download;
    record->heard = from_browser;
    download->bytes = (gint64)json_get_number(params, "receivedBytes", 0);
    download->total = (gint64)json_get_number(params, "totalBytes", 0);
    download->state = json_member_is(params, "state", "completed")  ? DOWNLOAD_COMPLETE
                      : json_member_is(params, "state", "canceled") ? DOWNLOAD_FAILED
                                                                    : DOWNLOAD_RUNNING;
    if (download->state == DOWNLOAD_COMPLETE)
        record->told = g_strdup(json_get_filled(params, "filePath"));
    clear_if_broken(downloads, record);
}

static void on_event(G_GNUC_UNUSED CdpSession session, const char *method, json_t *params,
                     void *data)
{
    Downloads *downloads = data;
    LOCK_SCOPE(&downloads->lock);
    if (g_str_equal(method, "Browser.downloadWillBegin"))
        on_begin(downloads, params);
    else if (g_str_equal(method, "Browser.downloadProgress"))
        on_progress(downloads, params, true);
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
    g_hash_table_unref(downloads->proven);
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
    downloads->proven = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    downloads->session = browser_session(browser);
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
    g_autofree char *launched = launch_find(settings);
    bool believed = context_id || browser_is_users(browser) || !g_strcmp0(launched, browser->url);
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
        *watch = (Watch){0, g_steal_pointer(&context_id), g_steal_pointer(&folders), believed,
                         g_get_real_time()};
        g_hash_table_insert(downloads->watches, g_strdup(target_id), watch);
    }
    watch->holders++;
}

/* The file that seems to be a complete download, or NULL. In our own folder, its name is its id. */
static char *locate(const Watch *watch, const Record *record)
{
    const Download *download = &record->download;
    DownloadClues clues = {watch->context_id ? download->id : download->name, record->since_real_us,
                           download->bytes};
    return download->state == DOWNLOAD_COMPLETE
               ? download_find(watch->context_id ? NULL : record->told, watch->folders, clues)
               : NULL;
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
            cancel(downloads, record);
            g_autofree char *path = locate(watch, record);
            if (path)
                g_unlink(path);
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

void downloads_announce_progress(Browser *browser, const json_t *params)
{
    LOCK_SCOPE(&browser->downloads->lock);
    on_progress(browser->downloads, params, false);
    pthread_cond_broadcast(&browser->downloads->changed);
}

void downloads_note_call(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->downloads->lock);
    Watch *watch = g_hash_table_lookup(browser->downloads->watches, target_id);
    watch->call_real_us = g_get_real_time();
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
        Download *copy = g_memdup2(&record->download, sizeof *copy);
        copy->id = g_strdup(copy->id);
        copy->name = g_strdup(copy->name);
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
            found++;
            running += record->download.state == DOWNLOAD_RUNNING;
        }
        if (found && !(ended && running))
            return true;
        if (!deadline_wait(deadline, &downloads->changed, &downloads->lock, "the download", error))
            return false;
    }
}

void downloads_want(Browser *browser, const char *id)
{
    LOCK_SCOPE(&browser->downloads->lock);
    Record *record = find_record(browser->downloads, id);
    if (!record)
        return;
    record->download.wanted = true;
    clear_if_broken(browser->downloads, record);
}

void downloads_forget(Browser *browser, const char *id)
{
    LOCK_SCOPE(&browser->downloads->lock);
    g_ptr_array_remove(browser->downloads->records, find_record(browser->downloads, id));
}

static bool saves_in(Browser *browser, const char *folder)
{
    Downloads *downloads = browser->downloads;
    lock_take(&downloads->lock);
    bool known = g_hash_table_contains(downloads->proven, folder);
    lock_release(&downloads->lock);
    if (!known && !download_sample_lands_in(browser, folder))
        return false;
    LOCK_SCOPE(&downloads->lock);
    g_hash_table_add(downloads->proven, g_strdup(folder));
    return true;
}

char *downloads_take(Browser *browser, const char *id)
{
    Downloads *downloads = browser->downloads;
    lock_take(&downloads->lock);
    Record *record = find_record(downloads, id);
    const Watch *watch = record ? g_hash_table_lookup(downloads->watches, record->target_id) : NULL;
    g_autofree char *path = record ? locate(watch, record) : NULL;
    bool believed = path && watch->believed;
    g_ptr_array_remove(downloads->records, record);
    lock_release(&downloads->lock);

    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    return believed || (folder && saves_in(browser, folder)) ? g_steal_pointer(&path) : NULL;
}

void downloads_discard(Browser *browser, const char *id)
{
    Downloads *downloads = browser->downloads;
    Deadline deadline = deadline_in(DISCARD_MS, NULL);
    lock_take(&downloads->lock);
    Record *record = find_record(downloads, id);
    json_t *params = record ? cancel_params(downloads, record) : NULL;
    lock_release(&downloads->lock);
    if (params)
        cdp_do(downloads->session, "Browser.cancelDownload", params, deadline, NULL);

    lock_take(&downloads->lock);
    while ((record = find_record(downloads, id)) && record->download.state == DOWNLOAD_RUNNING)
        if (!deadline_wait(deadline, &downloads->changed, &downloads->lock, "", NULL))
            break;
    lock_release(&downloads->lock);
    /* It may have ended before the browser heard us. */
    g_autofree char *path = downloads_take(browser, id);
    if (path)
        g_unlink(path);
}
