#include "browser/launch/webdriver_store.h"

#include <glib/gstdio.h>

#include "base/lock.h"
#include "browser/launch/webdriver.h"
#include "os/file.h"
#include "os/thread.h"

enum {
    STORE_VERSION = 1,
    START_LIMIT_MS = 360000, /* by default, a Grid queues a request for five minutes */
    DELETE_LIMIT_MS = 30000,
};

/* A request for a session. Its thread and each waiter hold a reference. */
typedef struct {
    Settings *settings;
    char *path;
    bool done, unwanted;
    GError *failure;
} Start;

static struct {
    pthread_once_t once;
    Lock lock; /* guards `starts`, each Start, and the making of a file */
    pthread_cond_t changed;
    GHashTable *starts; /* path -> a Start that is not done */
} store = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_WEBDRIVER)};

static void store_init(void)
{
    thread_cond_init(&store.changed);
    store.starts = g_hash_table_new(g_str_hash, g_str_equal);
}

static void start_clear(void *data)
{
    Start *start = data;
    settings_unref(start->settings);
    g_free(start->path);
    g_clear_error(&start->failure);
}

static void start_unref(Start *start)
{
    g_atomic_rc_box_release_full(start, start_clear);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Start, start_unref)

/* A new password or token leads to the same file. */
static char *path_of(const Settings *settings, const char *lane)
{
    g_autoptr(GUri) uri = g_uri_parse(settings->webdriver, G_URI_FLAGS_ENCODED, NULL);
    g_autofree char *server =
        uri ? g_strdup_printf("%s %d", g_uri_get_host(uri) ?: "", g_uri_get_port(uri)) : NULL;
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, server ?: "", -1);
    return g_strdup_printf("%s/webdriver/%s.%.12s.json", settings->state_dir, lane, digest);
}

static json_t *read_session(const char *path)
{
    json_auto_t *session = json_load_file(path, 0, NULL);
    bool valid =
        json_get_int(session, "version", 0) == STORE_VERSION && *json_get_text(session, "id");
    return valid ? json_incref(session) : NULL;
}

static bool write_session(const char *path, json_t *session, GError **error)
{
    json_object_set_new(session, "version", json_integer(STORE_VERSION));
    g_autofree char *text = json_to_text(session);
    g_autofree char *dir = g_path_get_dirname(path);
    return (file_make_folder(dir) && file_save(path, text, -1, SAVE_WHOLE, NULL)) ||
           error_set(error, E_IO,
                     "the WebDriver session could not be stored in %s; check its space and "
                     "permissions",
                     dir);
}

/* Whether `session`, which may be NULL, is now the lane's. */
static bool finish(Start *start, json_t *session, GError *failure)
{
    LOCK_SCOPE(&store.lock);
    start->failure = failure;
    start->done = true;
    g_hash_table_remove(store.starts, start->path);
    pthread_cond_broadcast(&store.changed);
    return session && !start->unwanted && write_session(start->path, session, &start->failure);
}

static void *run_start(void *data)
{
    g_autoptr(Start) start = data;
    GError *failure = NULL;
    json_auto_t *session =
        webdriver_new_session(start->settings, deadline_in(START_LIMIT_MS, NULL), &failure);
    if (!finish(start, session, failure) && session)
        webdriver_delete_session(start->settings, session, deadline_in(DELETE_LIMIT_MS, NULL),
                                 NULL);
    return NULL;
}

/* Needs the lock. */
static Start *join_or_begin(const Settings *settings, const char *path, GError **error)
{
    Start *start = g_hash_table_lookup(store.starts, path);
    if (!start) {
        start = g_atomic_rc_box_new(Start);
        *start = (Start){settings_ref(settings), g_strdup(path)};
        if (!thread_start_detached(run_start, start)) {
            start_unref(start);
            error_set(error, E_LIMIT, "no thread can be started; try again");
            return NULL;
        }
        g_hash_table_insert(store.starts, start->path, start);
    }
    start->unwanted = false;
    return g_atomic_rc_box_acquire(start);
}

json_t *webdriver_store_find(const Settings *settings, const char *lane)
{
    g_autofree char *path = path_of(settings, lane);
    return read_session(path);
}

json_t *webdriver_store_start(const Settings *settings, const char *lane, Deadline deadline,
                              GError **error)
{
    pthread_once(&store.once, store_init);
    g_autofree char *path = path_of(settings, lane);
    LOCK_SCOPE(&store.lock);
    json_t *session = read_session(path);
    g_autoptr(Start) start = session ? NULL : join_or_begin(settings, path, error);
    if (!start)
        return session;
    while (!start->done)
        if (!deadline_wait(deadline, &store.changed, &store.lock,
                           "a browser from the WebDriver server, which is still being asked",
                           error))
            return NULL;
    if (start->failure)
        error_pass(error, g_error_copy(start->failure));
    else if (!(session = read_session(path)))
        error_set(error, E_NO_BROWSER, "the task's WebDriver session has ended; try again");
    return session;
}

bool webdriver_store_end(const Settings *settings, const char *lane, Deadline deadline,
                         GError **error)
{
    pthread_once(&store.once, store_init);
    g_autofree char *path = path_of(settings, lane);
    lock_take(&store.lock);
    Start *start = g_hash_table_lookup(store.starts, path);
    if (start)
        start->unwanted = true;
    lock_release(&store.lock);

    json_auto_t *session = read_session(path);
    if (session && !webdriver_delete_session(settings, session, deadline, error))
        return false;
    g_unlink(path);
    return true;
}
