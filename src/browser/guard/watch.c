#include "browser/guard/watch.h"

Watch *watch_new(const char *lane, const char *target_id, const Settings *settings)
{
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){
        .lane = g_strdup(lane),
        .target_id = g_strdup(target_id),
        .frame_id = g_strdup(target_id),
        .settings = settings_ref(settings),
        .sessions = g_ptr_array_new_with_free_func(g_free),
        .early = g_ptr_array_new(),
        .gate = {.outcomes = write_outcomes_new(),
                 .learnt = grants_new(),
                 .blank_frames = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)},
    };
    blame_init(&watch->gate.blame);
    return watch;
}

static void gate_clear(WriteGate *gate)
{
    blame_clear(&gate->blame);
    g_queue_clear_full(&gate->held, (GDestroyNotify)write_free);
    g_queue_clear_full(&gate->leaving, (GDestroyNotify)write_free);
    g_free(gate->releaser);
    g_free(gate->awaited);
    g_ptr_array_unref(gate->outcomes);
    grants_free(gate->learnt);
    g_hash_table_unref(gate->blank_frames);
}

void watch_free(void *data)
{
    Watch *watch = data;
    g_free(watch->lane);
    g_free(watch->target_id);
    g_free(watch->frame_id);
    g_free(watch->opener_id);
    settings_unref(watch->settings);
    g_ptr_array_unref(watch->sessions);
    g_ptr_array_set_free_func(watch->early, (GDestroyNotify)paused_request_free);
    g_ptr_array_unref(watch->early);
    g_clear_pointer(&watch->refusals, g_ptr_array_unref);
    g_strfreev(watch->fence.sites);
    g_clear_pointer(&watch->fence.departure, departure_free);
    gate_clear(&watch->gate);
    g_free(watch->expected_url);
    g_free(watch->kept_addresses);
    g_free(watch);
}

bool watch_judges_writes(const Watch *watch)
{
    return watch->only_reads || settings_writes(watch->settings) != WRITES_ALLOW;
}

Watch *watch_find(Guard *guard, const char *target_id)
{
    return target_id ? g_hash_table_lookup(guard->watches, target_id) : NULL;
}

Watch *watch_of_session(Guard *guard, const char *session, guint *index)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, guard->watches);
    for (Watch *watch; g_hash_table_iter_next(&each, NULL, (void **)&watch);)
        if (g_ptr_array_find_with_equal_func(watch->sessions, session, g_str_equal, index))
            return watch;
    return NULL;
}

GPtrArray *watch_family(Guard *guard, const char *target_id)
{
    GPtrArray *family = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, guard->watches);
    for (Watch *watch; g_hash_table_iter_next(&each, NULL, (void **)&watch);)
        if (g_str_equal(watch->target_id, target_id) || g_strcmp0(watch->opener_id, target_id) == 0)
            g_ptr_array_add(family, watch);
    return family;
}
