#include "browser/guard/fence.h"

#include "base/clock.h"
#include "browser/guard/watch.h"

static json_t *origins_of(const char *const *sites)
{
    json_t *origins = json_object();
    for (; *sites; sites++)
        json_object_set(origins, *sites, json_true());
    return origins;
}

bool fence_raise(Browser *browser, const char *target_id, const char *const *sites, bool saves,
                 bool acts, Deadline deadline, GError **error)
{
    lock_take(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    bool dry = watch && settings_writes(watch->settings) != WRITES_ALLOW;
    bool denies = watch && settings_writes(watch->settings) == WRITES_DENY;
    if (watch) {
        g_strfreev(watch->fence.sites);
        if (!watch->fence.kept)
            g_clear_pointer(&watch->fence.departure, departure_free);
        watch->fence.sites = g_strdupv((GStrv)sites);
        watch->fence.until_us = G_MAXINT64;
    }
    lock_release(&browser->guard->lock);
    if (!browser->relayed)
        return true;
    json_auto_t *raised = cdp_call(browser_session(browser), "Client.raiseFence",
                                   json_pack("{s:s,s:o,s:b,s:b,s:b,s:b}", "targetId", target_id,
                                             "sites", origins_of(sites), "dry", dry, "denies",
                                             denies, "saves", saves, "acts", acts),
                                   deadline, error);
    return raised && (!json_get_bool(raised, "writing", false) ||
                      error_set(error, E_USER_ACTIVE,
                                "the user is writing in the bh panel of this tab, and a step would "
                                "take their keyboard; try again when they have finished"));
}

void fence_lower(Browser *browser, const char *lane)
{
    LOCK_SCOPE(&browser->guard->lock);
    GHashTableIter each;
    g_hash_table_iter_init(&each, browser->guard->watches);
    for (Watch *watch; g_hash_table_iter_next(&each, NULL, (void **)&watch);) {
        if (watch->fence.until_us != G_MAXINT64 || watch->fence.kept ||
            g_strcmp0(watch->lane, lane) != 0)
            continue;
        watch->fence.until_us = clock_now_us() + FENCE_LINGERS_US;
        watch->agent_navigates = false;
        g_clear_pointer(&watch->fence.departure, departure_free);
        if (browser->relayed)
            cdp_send(browser_session(browser), "Client.lowerFence",
                     json_pack("{s:s,s:i}", "targetId", watch->target_id, "afterMs",
                               FENCE_LINGERS_US / 1000));
    }
}

void fence_keep(Browser *browser, const char *target_id, bool kept)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch)
        watch->fence.kept = kept;
}

Departure *fence_take_departure(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    return watch ? g_steal_pointer(&watch->fence.departure) : NULL;
}
