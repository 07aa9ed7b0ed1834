/* Connections, and which settings lead to which. */
#include "base/lock.h"
#include "browser/internal.h"
#include "browser/launch/discovery.h"
#include "browser/launch/launch.h"
#include "browser/launch/proxy.h"
#include "browser/launch/remote.h"
#include "browser/launch/webdriver.h"
#include "browser/launch/webdriver_store.h"
#include "browser/relay.h"
#include "cdp/transport.h"

enum { CONNECT_TIMEOUT_MS = 15000, PULSE_TIMEOUT_MS = 5000 };

/* Stands for the extension where others have their socket's URL. */
static const char USERS[] = "user";

/* One way of selecting a browser. Only those who use it wait while it connects. */
typedef struct {
    Browser *browser;
    bool connecting;
} Slot;

static struct {
    pthread_once_t once;
    pthread_mutex_t lock; /* guards `slots` and each Slot */
    pthread_cond_t changed;
    GHashTable *slots; /* discovery_key -> Slot */
} shared = {PTHREAD_ONCE_INIT, PTHREAD_MUTEX_INITIALIZER};

static void browser_clear(void *data)
{
    Browser *browser = data;
    g_clear_pointer(&browser->groups, groups_free);
    if (browser->cdp)
        cdp_free(browser->cdp); /* handlers read the field until it returns */
    g_clear_pointer(&browser->guard, guard_free);
    g_clear_pointer(&browser->downloads, downloads_free);
    g_clear_pointer(&browser->proxy, proxy_free);
    json_decref(browser->grants);
    g_ptr_array_unref(browser->tabs);
    pthread_cond_destroy(&browser->tabs_changed);
    pthread_mutex_destroy(&browser->lock);
    g_free(browser->url);
}

Browser *browser_ref(Browser *browser)
{
    return g_atomic_rc_box_acquire(browser);
}

void browser_unref(Browser *browser)
{
    g_atomic_rc_box_release_full(browser, browser_clear);
}

CdpSession browser_session(Browser *browser)
{
    return cdp_session(browser->cdp, NULL);
}

bool browser_is_users(Browser *browser)
{
    return browser->relayed;
}

bool browser_is_closed(Browser *browser)
{
    return cdp_is_closed(browser->cdp);
}

static void word_connect_failure(GError *cause, GError **error)
{
    switch (error_code(cause)) {
    case E_TIMEOUT:
        error_set(
            error, E_CONNECT_TIMEOUT,
            "the browser's socket did not open in time; check that it is not frozen or asking "
            "for approval, then try again");
        break;
    case E_BAD_ARG:
    case E_NOT_CONNECTED:
        error_set(
            error, E_NO_BROWSER,
            "the browser's socket cannot be opened: %s; check the endpoint with `bh doctor`, or "
            "unset it and run `bh launch`",
            cause->message);
        break;
    default:
        error_pass(error, g_error_copy(cause));
    }
}

static Browser *connect_to(const char *url, const Settings *settings, Deadline deadline,
                           GError **error)
{
    g_autoptr(Browser) browser = g_atomic_rc_box_new0(Browser);
    browser->url = g_strdup(url);
    browser->tabs = g_ptr_array_new_with_free_func((GDestroyNotify)tab_info_free);
    pthread_mutex_init(&browser->lock, NULL);
    deadline_cond_init(&browser->tabs_changed);

    g_autoptr(GError) cause = NULL;
    deadline = deadline_within(deadline, CONNECT_TIMEOUT_MS);
    browser->relayed = settings_use_users_browser(settings);
    LinkRequest request = remote_link(settings, url, NULL);
    browser->cdp = browser->relayed ? relay_connect(deadline, &cause)
                                    : cdp_connect(&request, deadline, &cause);
    if (!browser->cdp || !tabs_follow(browser, deadline, &cause)) {
        word_connect_failure(cause, error);
        return NULL;
    }
    browser->groups = groups_new(browser);
    browser->guard = guard_new(browser);
    browser->downloads = downloads_new(browser);
    g_autofree char *proxy = launch_proxy(settings->state_dir, url);
    browser->proxy = proxy_answer(browser->cdp, proxy, deadline);
    return g_steal_pointer(&browser);
}

static void slot_free(void *data)
{
    Slot *slot = data;
    g_clear_pointer(&slot->browser, browser_unref);
    g_free(slot);
}

static void start_sharing(void)
{
    deadline_cond_init(&shared.changed);
    shared.slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, slot_free);
}

/* The live connection to `url` that other settings have made, if any. */
static Browser *find_connected(const char *url)
{
    LOCK_SCOPE(&shared.lock);
    GHashTableIter each;
    g_hash_table_iter_init(&each, shared.slots);
    for (Slot *slot; g_hash_table_iter_next(&each, NULL, (void **)&slot);)
        if (slot->browser && !slot->browser->relayed && g_str_equal(slot->browser->url, url) &&
            !browser_is_closed(slot->browser))
            return browser_ref(slot->browser);
    return NULL;
}

/* Moves closed connections to `closed`, to be freed outside the lock. */
static gboolean drop_if_dead(void *key G_GNUC_UNUSED, void *value, void *closed)
{
    Slot *slot = value;
    if (slot->browser && browser_is_closed(slot->browser))
        g_ptr_array_add(closed, g_steal_pointer(&slot->browser));
    return !slot->browser && !slot->connecting;
}

/* Sets `*browser` to the live one for `key`, or else makes it the caller's turn to connect. */
static bool claim(const char *key, Browser **browser, Deadline deadline, GError **error)
{
    g_autoptr(GPtrArray) closed = g_ptr_array_new_with_free_func((GDestroyNotify)browser_unref);
    LOCK_SCOPE(&shared.lock);
    Slot *slot;
    while ((slot = g_hash_table_lookup(shared.slots, key)) && slot->connecting)
        if (!deadline_wait(deadline, &shared.changed, &shared.lock, "the browser", error))
            return false;
    if (slot && slot->browser && !browser_is_closed(slot->browser)) {
        *browser = browser_ref(slot->browser);
        return true;
    }
    g_hash_table_foreach_remove(shared.slots, drop_if_dead, closed);
    slot = g_new0(Slot, 1);
    slot->connecting = true;
    g_hash_table_insert(shared.slots, g_strdup(key), slot);
    return true;
}

static Browser *connect_to_session(const json_t *session, const Settings *settings,
                                   Deadline deadline, GError **error)
{
    g_autofree char *url = webdriver_socket(settings, session, deadline, error);
    return url ? connect_to(url, settings, deadline, error) : NULL;
}

/* A session whose socket is refused has expired or is of no use, and is given back. */
static Browser *reach_session(const Settings *settings, const char *lane, bool may_start,
                              Deadline deadline, GError **error)
{
    g_autoptr(GError) cause = NULL;
    json_auto_t *earlier = webdriver_store_find(settings, lane);
    Browser *browser = earlier ? connect_to_session(earlier, settings, deadline, &cause) : NULL;
    if (browser)
        return browser;
    if (earlier && (!may_start || error_code(cause) != E_NO_BROWSER)) {
        error_pass(error, g_steal_pointer(&cause));
        return NULL;
    }
    if (!may_start) {
        error_set(error, E_NO_BROWSER, "this task has no WebDriver session yet; open a page");
        return NULL;
    }
    if (earlier && !webdriver_store_end(settings, lane, deadline, error))
        return NULL;
    json_auto_t *session = webdriver_store_start(settings, lane, deadline, error);
    g_clear_error(&cause);
    if (!session || (browser = connect_to_session(session, settings, deadline, &cause)))
        return browser;
    if (error_code(cause) == E_NO_BROWSER)
        webdriver_store_end(settings, lane, deadline, NULL);
    error_pass(error, g_steal_pointer(&cause));
    return NULL;
}

static Browser *reach_shared(const Settings *settings, bool may_launch, Deadline deadline,
                             GError **error)
{
    bool users = settings_use_users_browser(settings);
    g_autoptr(GError) cause = NULL;
    g_autofree char *url = users ? g_strdup(USERS) : discovery_find(settings, deadline, &cause);
    if (!url && may_launch && error_code(cause) == E_NO_BROWSER && discovery_is_open(settings))
        url = launch_start(settings, deadline, error);
    else if (!url)
        error_pass(error, g_steal_pointer(&cause));
    if (!url)
        return NULL;
    return (users ? NULL : find_connected(url)) ?: connect_to(url, settings, deadline, error);
}

static char *key_of(const Settings *settings, const char *lane)
{
    if (settings->webdriver)
        return g_strconcat(lane, " ", settings->webdriver, NULL);
    return settings_use_users_browser(settings) ? g_strdup(USERS) : discovery_key(settings);
}

/* Makes the next claim of `key` connect anew. */
static void forget(const char *key)
{
    g_autoptr(Browser) forgotten = NULL;
    LOCK_SCOPE(&shared.lock);
    Slot *slot = g_hash_table_lookup(shared.slots, key);
    if (slot)
        forgotten = g_steal_pointer(&slot->browser);
}

/* A Grid that ends an idle session leaves its socket open, and answers nothing on it. */
static bool is_silent(Browser *browser, Deadline deadline)
{
    return !cdp_do(browser_session(browser), "Browser.getVersion", NULL,
                   deadline_within(deadline, PULSE_TIMEOUT_MS), NULL) &&
           deadline_check(deadline, "the browser", NULL);
}

static Browser *get(const Settings *settings, const char *lane, bool may_start, Deadline deadline,
                    GError **error)
{
    pthread_once(&shared.once, start_sharing);
    g_autofree char *key = key_of(settings, lane);
    Browser *browser = NULL;
    if (!claim(key, &browser, deadline, error))
        return NULL;
    if (browser && settings->webdriver && is_silent(browser, deadline)) {
        g_clear_pointer(&browser, browser_unref);
        forget(key);
        if (!claim(key, &browser, deadline, error))
            return NULL;
    }
    if (browser)
        return browser;
    browser = settings->webdriver
                  ? reach_session(settings, lane, may_start, deadline, error)
                  : reach_shared(settings, may_start && settings->launch, deadline, error);

    LOCK_SCOPE(&shared.lock);
    Slot *slot = g_hash_table_lookup(shared.slots, key);
    *slot = (Slot){browser ? browser_ref(browser) : NULL};
    pthread_cond_broadcast(&shared.changed);
    return browser;
}

Browser *browser_get(const Settings *settings, const char *lane, Deadline deadline, GError **error)
{
    return get(settings, lane, true, deadline, error);
}

Browser *browser_get_running(const Settings *settings, const char *lane, Deadline deadline,
                             GError **error)
{
    return get(settings, lane, false, deadline, error);
}

bool browser_end_session(const Settings *settings, const char *lane, Deadline deadline,
                         GError **error)
{
    if (!webdriver_store_end(settings, lane, deadline, error))
        return false;
    /* Its socket may close only later, and the lane's next task must not get it. */
    pthread_once(&shared.once, start_sharing);
    g_autofree char *key = key_of(settings, lane);
    forget(key);
    return true;
}

void browser_forget_all(void)
{
    pthread_once(&shared.once, start_sharing);
    LOCK_SCOPE(&shared.lock);
    g_hash_table_remove_all(shared.slots);
}
