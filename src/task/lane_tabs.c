#include "task/lane_tabs.h"

#include "base/lock.h"
#include "browser/browser_pool.h"
#include "browser/groups/groups.h"
#include "browser/guard/guard.h"
#include "page/attach.h"
#include "policy/url.h"
#include "store/lane_file.h"
#include "task/internal.h"
#include "task/lane_title.h"
#include "task/lease.h"

bool lane_tabs_connect(Lane *lane, const Settings *settings, Deadline deadline, GError **error)
{
    Browser *browser = browser_pool_get(settings, lane->name, deadline, error);
    if (!browser)
        return false;
    lane_bind(lane, browser);
    LOCK_SCOPE(&lanes.lock);
    for (guint i = 0; i < lane->tabs->len; i++) {
        const LaneTab *tab = lane->tabs->pdata[i];
        if (!tab->gone)
            guard_watch(browser, lane->name, tab->target_id, settings);
    }
    return true;
}

/* An extension cannot see into an isolated context. */
static GStrv groupable_tabs(Lane *lane)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    LOCK_SCOPE(&lanes.lock);
    for (guint i = 0; i < lane->tabs->len; i++) {
        const LaneTab *tab = lane->tabs->pdata[i];
        g_autoptr(TabInfo) info = browser_find_tab(lane->browser, tab->target_id);
        if (info && tab->hold == HOLD_OWNED && g_strcmp0(info->context_id, lane->context_id) != 0)
            g_strv_builder_add(ids, tab->target_id);
    }
    return g_strv_builder_end(ids);
}

void lane_tabs_group(Lane *lane, const Settings *settings)
{
    if (!lane->browser)
        return;
    g_auto(GStrv) ids = groupable_tabs(lane);
    g_autofree char *title = lane_title(lane);
    json_auto_t *group = groups_keep(lane->browser, lane->name, title, (const char *const *)ids,
                                     lane->group, settings);
    if (json_get_int(group, "id", 0) == json_get_int(lane->group, "id", 0))
        return;
    g_autofree char *now = lane_file_now();
    json_object_set_new(group, "updatedAt", json_string(now));
    LOCK_SCOPE(&lanes.lock);
    json_decref(lane->group);
    lane->group = g_steal_pointer(&group);
    lane_mark(lane, UNSAVED_DETAIL);
}

void lane_tabs_refresh(Lane *lane, const Settings *settings, Deadline deadline)
{
    lock_take(&lanes.lock);
    bool has_tabs = lane->tabs->len > 0;
    lock_release(&lanes.lock);
    Browser *browser =
        has_tabs ? browser_pool_get_running(settings, lane->name, deadline, NULL) : NULL;
    if (!browser)
        return;
    lane_bind(lane, browser);
    lane_tabs_group(lane, settings);
    groups_await(browser, deadline);
    lane_tabs_group(lane, settings);
}

Browser *lane_tabs_browser(Lane *lane)
{
    return lane->browser;
}

static bool wants_context(const Settings *settings)
{
    return g_str_equal(settings->isolation, "context");
}

/* The lane but `lane` that owns or has borrowed the tab. Needs lanes.lock. */
static const Lane *other_holder(const Lane *lane, const char *target_id, Hold *hold)
{
    for (guint i = 0; i < lanes.all->len; i++) {
        const Lane *other = lanes.all->pdata[i];
        const LaneTab *tab = other == lane ? NULL : lane_find_tab(other, target_id);
        if (tab && tab->hold != HOLD_SHARED) {
            *hold = tab->hold;
            return other;
        }
    }
    return NULL;
}

/* How the lane may hold a tab that it does not own. Needs lanes.lock. */
static bool admit(const Lane *lane, const char *target_id, bool borrow, const Settings *settings,
                  Hold *hold, GError **error)
{
    Hold others = HOLD_SHARED;
    const Lane *other = other_holder(lane, target_id, &others);
    bool strict = settings->strict_tab_ownership;
    /* In their own browser, we see a tab of the user's only because they offer it. */
    borrow = borrow || settings_use_users_browser(settings);
    *hold = borrow && !other ? HOLD_BORROWED : HOLD_SHARED;
    if (strict && other && others == HOLD_OWNED)
        return error_set(error, E_TAB_OWNER_CONFLICT,
                         "the tab belongs to task %s; open a tab of your own", other->name);
    if (wants_context(settings))
        return error_set(error, E_POLICY_DENIED,
                         "an isolated task uses only its own tabs; open the page in a new one");
    if (!settings->allow_borrow_user_tabs && others != HOLD_OWNED)
        return error_set(error, E_POLICY_DENIED,
                         "allowBorrowUserTabs is off; open the page in a tab of your own");
    if (strict && other && others == HOLD_BORROWED)
        return error_set(
            error, E_TAB_LOCKED,
            "task %s has borrowed the tab; wait until it is returned, or open your own",
            other->name);
    if (strict && !borrow)
        return error_set(error, E_TAB_BORROW_REQUIRED,
                         "the tab is the user's; ask them, then call browser_tabs use with "
                         "borrow:true");
    return true;
}

/* Settings come with each call, so what an earlier one allowed is judged again. */
static bool may_keep(const Lane *lane, const LaneTab *tab, const Settings *settings, GError **error)
{
    Hold hold;
    return tab->hold == HOLD_OWNED ||
           admit(lane, tab->target_id, tab->hold == HOLD_BORROWED, settings, &hold, error);
}

static bool is_any_tab(G_GNUC_UNUSED const char *target_id)
{
    return true;
}

static bool refuse_unheld(const Lane *lane, const char *target_id, const Settings *settings,
                          GError **error)
{
    Hold hold;
    g_autofree char *shared = !target_id && lane->browser && browser_is_users(lane->browser)
                                  ? browser_last_shared(lane->browser, 0, is_any_tab)
                                  : NULL;
    const Lane *holder = shared ? other_holder(lane, shared, &hold) : NULL;
    if (holder)
        return error_set(
            error, E_NO_TAB,
            "this task has no tab, and task %s holds the one that the user shared; open "
            "a URL, or ask the user to take that tab back and share it again",
            holder->name);
    if (!target_id && settings_use_users_browser(settings))
        return error_set(error, E_NO_TAB,
                         "this task has no tab; ask the user to share one with the bh button in "
                         "their toolbar, or open a URL");
    if (!target_id)
        return error_set(error, E_NO_TAB,
                         "this task has no current tab; open a page with browser_navigate, or pick "
                         "one with browser_tabs");
    if (!browser_has_tab(lane->browser, target_id))
        return error_set(
            error, E_NO_TAB,
            "that tab is gone; open a page with browser_navigate, or pick another with "
            "browser_tabs");
    return admit(lane, target_id, false, settings, &hold, error) &&
           error_set(error, E_NO_TAB,
                     "this task does not hold that tab; call browser_tabs use first");
}

char *lane_tabs_resolve(Lane *lane, const char *target_id, const Settings *settings, GError **error)
{
    LOCK_SCOPE(&lanes.lock);
    target_id = target_id ?: lane->current;
    const LaneTab *tab = lane_find_tab(lane, target_id);
    bool usable = tab ? may_keep(lane, tab, settings, error)
                      : refuse_unheld(lane, target_id, settings, error);
    return usable ? g_strdup(target_id) : NULL;
}

bool lane_tabs_may_reuse(Lane *lane, const char *target_id, const Settings *settings)
{
    LOCK_SCOPE(&lanes.lock);
    const LaneTab *tab = lane_find_tab(lane, target_id ?: lane->current);
    g_autoptr(TabInfo) info = tab ? browser_find_tab(lane->browser, tab->target_id) : NULL;
    return info && tab->hold == HOLD_OWNED && (tab->page || url_is_web(info->url)) &&
           (!wants_context(settings) || g_strcmp0(info->context_id, lane->context_id) == 0);
}

static bool ensure_context(Lane *lane, Deadline deadline, GError **error)
{
    g_autofree char *id = g_strdup(lane->context_id);
    if (!browser_ensure_context(lane->browser, &id, deadline, error))
        return false;
    LOCK_SCOPE(&lanes.lock);
    replace_string(&lane->context_id, g_steal_pointer(&id));
    lane_mark(lane, UNSAVED_DETAIL);
    return true;
}

char *lane_tabs_open(Lane *lane, const Settings *settings, Deadline deadline, GError **error)
{
    bool isolated = wants_context(settings);
    if (isolated && !ensure_context(lane, deadline, error))
        return NULL;
    g_autofree char *id =
        browser_open_tab(lane->browser, isolated ? lane->context_id : NULL, deadline, error);
    if (!id)
        return NULL;
    g_autofree char *previous = g_strdup(lane->current);
    lock_take(&lanes.lock);
    LaneTab *tab = lane_add_tab(lane, id, HOLD_OWNED);
    lane_set_current(lane, id);
    lock_release(&lanes.lock);
    if (lane_commit(lane, error))
        return g_steal_pointer(&id);

    /* The next daemon would take a tab that no file names for the user's. */
    browser_close_tabs(lane->browser, (const char *const[]){id, NULL}, deadline, NULL);
    LOCK_SCOPE(&lanes.lock);
    lane_remove_tab(lane, tab);
    lane_set_current(lane, previous);
    return NULL;
}

Page *lane_tabs_take(Lane *lane, const char *target_id, const Settings *settings, Deadline deadline,
                     GError **error)
{
    if (!lease_take(target_id, lane->name, settings->task_lock_timeout_ms, deadline, error))
        return NULL;
    lock_take(&lanes.lock);
    LaneTab *tab = lane_find_tab(lane, target_id);
    lock_release(&lanes.lock);

    guard_watch(lane->browser, lane->name, target_id, settings);
    if (tab->page && page_is_gone(tab->page))
        g_ptr_array_add(lane->spent_pages, g_steal_pointer(&tab->page));
    if (tab->page)
        return tab->page;
    g_autoptr(TabInfo) info = browser_find_tab(lane->browser, target_id);
    if (info && !url_is_web(info->url)) {
        error_set(error, E_NO_TAB,
                  "the tab shows a page that is not http or https; open one with browser_navigate");
        return NULL;
    }
    tab->page = page_attach(lane->browser, target_id, settings, lane_refs(lane), deadline, error);
    return tab->page;
}

Page *lane_tabs_page(Lane *lane, const char *target_id)
{
    LOCK_SCOPE(&lanes.lock);
    const LaneTab *tab = lane_find_tab(lane, target_id);
    return tab ? tab->page : NULL;
}

/* Needs lanes.lock. Only an owned tab can be named by its URL, and only when no other matches. */
static TabInfo *find_wanted(const Lane *lane, const char *wanted, GError **error)
{
    g_autoptr(TabInfo) found = browser_find_tab(lane->browser, wanted);
    if (found)
        return g_steal_pointer(&found);
    guint matches = 0;
    for (guint i = 0; *wanted && i < lane->tabs->len; i++) {
        const LaneTab *tab = lane->tabs->pdata[i];
        g_autoptr(TabInfo) info = browser_find_tab(lane->browser, tab->target_id);
        if (info && tab->hold == HOLD_OWNED && strstr(info->url, wanted) && matches++ == 0)
            found = g_steal_pointer(&info);
    }
    if (matches == 1)
        return g_steal_pointer(&found);
    if (matches)
        error_set(error, E_BAD_ARG,
                  "%u tabs have that in their URL; give an id from browser_tabs list", matches);
    else
        error_set(error, E_ELEMENT_NOT_FOUND,
                  "no tab has that id, and none of this task's has it in its URL; see browser_tabs "
                  "list");
    return NULL;
}

char *lane_tabs_use(Lane *lane, const char *wanted, bool borrow, const Settings *settings,
                    GError **error)
{
    LOCK_SCOPE(&lanes.lock);
    g_autoptr(TabInfo) info = find_wanted(lane, wanted, error);
    if (!info || !url_check(info->url, settings, error))
        return NULL;
    LaneTab *tab = lane_find_tab(lane, info->target_id);
    if (!tab || tab->hold != HOLD_OWNED) {
        Hold hold;
        borrow = borrow || (tab && tab->hold == HOLD_BORROWED);
        if (!admit(lane, info->target_id, borrow, settings, &hold, error))
            return NULL;
        tab = tab ?: lane_add_tab(lane, info->target_id, hold);
        tab->hold = hold;
    }
    LaneTab *left = lane_find_tab(lane, lane->current);
    if (left && left != tab && left->hold != HOLD_OWNED)
        lane_remove_tab(lane, left);
    tab->unannounced = false;
    lane_set_current(lane, info->target_id);
    return g_strdup(info->target_id);
}

static bool is_unheld(const char *target_id)
{
    Hold hold;
    return !other_holder(NULL, target_id, &hold);
}

static bool lacks_tab(const Lane *lane, const char *target_id)
{
    return browser_is_users(lane->browser) && !lane_find_tab(lane, target_id) &&
           (target_id || !lane->current || !browser_has_tab(lane->browser, lane->current));
}

/* The side panel may show a tab as shared while the news of that is still on its way here. */
static void await_shares(Lane *lane, const char *target_id, Deadline deadline)
{
    enum { ANSWER_MS = 2000 };
    lock_take(&lanes.lock);
    bool lacks = lacks_tab(lane, target_id);
    lock_release(&lanes.lock);
    G_GNUC_UNUSED g_autoptr(GPtrArray) tabs =
        lacks ? browser_list_tabs(lane->browser, deadline_within(deadline, ANSWER_MS), NULL) : NULL;
}

/* A tab that was shared before the lane last chose one is not what the user means now. */
bool lane_tabs_accept_shared(Lane *lane, const char *target_id, const Settings *settings,
                             Deadline deadline)
{
    await_shares(lane, target_id, deadline);
    LOCK_SCOPE(&lanes.lock);
    if (!lacks_tab(lane, target_id))
        return false;
    g_autofree char *id =
        g_strdup(target_id) ?: browser_last_shared(lane->browser, lane->chose_ms, is_unheld);
    g_autoptr(TabInfo) info = id ? browser_find_tab(lane->browser, id) : NULL;
    Hold hold;
    if (!info || !url_check(info->url, settings, NULL) ||
        !admit(lane, id, true, settings, &hold, NULL))
        return false;
    lane_add_tab(lane, id, hold);
    bool replaces = !target_id && lane->current;
    if (replaces || !lane->current)
        lane_set_current(lane, id);
    return replaces;
}

json_t *lane_tabs_return(Lane *lane, const char *target_id, GError **error)
{
    json_auto_t *returned = json_array();
    LOCK_SCOPE(&lanes.lock);
    for (guint i = lane->tabs->len; i-- > 0;) {
        LaneTab *tab = lane->tabs->pdata[i];
        if (tab->hold == HOLD_OWNED || (target_id && !g_str_equal(tab->target_id, target_id)))
            continue;
        json_array_append_new(returned, json_string(tab->target_id));
        lane_remove_tab(lane, tab);
    }
    if (json_array_size(returned))
        return json_incref(returned);
    error_set(error, E_BAD_ARG, "this task has borrowed %s; see browser_tabs list",
              target_id ? "no such tab" : "no tab");
    return NULL;
}

static char *find_closable(Lane *lane, const char *wanted, const Settings *settings, GError **error)
{
    LOCK_SCOPE(&lanes.lock);
    if (!wanted && !lane_find_tab(lane, lane->current)) {
        refuse_unheld(lane, lane->current, settings, error);
        return NULL;
    }
    g_autoptr(TabInfo) info = find_wanted(lane, wanted ?: lane->current, error);
    const LaneTab *tab = info ? lane_find_tab(lane, info->target_id) : NULL;
    if (tab && tab->hold == HOLD_OWNED)
        return g_strdup(tab->target_id);
    if (info)
        error_set(error, E_POLICY_DENIED,
                  "this task did not open that tab, so it may not close it; %s",
                  tab ? "give it back with browser_tabs return" : "leave it to its owner");
    return NULL;
}

char *lane_tabs_close(Lane *lane, const char *wanted, const Settings *settings, Deadline deadline,
                      GError **error)
{
    g_autofree char *id = find_closable(lane, wanted, settings, error);
    if (!id || !lease_take(id, lane->name, settings->task_lock_timeout_ms, deadline, error) ||
        !browser_close_tabs(lane->browser, (const char *const[]){id, NULL}, deadline, error))
        return NULL;
    LOCK_SCOPE(&lanes.lock);
    LaneTab *tab = lane_find_tab(lane, id);
    lane_return_to_opener(lane, tab);
    lane_remove_tab(lane, tab);
    return g_steal_pointer(&id);
}

json_t *lane_tabs_list(Lane *lane, Browser *browser, const Settings *settings, Deadline deadline,
                       GError **error)
{
    g_autoptr(GPtrArray) infos = browser_list_tabs(browser, deadline, error);
    if (!infos)
        return NULL;
    json_t *tabs = json_array(), *current = NULL;
    LOCK_SCOPE(&lanes.lock);
    for (guint i = 0; i < infos->len; i++) {
        const TabInfo *info = infos->pdata[i];
        const LaneTab *tab = lane_find_tab(lane, info->target_id);
        bool owned = tab && tab->hold == HOLD_OWNED;
        if (owned ? !url_is_web(info->url) : !url_check(info->url, settings, NULL))
            continue;
        Hold hold;
        const Lane *other = other_holder(lane, info->target_id, &hold);
        json_auto_t *row = json_pack("{s:s,s:s,s:s}", "targetId", info->target_id, "url", info->url,
                                     "title", info->title);
        if (g_strcmp0(lane->current, info->target_id) == 0)
            current = json_copy(row);
        json_object_update_new(row,
                               json_pack("{s:b,s:o*,s:s*}", "owned", owned, "borrowed",
                                         tab && tab->hold == HOLD_BORROWED ? json_true() : NULL,
                                         "task", other ? other->name : NULL));
        json_array_append(tabs, row);
    }
    return json_pack("{s:o,s:o?}", "tabs", tabs, "current", current);
}
