#include "task/task.h"

#include "browser/browser_pool.h"
#include "page/network/dry_run.h"
#include "store/lane_file.h"
#include "task/approval.h"
#include "task/internal.h"
#include "task/lane_tabs.h"
#include "task/lease.h"

static void set_state(Lane *lane, TaskState state)
{
    LOCK_SCOPE(&lanes.lock);
    if (lane->state == state)
        return;
    if (lane->state == TASK_NONE || lane->state == TASK_CLOSED) {
        replace_string(&lane->created_at, lane_file_now());
        lane->cleanup_policy = "close-owned";
    }
    replace_string(&lane->updated_at, lane_file_now());
    /* A task that has only begun is what a missing file stands for. */
    lane_mark(lane, lane->state == TASK_NONE ? UNSAVED_NOTHING : UNSAVED_VITAL);
    lane->state = state;
}

void task_begin(Lane *lane)
{
    if (lane->state == TASK_NONE)
        set_state(lane, TASK_ACTIVE);
}

bool task_check_not_closing(Lane *lane, GError **error)
{
    LOCK_SCOPE(&lanes.lock);
    return lane->state != TASK_CLOSING ||
           error_set(error, E_TASK_CLOSING,
                     "the task is closing; finish with browser_task close, then start it again");
}

static bool require_unclosed(Lane *lane, GError **error)
{
    task_begin(lane);
    if (lane->state == TASK_CLOSED)
        return error_set(error, E_TASK_CLOSED,
                         "the task is closed; begin a new one with browser_task start");
    return task_check_not_closing(lane, error);
}

bool task_require_active(Lane *lane, GError **error)
{
    if (lane->state == TASK_PAUSED)
        return error_set(error, E_TASK_PAUSED,
                         "the task is paused; go on with browser_task resume");
    return require_unclosed(lane, error);
}

bool task_pause(Lane *lane, GError **error)
{
    if (!require_unclosed(lane, error))
        return false;
    set_state(lane, TASK_PAUSED);
    return true;
}

bool task_resume(Lane *lane, GError **error)
{
    if (!require_unclosed(lane, error))
        return false;
    set_state(lane, TASK_ACTIVE);
    return true;
}

bool task_start(Lane *lane, GError **error)
{
    if (!task_check_not_closing(lane, error))
        return false;
    if (lane->state != TASK_NONE && lane->state != TASK_CLOSED)
        return error_set(error, E_BAD_ARG,
                         "the task is not closed; go on with it, or close it before starting anew");
    set_state(lane, TASK_ACTIVE);
    return true;
}

/* The ids of the owned tabs that are still open. */
static GStrv open_owned_tabs(Lane *lane)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    LOCK_SCOPE(&lanes.lock);
    for (guint i = 0; i < lane->tabs->len; i++) {
        const LaneTab *tab = lane->tabs->pdata[i];
        if (tab->hold == HOLD_OWNED &&
            (!lane->browser || browser_has_tab(lane->browser, tab->target_id)))
            g_strv_builder_add(ids, tab->target_id);
    }
    return g_strv_builder_end(ids);
}

/* Over again until none is left, since a tab can open a popup while it closes. */
static bool close_owned(Lane *lane, json_t *closed, const Settings *settings, Deadline deadline,
                        GError **error)
{
    for (;;) {
        g_auto(GStrv) ids = open_owned_tabs(lane);
        if (!*ids)
            return true;
        for (char **id = ids; *id; id++) {
            if (!lease_take(*id, lane->name, settings->task_lock_timeout_ms, deadline, error))
                return false;
            json_array_append_new(closed, json_string(*id));
        }
        if (!browser_close_tabs(lane->browser, (const char *const *)ids, deadline, error))
            return false;
    }
}

static bool dispose_context(Lane *lane, json_t *closed, Deadline deadline, GError **error)
{
    g_auto(GStrv) ids = open_owned_tabs(lane);
    for (char **id = ids; *id; id++) {
        g_autoptr(TabInfo) tab = browser_find_tab(lane->browser, *id);
        if (tab && g_str_equal(tab->context_id, lane->context_id))
            json_array_append_new(closed, json_string(*id));
    }
    return browser_dispose_context(lane->browser, lane->context_id, deadline, error);
}

static void forget_tabs(Lane *lane, Cleanup cleanup)
{
    LOCK_SCOPE(&lanes.lock);
    while (lane->tabs->len)
        lane_remove_tab(lane, lane->tabs->pdata[0]);
    g_clear_pointer(&lane->context_id, g_free);
    json_decref(g_steal_pointer(&lane->group));
    json_object_clear(lane->memory);
    lane->cleanup_policy = cleanup == CLEANUP_LEAVE ? "leave" : "close-owned";
}

static bool owns_tabs(Lane *lane)
{
    LOCK_SCOPE(&lanes.lock);
    json_auto_t *owned = record_owned_tabs(lane);
    return json_array_size(owned) > 0;
}

/* Its tabs and its context go with the browser. */
static bool end_session(Lane *lane, json_t *closed, const Settings *settings, Deadline deadline,
                        GError **error)
{
    g_auto(GStrv) ids = open_owned_tabs(lane);
    if (!browser_pool_end_session(settings, lane->name, deadline, error))
        return false;
    json_auto_t *listed = json_strings((const char *const *)ids);
    json_array_extend(closed, listed);
    lane_bind(lane, NULL);
    forget_tabs(lane, CLEANUP_CLOSE_OWNED);
    return true;
}

json_t *task_close(Lane *lane, Cleanup cleanup, const Settings *settings, Deadline deadline,
                   GError **error)
{
    json_auto_t *closed = json_array();
    task_begin(lane);
    if (settings->webdriver && !end_session(lane, closed, settings, deadline, error))
        return NULL;
    if (lane->state == TASK_CLOSED)
        return json_incref(closed);

    bool closes_tabs = cleanup == CLEANUP_CLOSE_OWNED && owns_tabs(lane);
    if (closes_tabs || lane->context_id) {
        Browser *browser = browser_pool_get_running(settings, lane->name, deadline, error);
        if (!browser)
            return NULL;
        lane_bind(lane, browser);
    }
    set_state(lane, TASK_CLOSING);
    approvals_forget_task(lane);
    if ((closes_tabs && !close_owned(lane, closed, settings, deadline, error)) ||
        (lane->context_id && !dispose_context(lane, closed, deadline, error)))
        return NULL;
    /* Any other end of a task leaves a dry run's page unable to send. */
    g_auto(GStrv) left = cleanup == CLEANUP_LEAVE ? open_owned_tabs(lane) : NULL;
    for (char **id = left; id && *id; id++)
        dry_run_lift(lane_tabs_page(lane, *id));
    forget_tabs(lane, cleanup);
    set_state(lane, TASK_CLOSED);
    return json_incref(closed);
}

json_t *task_status(Lane *lane)
{
    json_t *locks = lease_list(), *lock, *current_lock = NULL;
    LOCK_SCOPE(&lanes.lock);
    size_t i;
    json_array_foreach (locks, i, lock)
        if (lane->current && json_member_is(lock, "targetId", lane->current))
            current_lock = lock;
    return json_pack("{s:s,s:o,s:o,s:o,s:o?,s:o,s:O?}", "lane", lane->name, "task",
                     record_task(lane), "current", record_current(lane), "ownedTabs",
                     record_owned_tabs(lane), "group", json_deep_copy(lane->group), "locks", locks,
                     "currentLock", current_lock);
}
