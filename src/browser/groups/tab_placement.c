/* DevTools and the extension API share no tab id. A mark in a tab's URL would link them, but the
 * first navigation would have to wait until the extension had seen it. Instead: both sides know
 * each tab's URL, and among tabs with the same URL, both know which was made first. */
#include "browser/groups/tab_placement.h"

enum { SESSION_LETTERS = 6, TITLE_MAX = 64, JUST_OPENED_MS = 5000 };

static char *session_of(const char *lane)
{
    GString *letters = g_string_new(NULL);
    for (const char *at = lane + strlen(lane); at > lane && letters->len < SESSION_LETTERS;)
        if (g_ascii_isalnum(*--at))
            g_string_prepend_c(letters, *at);
    return g_string_free(letters, FALSE);
}

json_t *tab_placement_style(const char *lane, const char *name, const Settings *settings)
{
    static const char *const colors[] = {"blue",   "red",  "yellow", "green", "pink",
                                         "purple", "cyan", "orange", "grey"};
    g_autofree char *session = session_of(lane);
    g_autoptr(GString) title = g_string_new(settings->tab_group_title);
    g_string_replace(title, "{session}", session, 0);
    g_string_replace(title, "{lane}", lane, 0);
    g_string_replace(title, "{name}", name, 0);
    if (g_utf8_strlen(title->str, -1) > TITLE_MAX)
        g_string_truncate(title, g_utf8_offset_to_pointer(title->str, TITLE_MAX) - title->str);
    return json_pack("{s:o,s:s}", "title", json_text(title->str), "color",
                     settings->tab_group_color ?: colors[g_str_hash(lane) % G_N_ELEMENTS(colors)]);
}

/* The tabs that look like `target_id`, as {url, count, newer}: how many there are, and how many
 * were made after it. `newer` is absent when that is not known. JSON null when the tab is gone. */
static json_t *place_of(Browser *browser, const char *target_id, Deadline deadline, GError **error)
{
    g_autoptr(GPtrArray) tabs = browser_list_tabs(browser, deadline, error);
    if (!tabs)
        return NULL;
    const TabInfo *ours = NULL;
    for (guint i = 0; i < tabs->len; i++)
        if (g_str_equal(((TabInfo *)tabs->pdata[i])->target_id, target_id))
            ours = tabs->pdata[i];
    if (!ours)
        return json_null();

    int count = 0, newer = -1, earlier = 0;
    for (guint i = 0; i < tabs->len; i++) {
        const TabInfo *tab = tabs->pdata[i];
        if (!g_str_equal(tab->url, ours->url) || !g_str_equal(tab->context_id, ours->context_id))
            continue;
        count++;
        earlier += tab->earlier;
        newer += tab == ours || newer >= 0;
    }
    bool known = *ours->url && (!ours->earlier || earlier == 1);
    return json_pack("{s:s,s:i,s:o*}", "url", ours->url, "count", count, "newer",
                     known ? json_integer(newer) : NULL);
}

static int newest_first(const void *a, const void *b)
{
    int id_a = json_get_int(*(json_t *const *)a, "id", 0),
        id_b = json_get_int(*(json_t *const *)b, "id", 0);
    return (id_a < id_b) - (id_a > id_b);
}

/* The extension's ids grow with each tab. Borrowed from `tabs`; NULL unless both sides agree. */
static json_t *tab_at(json_t *tabs, const json_t *place)
{
    g_autoptr(GPtrArray) twins = g_ptr_array_new();
    size_t i;
    json_t *tab;
    json_array_foreach (tabs, i, tab) {
        const char *url = json_get_text(tab, *json_get_text(tab, "url") ? "url" : "pendingUrl");
        if (json_member_is(place, "url", url) && !json_get_bool(tab, "incognito", false))
            g_ptr_array_add(twins, tab);
    }
    if (!json_object_get(place, "newer") || (int)twins->len != json_get_int(place, "count", 0))
        return NULL;
    g_ptr_array_sort(twins, newest_first);
    return twins->pdata[json_get_int(place, "newer", 0)];
}

static bool make_group(Bridge *bridge, const json_t *tab, const json_t *style, int *group_id,
                       Deadline deadline, GError **error)
{
    int window_id = json_get_int(tab, "windowId", 0);
    json_auto_t *window =
        bridge_call(bridge, "windows.get", json_pack("[i]", window_id), deadline, error);
    if (!json_member_is(window, "type", "normal"))
        return window != NULL; /* a popup window has no tab strip */
    json_auto_t *id = bridge_call(bridge, "tabs.group",
                                  json_pack("[{s:i,s:{s:i}}]", "tabIds", json_get_int(tab, "id", 0),
                                            "createProperties", "windowId", window_id),
                                  deadline, error);
    if (!id)
        return false;
    *group_id = (int)json_integer_value(id);
    json_auto_t *styled =
        bridge_call(bridge, "tabGroups.update", json_pack("[OO]", id, style), deadline, error);
    return styled != NULL;
}

static bool join_group(Bridge *bridge, json_t *tabs, const json_t *tab, const json_t *style,
                       int *group_id, Deadline deadline, GError **error)
{
    size_t i;
    json_t *member;
    json_array_foreach (tabs, i, member) {
        if (json_get_int(member, "groupId", -1) != *group_id)
            continue;
        /* Joining from another window would pull the tab out of it. */
        if (json_get_int(tab, "groupId", -1) == *group_id ||
            json_get_int(member, "windowId", 0) != json_get_int(tab, "windowId", 0))
            return true;
        json_auto_t *joined = bridge_call(
            bridge, "tabs.group",
            json_pack("[{s:i,s:i}]", "tabIds", json_get_int(tab, "id", 0), "groupId", *group_id),
            deadline, error);
        return joined != NULL;
    }
    return make_group(bridge, tab, style, group_id, deadline, error);
}

/* The browser shows a page's popup in front, and DevTools cannot prevent it. To the extension, its
 * opener is the tab that was in front before. Later on, showing it may be the user's own choice. */
static void give_front_back(Bridge *bridge, const json_t *popup, Deadline deadline)
{
    double age_ms = (double)g_get_real_time() / 1000 - json_get_number(popup, "lastAccessed", 0);
    int previous = json_get_int(popup, "openerTabId", 0);
    if (json_get_bool(popup, "active", false) && previous && age_ms < JUST_OPENED_MS)
        json_decref(bridge_call(bridge, "tabs.update",
                                json_pack("[i,{s:b}]", previous, "active", true), deadline, NULL));
}

bool tab_placement_add(Bridge *bridge, Browser *browser, const char *target_id, const json_t *style,
                       int *group_id, bool *settled, Deadline deadline, GError **error)
{
    json_auto_t *before = place_of(browser, target_id, deadline, error);
    json_auto_t *tabs =
        before ? bridge_call(bridge, "tabs.query", json_pack("[{}]"), deadline, error) : NULL;
    json_auto_t *after = tabs ? place_of(browser, target_id, deadline, error) : NULL;
    if (!after)
        return false;
    const json_t *tab = json_equal(before, after) ? tab_at(tabs, after) : NULL;
    *settled = json_is_null(after);
    if (!tab)
        return true;

    g_autoptr(TabInfo) info = browser_find_tab(browser, target_id);
    if (info && info->opener_id)
        give_front_back(bridge, tab, deadline);

    /* A refusal means that a tab or the group went meanwhile, or that the user is dragging one. */
    g_autoptr(GError) cause = NULL;
    *settled = join_group(bridge, tabs, tab, style, group_id, deadline, &cause);
    return *settled || error_code(cause) == E_EVAL || error_pass(error, g_steal_pointer(&cause));
}
