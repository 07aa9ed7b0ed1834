#include "browser/guard/denials.h"

#include "base/clock.h"

enum { MOST_DENIALS = 5000 };

static void denial_free(void *data)
{
    Denial *denial = data;
    g_free(denial->key);
    g_free(denial->method);
    g_free(denial->url);
    g_hash_table_unref(denial->values);
    agent_step_unref(denial->step);
    g_free(denial);
}

GPtrArray *denials_new(void)
{
    return g_ptr_array_new_with_free_func(denial_free);
}

static gboolean differs(void *name, void *value, void *values)
{
    return g_strcmp0(g_hash_table_lookup(values, name), value) != 0;
}

Denial *denials_find(const GPtrArray *denials, const Write *write, bool *is_same)
{
    Denial *kin = NULL;
    *is_same = false;
    for (guint i = denials->len; !*is_same && i-- > 0;) {
        Denial *denial = denials->pdata[i];
        if (!g_str_equal(denial->key, write->key))
            continue;
        *is_same = !g_hash_table_find(denial->values, differs, write->operation->values);
        kin = *is_same || !kin ? denial : kin;
    }
    return kin;
}

void denials_add(GPtrArray *denials, const Write *write, bool is_open)
{
    bool is_same;
    Denial *earlier = denials_find(denials, write, &is_same);
    /* It keeps the step whose control first sent it. */
    if (is_same) {
        earlier->is_open &= is_open;
        earlier->at_us = clock_now_us();
        return;
    }
    if (denials->len == MOST_DENIALS)
        g_ptr_array_remove_index(denials, 0);
    Denial *denial = g_new(Denial, 1);
    *denial = (Denial){.key = g_strdup(write->key),
                       .method = g_strdup(write->request->method),
                       .url = g_strdup(write->request->url),
                       .values = g_hash_table_ref(write->operation->values),
                       .is_opaque = !write->request->body,
                       .step = agent_step_ref(write->step),
                       .at_us = clock_now_us(),
                       .by_typing = write->by_typing,
                       .is_open = is_open};
    g_ptr_array_add(denials, denial);
}

void denial_note_retry(Denial *denial, const Write *write)
{
    denial->retried = true;
    g_hash_table_foreach_remove(denial->values, differs, write->operation->values);
}

bool denial_has_mark(const Denial *denial, const char *mark)
{
    return *mark && denial->step->marks &&
           g_strv_contains((const char *const *)denial->step->marks, mark);
}
