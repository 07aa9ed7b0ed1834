#include "task/popups.h"

#include "task/internal.h"

enum { URL_TIMEOUT_MS = 1500, CLOSE_TIMEOUT_MS = 500 };

/* What a tab opened before it was borrowed stays the user's. */
static Lane *find_adopter(const TabInfo *popup)
{
    Lane *adopter = NULL;
    for (guint i = 0; lanes.all && i < lanes.all->len; i++) {
        Lane *lane = lanes.all->pdata[i];
        if (lane_find_tab(lane, popup->target_id))
            return NULL;
        const LaneTab *opener = lane_find_tab(lane, popup->opener_id);
        if (opener && (opener->hold == HOLD_OWNED || (!popup->earlier && !adopter)))
            adopter = lane;
    }
    return adopter;
}

void popups_adopt(const TabInfo *popup)
{
    LOCK_SCOPE(&lanes.lock);
    Lane *lane = find_adopter(popup);
    if (!lane)
        return;
    LaneTab *tab = lane_add_tab(lane, popup->target_id, HOLD_OWNED);
    tab->opener_id = g_strdup(popup->opener_id);
    tab->unannounced = true;
}

typedef struct {
    Lane *lane;
    guint count;
    const char *target_id;
} Expected;

static bool have_urls(void *data)
{
    const Expected *expected = data;
    Lane *lane = expected->lane;
    guint ready = 0;
    LOCK_SCOPE(&lanes.lock);
    for (guint i = 0; i < lane->tabs->len; i++) {
        const LaneTab *tab = lane->tabs->pdata[i];
        g_autoptr(TabInfo) info = browser_find_tab(lane->browser, tab->target_id);
        ready += tab->unannounced && (!info || *info->url);
    }
    return ready >= expected->count;
}

void popups_await(Lane *lane, guint count, Deadline deadline)
{
    if (count && lane->browser)
        browser_await_tabs(lane->browser, have_urls, &(Expected){lane, count},
                           deadline_within(deadline, URL_TIMEOUT_MS), NULL);
}

static bool is_closed(void *data)
{
    const Expected *expected = data;
    return !browser_has_tab(expected->lane->browser, expected->target_id);
}

void popups_await_closed(Lane *lane, const char *target_id, Deadline deadline)
{
    browser_await_tabs(lane->browser, is_closed, &(Expected){lane, .target_id = target_id},
                       deadline_within(deadline, CLOSE_TIMEOUT_MS), NULL);
}

static json_t *report_closed(Lane *lane, LaneTab *tab, const char *in_use)
{
    json_t *event =
        json_pack("{s:s,s:s,s:s}", "event", "closed", "targetId", tab->target_id, "url", tab->url);
    if (g_strcmp0(in_use, tab->target_id) == 0 && lane_return_to_opener(lane, tab))
        json_object_set_new(event, "current", json_string(lane->current));
    lane_remove_tab(lane, tab);
    return event;
}

json_t *popups_report(Lane *lane, const char *about, const char *in_use)
{
    json_t *events = json_array();
    LOCK_SCOPE(&lanes.lock);
    for (guint i = 0; lane->browser && i < lane->tabs->len; i++) {
        LaneTab *tab = lane->tabs->pdata[i];
        if (about && !g_str_equal(about, tab->target_id) && g_strcmp0(about, tab->opener_id) != 0)
            continue;
        g_autoptr(TabInfo) info = browser_find_tab(lane->browser, tab->target_id);
        /* A popup that a newer connection announced is unknown to one that has closed. */
        if (tab->gone || (!info && !browser_is_closed(lane->browser))) {
            json_array_append_new(events, report_closed(lane, tab, in_use));
            i--;
        } else if (info && tab->unannounced) {
            tab->unannounced = false;
            json_array_append_new(events, json_pack("{s:s,s:s,s:s}", "event", "opened", "targetId",
                                                    tab->target_id, "url", info->url));
        }
    }
    return events;
}
