#include "policy/grants.h"

struct Grants {
    GHashTable *by_name;
};

Grants *grants_new(void)
{
    Grants *grants = g_new(Grants, 1);
    grants->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return grants;
}

void grants_free(Grants *grants)
{
    g_hash_table_unref(grants->by_name);
    g_free(grants);
}

Grant grants_get(const Grants *grants, const char *name)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(grants->by_name, name));
}

void grants_set(Grants *grants, const char *name, Grant grant)
{
    g_hash_table_insert(grants->by_name, g_strdup(name), GINT_TO_POINTER(grant));
}

void grants_add(Grants *grants, const Grants *more, Grant most)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, more->by_name);
    for (void *name, *grant; g_hash_table_iter_next(&each, &name, &grant);)
        if ((Grant)GPOINTER_TO_INT(grant) <= most)
            grants_set(grants, name, GPOINTER_TO_INT(grant));
}

void grants_clear(Grants *grants)
{
    g_hash_table_remove_all(grants->by_name);
}
