#include "browser/groups/groups.h"

#include "base/clock.h"
#include "base/lock.h"
#include "browser/groups/tab_placement.h"
#include "browser/internal.h"
#include "os/thread.h"

enum {
    PAUSE_MS = 60000,
    STEP_TIMEOUT_MS = 10000,
    AWAIT_TIMEOUT_MS = STEP_TIMEOUT_MS + 1000,
    /* A tab that is between two pages cannot be told from others. */
    TRIES_MAX = 20,
    TRY_AGAIN_MS = 50,
    /* Loading the extension starts a process, which would slow the calls that follow the first. */
    LOAD_AFTER_MS = 100,
};

typedef struct {
    char *lane, *name, *target_id;
    Settings *settings;
    int tries;
} Job;

struct Groups {
    Browser *browser; /* which owns this */
    Bridge bridge;    /* the thread's own */
    Cancel stop;

    Lock lock; /* guards all below */
    pthread_cond_t idle;
    pthread_t thread;
    bool started, working;
    GQueue jobs;
    json_t *lanes;  /* lane -> {tabs: {each id that was queued: true}, group?} */
    json_t *report; /* the bridge, as groups_status gives it */
    gint64 paused_until_us;
};

static void job_free(void *data)
{
    Job *job = data;
    g_free(job->lane);
    g_free(job->name);
    g_free(job->target_id);
    settings_unref(job->settings);
    g_free(job);
}

static json_t *describe(const Bridge *bridge, const GError *failure)
{
    return json_pack("{s:b,s:s?,s:o,s:o}", "available", bridge->worker.cdp && !failure,
                     "extensionId", bridge->extension_id, "extensionPath",
                     json_text(bridge->extension_path), "error",
                     json_text(failure ? failure->message : NULL));
}

static void groups_free(void *data)
{
    Groups *groups = data;
    cancel_raise(&groups->stop, E_CANCELLED);
    if (groups->started)
        pthread_join(groups->thread, NULL);
    g_queue_clear_full(&groups->jobs, job_free);
    bridge_clear(&groups->bridge);
    json_decref(groups->lanes);
    json_decref(groups->report);
    pthread_cond_destroy(&groups->idle);
    lock_destroy(&groups->lock);
    g_free(groups);
}

void groups_start(Browser *browser)
{
    Groups *groups = browser->groups = g_new0(Groups, 1);
    groups->browser = browser;
    lock_init(&groups->lock, LOCK_GROUPS);
    thread_cond_init(&groups->idle);
    groups->lanes = json_object();
    groups->report = describe(&groups->bridge, NULL);
    browser_add_part(browser, PART_MAKES_CALLS, groups, groups_free);
}

/* The lane's entry, unless it has let go of the job's tab. Needs the lock. */
static json_t *entry_for(Groups *groups, const Job *job)
{
    json_t *entry = json_object_get(groups->lanes, job->lane);
    return json_object_get(json_object_get(entry, "tabs"), job->target_id) ? entry : NULL;
}

/* The extension that carries the relay knows the tab's id, so nothing has to be matched. */
static bool add_relayed(Groups *groups, const Job *job, json_t *style, int *group_id,
                        Deadline deadline, GError **error)
{
    groups->bridge.worker = browser_session(groups->browser);
    json_auto_t *group = cdp_call(groups->bridge.worker, "Client.groupTab",
                                  json_pack("{s:s,s:i,s:O}", "targetId", job->target_id, "groupId",
                                            *group_id, "style", style),
                                  deadline, error);
    *group_id = json_get_int(group, "groupId", *group_id);
    return json_get_bool(group, "settled", false);
}

/* Takes `job`. Lets go of the lock while it talks to the browser. */
static void run(Groups *groups, Job *job)
{
    int old_id = json_get_int(json_object_get(entry_for(groups, job), "group"), "id", 0),
        id = old_id;
    json_auto_t *style = tab_placement_style(job->lane, job->name, job->settings);
    g_autoptr(GError) failure = NULL;
    bool settled = false;

    lock_release(&groups->lock);
    Deadline deadline = deadline_in(STEP_TIMEOUT_MS, &groups->stop);
    bool loaded = groups->browser->relayed || groups->bridge.worker.cdp;
    int delay_ms = job->tries ? TRY_AGAIN_MS : loaded ? 0 : LOAD_AFTER_MS;
    bool in_time = deadline_sleep(deadline, delay_ms, "the tab", &failure);
    if (in_time && groups->browser->relayed)
        settled = add_relayed(groups, job, style, &id, deadline, &failure);
    else if (in_time &&
             bridge_open(&groups->bridge, groups->browser, job->settings, deadline, &failure))
        tab_placement_add(&groups->bridge, groups->browser, job->target_id, style, &id, &settled,
                          deadline, &failure);
    lock_take(&groups->lock);

    json_decref(groups->report);
    groups->report = describe(&groups->bridge, failure);
    if (id != old_id && json_object_set_new(style, "id", json_integer(id)) == 0)
        json_object_set_new(json_object_get(groups->lanes, job->lane), "group", json_copy(style));
    if (failure)
        groups->paused_until_us = clock_now_us() + (gint64)PAUSE_MS * 1000;
    if (failure || (!settled && ++job->tries < TRIES_MAX))
        g_queue_push_tail(&groups->jobs, job);
    else
        job_free(job);
}

static bool has_work(Groups *groups)
{
    return groups->jobs.length && clock_now_us() >= groups->paused_until_us;
}

static void *work(void *data)
{
    Groups *groups = data;
    LOCK_SCOPE(&groups->lock);
    while (has_work(groups)) {
        Job *job = g_queue_pop_head(&groups->jobs);
        if (entry_for(groups, job))
            run(groups, job);
        else
            job_free(job);
    }
    groups->working = false;
    pthread_cond_broadcast(&groups->idle);
    return NULL;
}

/* Needs the lock. */
static void start_work(Groups *groups)
{
    if (groups->working || !has_work(groups))
        return;
    if (groups->started)
        pthread_join(groups->thread, NULL);
    groups->started = groups->working = thread_start(&groups->thread, work, groups);
}

json_t *groups_keep(Browser *browser, const char *lane, const char *name,
                    const char *const *target_ids, const json_t *known, const Settings *settings)
{
    Groups *groups = browser->groups;
    LOCK_SCOPE(&groups->lock);
    if (!*target_ids) {
        json_object_del(groups->lanes, lane);
        return NULL;
    }
    if (!json_object_get(groups->lanes, lane))
        json_object_set_new(groups->lanes, lane,
                            json_pack("{s:o*}", "group", json_deep_copy(known)));
    json_t *entry = json_object_get(groups->lanes, lane), *tabs = json_object();
    for (const char *const *id = target_ids; *id; id++) {
        bool queued = json_object_get(json_object_get(entry, "tabs"), *id);
        if (!queued && !settings->tab_groups)
            continue;
        json_object_set_new(tabs, *id, json_true());
        if (!queued)
            g_queue_push_tail(&groups->jobs,
                              g_memdup2(&(Job){g_strdup(lane), g_strdup(name), g_strdup(*id),
                                               settings_ref(settings)},
                                        sizeof(Job)));
    }
    json_object_set_new(entry, "tabs", tabs);
    start_work(groups);
    return json_deep_copy(json_object_get(entry, "group"));
}

void groups_retry(Browser *browser)
{
    LOCK_SCOPE(&browser->groups->lock);
    browser->groups->paused_until_us = 0;
    start_work(browser->groups);
}

void groups_await(Browser *browser, Deadline deadline)
{
    Groups *groups = browser->groups;
    deadline = deadline_within(deadline, AWAIT_TIMEOUT_MS);
    LOCK_SCOPE(&groups->lock);
    while (groups->working && deadline_wait(deadline, &groups->idle, &groups->lock, "groups", NULL))
        continue;
}

json_t *groups_status(Browser *browser, const Settings *settings)
{
    json_t *status = json_pack("{s:b}", "enabled", settings->tab_groups);
    LOCK_SCOPE(&browser->groups->lock);
    json_object_update_new(status, json_deep_copy(browser->groups->report));
    return status;
}
