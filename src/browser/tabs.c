/* A browser's tabs and contexts, through the Target domain. */
#include "base/lock.h"
#include "browser/internal.h"

/* How long a cancelled call still waits to learn the id of a tab that it asked for. */
enum { OPEN_TIMEOUT_MS = 15000 };

static PopupHandler popup_handler;

void browser_on_popup(PopupHandler handler)
{
    popup_handler = handler;
}

void tab_info_free(TabInfo *tab)
{
    g_free(tab->target_id);
    g_free(tab->url);
    g_free(tab->title);
    g_free(tab->opener_id);
    g_free(tab->context_id);
    g_free(tab);
}

static TabInfo *tab_info_copy(const TabInfo *tab)
{
    TabInfo *copy = g_new(TabInfo, 1);
    *copy = (TabInfo){g_strdup(tab->target_id),
                      g_strdup(tab->url),
                      g_strdup(tab->title),
                      g_strdup(tab->opener_id),
                      g_strdup(tab->context_id),
                      tab->shared_ms,
                      tab->earlier};
    return copy;
}

/* NULL for a target that is no tab. A prerendered page has a subtype. */
static TabInfo *tab_info_read(const json_t *info)
{
    if (!json_member_is(info, "type", "page") || *json_get_text(info, "subtype"))
        return NULL;
    TabInfo *tab = g_new(TabInfo, 1);
    *tab = (TabInfo){
        .target_id = g_strdup(json_get_text(info, "targetId")),
        .url = g_strdup(json_get_text(info, "url")),
        .title = g_strdup(json_get_text(info, "title")),
        .opener_id = g_strdup(json_get_string(info, "openerId")),
        .context_id = g_strdup(json_get_text(info, "browserContextId")),
        .shared_ms = (gint64)json_get_number(info, "sharedAt", 0),
    };
    return tab;
}

static int index_of(const GPtrArray *tabs, const char *target_id)
{
    for (guint i = 0; i < tabs->len; i++)
        if (g_str_equal(((TabInfo *)tabs->pdata[i])->target_id, target_id))
            return (int)i;
    return -1;
}

static void store(Browser *browser, TabInfo *tab)
{
    LOCK_SCOPE(&browser->lock);
    int i = index_of(browser->tabs, tab->target_id);
    tab->earlier = i < 0 ? !browser->following : ((TabInfo *)browser->tabs->pdata[i])->earlier;
    if (i < 0) {
        g_ptr_array_add(browser->tabs, tab_info_copy(tab));
    } else {
        tab_info_free(browser->tabs->pdata[i]);
        browser->tabs->pdata[i] = tab_info_copy(tab);
    }
}

static void forget(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->lock);
    int i = index_of(browser->tabs, target_id);
    if (i >= 0)
        g_ptr_array_remove_index(browser->tabs, i);
}

static void on_event(CdpSession session G_GNUC_UNUSED, const char *method, json_t *params,
                     void *data)
{
    Browser *browser = data;
    bool created = g_str_equal(method, "Target.targetCreated");
    if (created || g_str_equal(method, "Target.targetInfoChanged")) {
        g_autoptr(TabInfo) tab = tab_info_read(json_object_get(params, "targetInfo"));
        if (!tab)
            return;
        store(browser, tab);
        if (created && tab->opener_id && popup_handler)
            popup_handler(tab);
    } else if (g_str_equal(method, "Target.targetDestroyed")) {
        forget(browser, json_get_text(params, "targetId"));
    }
    LOCK_SCOPE(&browser->lock);
    browser->changes++;
    pthread_cond_broadcast(&browser->tabs_changed);
}

static json_t *only_pages(void)
{
    return json_pack("[{s:s}]", "type", "page");
}

bool tabs_follow(Browser *browser, Deadline deadline, GError **error)
{
    browser->tabs = g_ptr_array_new_with_free_func((GDestroyNotify)tab_info_free);
    browser_add_part(browser, PART_HANDLES_EVENTS, browser->tabs,
                     (GDestroyNotify)g_ptr_array_unref);
    cdp_listen(browser_session(browser), on_event, browser);
    if (!cdp_do(browser_session(browser), "Target.setDiscoverTargets",
                json_pack("{s:b,s:o}", "discover", true, "filter", only_pages()), deadline,
                error) ||
        !cdp_sync(browser->cdp, deadline, error))
        return false;
    LOCK_SCOPE(&browser->lock);
    browser->following = true;
    return true;
}

/* The browser announces a new URL, but not always a new title. */
GPtrArray *browser_list_tabs(Browser *browser, Deadline deadline, GError **error)
{
    json_auto_t *listed = cdp_call(browser_session(browser), "Target.getTargets",
                                   json_pack("{s:o}", "filter", only_pages()), deadline, error);
    if (!listed || !cdp_sync(browser->cdp, deadline, error))
        return NULL;

    LOCK_SCOPE(&browser->lock);
    size_t i;
    json_t *info;
    json_array_foreach (json_object_get(listed, "targetInfos"), i, info) {
        int at = index_of(browser->tabs, json_get_text(info, "targetId"));
        TabInfo *tab = at < 0 ? NULL : browser->tabs->pdata[at];
        if (tab && json_member_is(info, "url", tab->url)) {
            g_free(tab->title);
            tab->title = g_strdup(json_get_text(info, "title"));
        }
    }
    GPtrArray *tabs = g_ptr_array_new_with_free_func((GDestroyNotify)tab_info_free);
    for (i = 0; i < browser->tabs->len; i++)
        g_ptr_array_add(tabs, tab_info_copy(browser->tabs->pdata[i]));
    return tabs;
}

bool browser_has_tab(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->lock);
    return index_of(browser->tabs, target_id) >= 0;
}

TabInfo *browser_find_tab(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->lock);
    int i = index_of(browser->tabs, target_id);
    return i < 0 ? NULL : tab_info_copy(browser->tabs->pdata[i]);
}

char *browser_last_shared(Browser *browser, gint64 since_ms, bool (*is_free)(const char *target_id))
{
    const TabInfo *last = NULL;
    LOCK_SCOPE(&browser->lock);
    for (guint i = 0; i < browser->tabs->len; i++) {
        const TabInfo *tab = browser->tabs->pdata[i];
        if (tab->shared_ms > (last ? last->shared_ms : since_ms) && is_free(tab->target_id))
            last = tab;
    }
    return last ? g_strdup(last->target_id) : NULL;
}

static json_t *ask_about_loss(Browser *browser, const char *target_id)
{
    enum { ANSWER_MS = 2000 };
    return browser->relayed ? cdp_call(browser_session(browser), "Client.explainLoss",
                                       json_pack("{s:s}", "targetId", target_id),
                                       deadline_in(ANSWER_MS, NULL), NULL)
                            : NULL;
}

bool browser_lost_to_pdf(Browser *browser, const char *target_id)
{
    json_auto_t *loss = ask_about_loss(browser, target_id);
    return json_member_is(loss, "reason", "pdf");
}

bool browser_was_taken_back(Browser *browser, const char *target_id)
{
    json_auto_t *loss = ask_about_loss(browser, target_id);
    return json_member_is(loss, "reason", "user");
}

bool browser_explain_loss(Browser *browser, const char *target_id, GError **error)
{
    json_auto_t *loss = ask_about_loss(browser, target_id);
    if (json_member_is(loss, "reason", "pdf"))
        return error_set(error, E_STALE_TARGET,
                         "the tab has loaded a PDF, at which the browser breaks off our control "
                         "once; nothing was repeated, so take a snapshot");
    if (json_member_is(loss, "reason", "user"))
        return error_set(
            error, E_STOPPED_BY_USER,
            "the user took the tab back, or stopped the agent; stop, and ask them before going on");
    if (json_member_is(loss, "reason", "site"))
        return error_set(
            error, E_STALE_TARGET,
            "the tab went to another site, by itself or with the user; take a snapshot");
    if (json_member_is(loss, "reason", "extension"))
        return error_set(
            error, E_EXTENSION_CONFLICT,
            "another extension, such as a password manager, put its frame in the page, and the "
            "browser ended our control; nothing was repeated. The next call empties that frame if "
            "it can, so tell the user, and take a snapshot");
    return true;
}

bool browser_await_tabs(Browser *browser, bool (*ready)(void *data), void *data, Deadline deadline,
                        GError **error)
{
    for (;;) {
        lock_take(&browser->lock);
        guint64 seen = browser->changes;
        lock_release(&browser->lock);
        if (ready(data))
            return true;
        if (browser_is_closed(browser))
            return error_set(error, E_NOT_CONNECTED,
                             "the connection to the browser closed; the next call connects again");
        LOCK_SCOPE(&browser->lock);
        if (seen == browser->changes &&
            !deadline_wait(deadline, &browser->tabs_changed, &browser->lock, "the tabs", error))
            return false;
    }
}

bool browser_attach(Browser *browser, const char *target_id, CdpSession *session, Deadline deadline,
                    GError **error)
{
    g_autoptr(GError) cause = NULL;
    json_auto_t *attached =
        cdp_call(browser_session(browser), "Target.attachToTarget",
                 json_pack("{s:s,s:b}", "targetId", target_id, "flatten", true), deadline, &cause);
    if (!attached && error_code(cause) != E_CDP)
        return error_pass(error, g_steal_pointer(&cause));
    if (!*json_get_text(attached, "sessionId"))
        return browser_explain_loss(browser, target_id, error) &&
               error_set(
                   error, E_TARGET_CLOSED,
                   "the tab went away before it could be used; list the tabs, or open a page");
    *session = cdp_session(browser->cdp, json_get_text(attached, "sessionId"));
    return true;
}

void browser_detach(Browser *browser, CdpSession session)
{
    cdp_send(browser_session(browser), "Target.detachFromTarget",
             json_pack("{s:s}", "sessionId", session.id));
}

char *browser_open_tab(Browser *browser, const char *context_id, Deadline deadline, GError **error)
{
    if (!deadline_check(deadline, "a new tab", error))
        return NULL;
    /* Giving up halfway would leave a tab that nobody owns. */
    deadline = deadline_in(OPEN_TIMEOUT_MS, NULL);
    json_auto_t *created = cdp_call(browser_session(browser), "Target.createTarget",
                                    json_pack("{s:s,s:b,s:s*}", "url", "about:blank", "background",
                                              true, "browserContextId", context_id),
                                    deadline, error);
    if (!created || !cdp_sync(browser->cdp, deadline, error))
        return NULL;
    if (json_get_bool(created, "stopped", false)) {
        error_set(error, E_STOPPED_BY_USER,
                  "the user has stopped the agent in their browser; ask them to press Resume in "
                  "the bh side panel");
        return NULL;
    }
    return g_strdup(json_get_text(created, "targetId"));
}

typedef struct {
    Browser *browser;
    const char *const *target_ids;
} Closing;

static bool all_gone(void *data)
{
    const Closing *closing = data;
    for (const char *const *id = closing->target_ids; *id; id++)
        if (browser_has_tab(closing->browser, *id))
            return false;
    return true;
}

bool browser_close_tabs(Browser *browser, const char *const *target_ids, Deadline deadline,
                        GError **error)
{
    enum { ASK_AGAIN_MS = 1000 };
    /* The browser forgets the request when a navigation commits meanwhile. */
    for (Closing closing = {browser, target_ids};;) {
        for (const char *const *id = target_ids; *id; id++)
            cdp_send(browser_session(browser), "Target.closeTarget",
                     json_pack("{s:s}", "targetId", *id));
        g_autoptr(GError) cause = NULL;
        if (browser_await_tabs(browser, all_gone, &closing, deadline_within(deadline, ASK_AGAIN_MS),
                               &cause))
            return true;
        if (error_code(cause) != E_TIMEOUT || !deadline_left_ms(deadline))
            return error_pass(error, g_steal_pointer(&cause));
    }
}

static bool has_context(const json_t *listed, const char *context_id)
{
    size_t i;
    json_t *id;
    json_array_foreach (json_object_get(listed, "browserContextIds"), i, id)
        if (context_id && g_strcmp0(json_string_value(id), context_id) == 0)
            return true;
    return false;
}

char *browser_isolated_context(Browser *browser, const char *target_id, Deadline deadline)
{
    g_autoptr(TabInfo) tab = browser_find_tab(browser, target_id);
    json_auto_t *listed =
        cdp_call(browser_session(browser), "Target.getBrowserContexts", NULL, deadline, NULL);
    return tab && has_context(listed, tab->context_id) ? g_strdup(tab->context_id) : NULL;
}

bool browser_ensure_context(Browser *browser, char **context_id, Deadline deadline, GError **error)
{
    CdpSession session = browser_session(browser);
    g_autoptr(GError) cause = NULL;
    json_auto_t *listed = cdp_call(session, "Target.getBrowserContexts", NULL, deadline, &cause);
    if (has_context(listed, *context_id))
        return true;
    json_auto_t *created =
        listed ? cdp_call(session, "Target.createBrowserContext", NULL, deadline, &cause) : NULL;
    if (!created && error_code(cause) != E_CDP)
        return error_pass(error, g_steal_pointer(&cause));
    if (!*json_get_text(created, "browserContextId"))
        return error_set(error, E_L2_UNSUPPORTED,
                         "this browser cannot make an isolated context; set isolation to shared");
    g_free(*context_id);
    *context_id = g_strdup(json_get_text(created, "browserContextId"));
    return true;
}

bool browser_dispose_context(Browser *browser, const char *context_id, Deadline deadline,
                             GError **error)
{
    g_autoptr(GError) cause = NULL;
    return cdp_do(browser_session(browser), "Target.disposeBrowserContext",
                  json_pack("{s:s}", "browserContextId", context_id), deadline, &cause) ||
           error_code(cause) == E_CDP || error_pass(error, g_steal_pointer(&cause));
}
