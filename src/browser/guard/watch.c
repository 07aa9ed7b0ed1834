#include "browser/guard/watch.h"

Watch *watch_new(const char *lane, const char *target_id, const Settings *settings)
{
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){
        .lane = g_strdup(lane),
        .target_id = g_strdup(target_id),
        .settings = settings_ref(settings),
        .sessions = g_ptr_array_new_with_free_func(g_free),
        .held = json_array(),
    };
    write_gate_init(&watch->gate);
    return watch;
}

void watch_free(void *data)
{
    Watch *watch = data;
    g_free(watch->lane);
    g_free(watch->target_id);
    settings_unref(watch->settings);
    g_ptr_array_unref(watch->sessions);
    json_decref(watch->held);
    json_decref(watch->refusals);
    write_gate_clear(&watch->gate);
    json_decref(watch->fence.sites);
    json_decref(watch->fence.departure);
    g_free(watch->opener_id);
    g_free(watch);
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

/* Fetch cannot filter by method, but only these kinds of request can be writes. */
json_t *watch_fetch_patterns(bool writes)
{
    static const char *const kinds[] = {"Document",           "XHR",  "Fetch", "Ping",
                                        "CSPViolationReport", "Other"};
    json_t *list = json_array();
    for (size_t i = 0; i < (writes ? G_N_ELEMENTS(kinds) : 1); i++)
        json_array_append_new(list, json_pack("{s:s}", "resourceType", kinds[i]));
    /* JSONP */
    if (writes)
        json_array_append_new(
            list, json_pack("{s:s,s:s}", "resourceType", "Script", "urlPattern", "*\\?*=*"));
    return json_pack("{s:o}", "patterns", list);
}
