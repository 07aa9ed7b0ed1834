#include "browser/guard/likeness.h"

Likeness *likeness_new(void)
{
    Likeness *likeness = g_atomic_rc_box_new0(Likeness);
    likeness->operations = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return likeness;
}

Likeness *likeness_ref(Likeness *likeness)
{
    return likeness ? g_atomic_rc_box_acquire(likeness) : NULL;
}

static void clear(void *likeness)
{
    g_hash_table_unref(((Likeness *)likeness)->operations);
}

void likeness_unref(Likeness *likeness)
{
    if (likeness)
        g_atomic_rc_box_release_full(likeness, clear);
}
