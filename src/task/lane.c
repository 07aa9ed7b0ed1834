/* The lanes in memory: finding one, and keeping its file up to date. */
#include "base/lock.h"
#include "browser/browser_pool.h"
#include "browser/guard/guard.h"
#include "os/process.h"
#include "os/thread.h"
#include "page/attach.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "store/audit.h"
#include "store/lane_file.h"
#include "task/approval.h"
#include "task/internal.h"

enum {
    NAME_MAX_LENGTH = 64,
    REF_BLOCK = 1000,
    /* A lost file took the count of refs with it. Few lanes have come this far. */
    REF_AFTER_LOSS = 100001,
};

struct Lanes lanes = {LOCK_INIT(LOCK_LANES)};

json_t *lane_memory(Lane *lane)
{
    return lane->memory = lane->memory ?: json_object();
}

const char *lane_name(const Lane *lane)
{
    return lane->name;
}

void lane_mark(Lane *lane, Unsaved unsaved)
{
    lane->unsaved = MAX(lane->unsaved, unsaved);
}

LaneTab *lane_find_tab(const Lane *lane, const char *target_id)
{
    for (guint i = 0; target_id && i < lane->tabs->len; i++) {
        LaneTab *tab = lane->tabs->pdata[i];
        if (!tab->gone && g_str_equal(tab->target_id, target_id))
            return tab;
    }
    return NULL;
}

LaneTab *lane_add_tab(Lane *lane, const char *target_id, Hold hold)
{
    LaneTab *tab = g_new(LaneTab, 1);
    *tab = (LaneTab){g_strdup(target_id), lane_file_now(), g_strdup("about:blank"), .hold = hold};
    g_ptr_array_add(lane->tabs, tab);
    lane_mark(lane, hold == HOLD_OWNED ? UNSAVED_VITAL : UNSAVED_NOTHING);
    return tab;
}

static void tab_free(void *data)
{
    LaneTab *tab = data;
    g_clear_pointer(&tab->page, page_free);
    g_free(tab->target_id);
    g_free(tab->created_at);
    g_free(tab->url);
    g_free(tab->opener_id);
    g_free(tab);
}

static void spend_page(Lane *lane, LaneTab *tab)
{
    if (tab->page)
        g_ptr_array_add(lane->spent_pages, g_steal_pointer(&tab->page));
}

void lane_remove_tab(Lane *lane, LaneTab *tab)
{
    if (g_strcmp0(lane->current, tab->target_id) == 0)
        lane_set_current(lane, NULL);
    lane_mark(lane, UNSAVED_DETAIL);
    if (lane->browser)
        guard_release(lane->browser, lane->name, tab->target_id);
    spend_page(lane, tab);
    g_ptr_array_remove(lane->tabs, tab);
}

bool lane_return_to_opener(Lane *lane, const LaneTab *closed)
{
    if (g_strcmp0(lane->current, closed->target_id) != 0 || !lane_find_tab(lane, closed->opener_id))
        return false;
    lane_set_current(lane, closed->opener_id);
    return true;
}

void lane_set_current(Lane *lane, const char *target_id)
{
    if (g_strcmp0(lane->current, target_id) == 0)
        return;
    if (target_id || !lane->browser || browser_has_tab(lane->browser, lane->current))
        lane->chose_ms = g_get_real_time() / 1000;
    replace_string(&lane->current, g_strdup(target_id));
    replace_string(&lane->attached_at, target_id ? lane_file_now() : NULL);
    lane_mark(lane, UNSAVED_VITAL);
}

void lane_bind(Lane *lane, Browser *browser)
{
    /* Let go of after the lock: its event worker may be waiting for that. */
    g_autoptr(Browser) old = lane->browser;
    LOCK_SCOPE(&lanes.lock);
    lane->browser = browser;
    if (old && old != browser)
        guard_release(old, lane->name, NULL);
    for (guint i = 0; i < lane->tabs->len; i++) {
        LaneTab *tab = lane->tabs->pdata[i];
        if (browser != old)
            spend_page(lane, tab);
        if (browser && !browser_has_tab(browser, tab->target_id))
            tab->gone = true;
    }
}

static guint next_ref(void *data)
{
    Lane *lane = data;
    LOCK_SCOPE(&lanes.lock);
    if (lane->next_ref >= lane->ref_limit)
        lane_mark(lane, UNSAVED_VITAL);
    return lane->next_ref++;
}

RefSource lane_refs(Lane *lane)
{
    return (RefSource){next_ref, lane};
}

static Lane *lane_load(const char *name)
{
    Lane *lane = g_new0(Lane, 1);
    lane->name = g_strdup(name);
    lane->cleanup_policy = "close-owned";
    lane->tabs = g_ptr_array_new_with_free_func(tab_free);
    lane->spent_pages = g_ptr_array_new_with_free_func((GDestroyNotify)page_free);
    lane->visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    lane->granted = grants_new();
    const char *problem;
    json_auto_t *state = lane_file_read(lanes.state_dir, name, &problem);
    record_read(lane, state);
    lane->warning = g_strdup(problem);
    lane->file_unusable = problem != NULL;
    return lane;
}

static void lane_free(void *data)
{
    Lane *lane = data;
    g_ptr_array_unref(lane->tabs);
    g_ptr_array_unref(lane->spent_pages);
    g_clear_pointer(&lane->browser, browser_unref);
    json_decref(lane->group);
    g_hash_table_unref(lane->visited);
    grants_free(lane->granted);
    g_free(lane->title);
    json_decref(lane->memory);
    g_free(lane->name);
    g_free(lane->created_at);
    g_free(lane->updated_at);
    g_free(lane->context_id);
    g_free(lane->current);
    g_free(lane->attached_at);
    g_free(lane->warning);
    g_free(lane);
}

static bool is_valid_name(const char *name)
{
    size_t length = 0;
    while (g_ascii_isalnum(name[length]) || name[length] == '-' || name[length] == '_')
        length++;
    return length > 0 && length <= NAME_MAX_LENGTH && !name[length];
}

/* Every lane that owns a tab is read at once, so that no other takes that tab for the user's. */
static void start(const char *state_dir)
{
    thread_cond_init(&lanes.turn_passed);
    browser_on_popup(popups_adopt);
    lanes.state_dir = g_strdup(state_dir);
    lanes.all = g_ptr_array_new();
    g_auto(GStrv) names = lane_file_list(state_dir);
    for (char **name = names; *name; name++) {
        Lane *lane = is_valid_name(*name) ? lane_load(*name) : NULL;
        if (lane && lane->tabs->len)
            g_ptr_array_add(lanes.all, lane);
        else if (lane)
            lane_free(lane);
    }
}

static bool holds_open_tab(const Lane *lane)
{
    if (!lane->browser || browser_is_closed(lane->browser))
        return false;
    for (guint i = 0; i < lane->tabs->len; i++)
        if (browser_has_tab(lane->browser, ((LaneTab *)lane->tabs->pdata[i])->target_id))
            return true;
    return false;
}

static bool is_busy(const Lane *lane)
{
    return lane->holders > 0 || holds_open_tab(lane);
}

/* An idle lane's file says all there is to say, unless it may own tabs of a browser out of reach.
 */
static bool can_give_way(const Lane *lane)
{
    bool tabs_known_gone = lane->browser && !browser_is_closed(lane->browser);
    return !is_busy(lane) && lane->unsaved != UNSAVED_VITAL && !lane->warning &&
           (lane->tabs->len == 0 || tabs_known_gone);
}

/* Moves lanes that give way to `evicted`, to be freed outside the lock. */
static bool make_room(const Lane *wanted, GPtrArray *evicted, GError **error)
{
    if (lanes.all->len < LANES_MAX)
        return true;
    guint busy = 0;
    for (guint i = lanes.all->len; i-- > 0;) {
        Lane *lane = lanes.all->pdata[i];
        busy += is_busy(lane);
        if (lane != wanted && can_give_way(lane))
            g_ptr_array_add(evicted, g_ptr_array_steal_index(lanes.all, i));
    }
    return busy < LANES_MAX ||
           error_set(error, E_LIMIT, "%d lanes are in use; close a task, or use one of them",
                     LANES_MAX);
}

static bool set_file_aside(Lane *lane, GError **error)
{
    g_autofree char *path = lane_file_set_aside(lanes.state_dir, lane->name, error);
    if (!path)
        return false;
    replace_string(&lane->warning,
                   g_strdup_printf("this lane's state file %s and was set aside as %s; the lane "
                                   "starts afresh, and its earlier tabs count as the user's",
                                   lane->warning, path));
    lane->file_unusable = false;
    lane->next_ref = REF_AFTER_LOSS;
    lane_mark(lane, UNSAVED_DETAIL);
    return true;
}

static Lane *find_lane(const char *name)
{
    for (guint i = 0; i < lanes.all->len; i++)
        if (g_str_equal(((Lane *)lanes.all->pdata[i])->name, name))
            return lanes.all->pdata[i];
    return NULL;
}

Lane *lane_open(const char *name, const Settings *settings, GError **error)
{
    if (!name || !is_valid_name(name)) {
        error_set(error, E_BAD_ARG,
                  "the lane's name is not valid; use 1 to %d letters, digits, - and _",
                  NAME_MAX_LENGTH);
        return NULL;
    }
    g_autoptr(GPtrArray) evicted = g_ptr_array_new_with_free_func(lane_free);
    LOCK_SCOPE(&lanes.lock);
    if (!lanes.all)
        start(settings->state_dir);
    Lane *lane = find_lane(name);
    if (!(lane && is_busy(lane)) && !make_room(lane, evicted, error))
        return NULL;
    if (!lane) {
        lane = lane_load(name);
        g_ptr_array_add(lanes.all, lane);
    }
    if (lane->file_unusable && !set_file_aside(lane, error))
        return NULL;
    lane->holders++;
    return lane;
}

void lane_release(Lane *lane)
{
    LOCK_SCOPE(&lanes.lock);
    lane->holders--;
}

char *lane_take_warning(Lane *lane)
{
    LOCK_SCOPE(&lanes.lock);
    return g_steal_pointer(&lane->warning);
}

void lane_audit(Lane *lane, const Settings *settings, json_t *entry)
{
    g_autoptr(GError) error = NULL;
    if (audit_add(settings->state_dir, lane->name, entry, &error))
        return;
    g_printerr("a record of the audit log was lost: %s\n", error->message);
    LOCK_SCOPE(&lanes.lock);
    if (!lane->warning)
        lane->warning =
            g_strconcat("this call is missing from the audit log: ", error->message, NULL);
}

void lane_set_owner(Lane *lane, Pid owner)
{
    LOCK_SCOPE(&lanes.lock);
    if (lane->owner != owner && lane->tabs->len)
        lane_mark(lane, UNSAVED_DETAIL);
    lane->owner = owner;
    lane->unclaimed = false;
}

/* With no `browser`, the tabs may be anywhere. Needs lanes.lock. */
static Lane *find_orphan(Browser *browser)
{
    for (guint i = 0; lanes.all && i < lanes.all->len; i++) {
        Lane *lane = lanes.all->pdata[i];
        if (!lane->unclaimed || lane->holders || !process_has_ended(lane->owner))
            continue;
        for (guint j = 0; j < lane->tabs->len; j++)
            if (!browser || browser_has_tab(browser, ((LaneTab *)lane->tabs->pdata[j])->target_id))
                return lane;
    }
    return NULL;
}

char *lanes_take_orphan(const Settings *settings)
{
    enum { CONNECT_MS = 2000 };
    lock_take(&lanes.lock);
    bool any = !settings->webdriver && find_orphan(NULL);
    lock_release(&lanes.lock);
    g_autoptr(Browser) browser =
        any ? browser_pool_get_running(settings, NULL, deadline_in(CONNECT_MS, NULL), NULL) : NULL;
    LOCK_SCOPE(&lanes.lock);
    Lane *lane = browser ? find_orphan(browser) : NULL;
    if (lane)
        lane->unclaimed = false;
    return lane ? g_strdup(lane->name) : NULL;
}

static void note_urls(Lane *lane)
{
    for (guint i = 0; lane->browser && i < lane->tabs->len; i++) {
        LaneTab *tab = lane->tabs->pdata[i];
        g_autoptr(TabInfo) info = browser_find_tab(lane->browser, tab->target_id);
        g_autofree char *redacted = info ? redact_text(info->url) : NULL;
        g_autofree char *url = info ? url_bare(redacted) : NULL;
        if (url && !g_str_equal(url, tab->url)) {
            replace_string(&tab->url, g_steal_pointer(&url));
            lane_mark(lane, UNSAVED_DETAIL);
        }
    }
}

/* Refs reach the caller only after this, so reserving them here is early enough. */
bool lane_commit(Lane *lane, GError **error)
{
    lock_take(&lanes.lock);
    note_urls(lane);
    Unsaved unsaved = lane->unsaved;
    guint ref_limit = lane->tabs->len ? lane->next_ref + REF_BLOCK : lane->next_ref;
    json_auto_t *state = unsaved ? record_write(lane, ref_limit) : NULL;
    lane->unsaved = UNSAVED_NOTHING;
    lock_release(&lanes.lock);
    if (!state)
        return true;

    bool vital = unsaved == UNSAVED_VITAL;
    bool written = lane_file_write(lanes.state_dir, lane->name, state, vital ? error : NULL);
    LOCK_SCOPE(&lanes.lock);
    if (written)
        lane->ref_limit = ref_limit;
    else if (lane->next_ref > lane->ref_limit && lane->tabs->len)
        lane_mark(lane, UNSAVED_VITAL); /* the next look would show the same refs */
    else
        lane_mark(lane, UNSAVED_DETAIL); /* reported once, and tried again by each call */
    return written || !vital;
}

void lane_retire(Lane *lane)
{
    approvals_forget_task(lane);
    lane_bind(lane, NULL);
    LOCK_SCOPE(&lanes.lock);
    g_clear_pointer(&lane->title, g_free);
    for (guint i = lane->tabs->len; i-- > 0;)
        if (((LaneTab *)lane->tabs->pdata[i])->hold != HOLD_OWNED)
            lane_remove_tab(lane, lane->tabs->pdata[i]);
    if (lane->state != TASK_CLOSED && lane->state != TASK_NONE)
        return;
    lane_file_remove(lanes.state_dir, lane->name);
    lane->state = TASK_NONE;
    lane->ref_limit = 0;
    lane->unsaved = UNSAVED_NOTHING;
}

bool lanes_hold_tabs(void)
{
    LOCK_SCOPE(&lanes.lock);
    for (guint i = 0; lanes.all && i < lanes.all->len; i++)
        if (holds_open_tab(lanes.all->pdata[i]))
            return true;
    return false;
}

/* Gives back the unused refs of the block, so that the next daemon's stay short. */
static void write_last_state(Lane *lane)
{
    if (!lane->unsaved && lane->next_ref >= lane->ref_limit)
        return;
    json_auto_t *state = record_write(lane, lane->next_ref);
    lane_file_write(lanes.state_dir, lane->name, state, NULL);
}

void lanes_shutdown(void)
{
    lock_take(&lanes.lock);
    g_autoptr(GPtrArray) all = g_steal_pointer(&lanes.all);
    for (guint i = 0; all && i < all->len; i++)
        write_last_state(all->pdata[i]);
    g_clear_pointer(&lanes.state_dir, g_free);
    lock_release(&lanes.lock);
    if (all)
        g_ptr_array_set_free_func(all, lane_free);
}
