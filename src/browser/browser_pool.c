#include "browser/browser_pool.h"

#include "browser/downloads.h"
#include "browser/groups/groups.h"
#include "browser/guard/guard.h"
#include "browser/internal.h"
#include "browser/launch/discovery.h"
#include "browser/launch/launch.h"
#include "browser/launch/proxy.h"
#include "browser/launch/remote.h"
#include "browser/launch/webdriver.h"
#include "browser/launch/webdriver_store.h"
#include "browser/relay.h"
#include "cdp/transport.h"
#include "os/thread.h"
#include "store/run_dir.h"

enum { CONNECT_TIMEOUT_MS = 15000, PULSE_TIMEOUT_MS = 5000 };

/* Stands for the extension where others have their socket's URL. */
static const char USERS[] = "user";

/* One way of selecting a browser, or one socket that such ways lead to. Only those who use it wait
 * while it connects. */
typedef struct {
    Browser *browser;
    bool connecting;
} Slot;

static struct {
    pthread_once_t once;
    Lock lock; /* guards `slots` and each Slot */
    pthread_cond_t changed;
    GHashTable *slots; /* key_of or socket_key -> Slot */
} shared = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_BROWSERS)};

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

static Cdp *open_transport(const char *url, const Settings *settings, Deadline deadline,
                           GError **error)
{
    if (settings_use_users_browser(settings))
        return relay_connect(deadline, error);
    if (g_str_equal(url, LAUNCH_PIPE)) {
        g_autofree char *path = run_dir_path(settings->state_dir, RUN_KEEPER_SOCKET);
        return cdp_borrow(path, deadline, error);
    }
    LinkRequest request = remote_link(settings, url, NULL);
    return cdp_connect(&request, deadline, error);
}

static Browser *connect_to(const char *url, const Settings *settings, Deadline deadline,
                           GError **error)
{
    g_autoptr(GError) cause = NULL;
    deadline = deadline_within(deadline, CONNECT_TIMEOUT_MS);
    bool relayed = settings_use_users_browser(settings);
    Cdp *cdp = open_transport(url, settings, deadline, &cause);
    g_autoptr(Browser) browser = cdp ? browser_new(cdp, url, relayed) : NULL;
    if (!browser || !tabs_follow(browser, deadline, &cause)) {
        word_connect_failure(cause, error);
        return NULL;
    }
    groups_start(browser);
    guard_start(browser);
    downloads_start(browser);
    g_autofree char *address = launch_proxy(settings->state_dir, url);
    Proxy *proxy = proxy_answer(cdp, address, deadline);
    if (proxy)
        browser_add_part(browser, PART_HANDLES_EVENTS, proxy, (GDestroyNotify)proxy_free);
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
    thread_cond_init(&shared.changed);
    shared.slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, slot_free);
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

/* Ends the caller's turn. `browser` is NULL if it could not connect. */
static void settle(const char *key, Browser *browser)
{
    LOCK_SCOPE(&shared.lock);
    Slot *slot = g_hash_table_lookup(shared.slots, key);
    *slot = (Slot){browser ? browser_ref(browser) : NULL};
    pthread_cond_broadcast(&shared.changed);
}

/* Different settings may lead to `url` at the same moment, and a second connection to a lent pipe
 * would end the first. */
static Browser *connect_once(const char *url, const Settings *settings, Deadline deadline,
                             GError **error)
{
    g_autofree char *socket_key = g_strconcat("socket\t", url, NULL);
    Browser *browser = NULL;
    if (!claim(socket_key, &browser, deadline, error) || browser)
        return browser;
    browser = connect_to(url, settings, deadline, error);
    settle(socket_key, browser);
    return browser;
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
    if (settings_use_users_browser(settings))
        return connect_to(USERS, settings, deadline, error);
    g_autoptr(GError) cause = NULL;
    g_autofree char *url = discovery_find(settings, deadline, &cause);
    if (!url && may_launch && error_code(cause) == E_NO_BROWSER && discovery_is_open(settings))
        url = launch_start(settings, deadline, error);
    else if (!url)
        error_pass(error, g_steal_pointer(&cause));
    return url ? connect_once(url, settings, deadline, error) : NULL;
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
    settle(key, browser);
    return browser;
}

Browser *browser_pool_get(const Settings *settings, const char *lane, Deadline deadline,
                          GError **error)
{
    return get(settings, lane, true, deadline, error);
}

Browser *browser_pool_get_running(const Settings *settings, const char *lane, Deadline deadline,
                                  GError **error)
{
    return get(settings, lane, false, deadline, error);
}

bool browser_pool_end_session(const Settings *settings, const char *lane, Deadline deadline,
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

void browser_pool_clear(void)
{
    pthread_once(&shared.once, start_sharing);
    LOCK_SCOPE(&shared.lock);
    g_hash_table_remove_all(shared.slots);
}
