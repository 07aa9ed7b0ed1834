#include "harvest/repeats.h"

#include "harvest/row_digest.h"

void repeats_clear(Repeats *repeats)
{
    g_clear_pointer(&repeats->batches, g_hash_table_unref);
}

/* The heading of a group may stand on each page that the group reaches. */
static bool is_heading(const json_t *values)
{
    size_t filled = 0;
    for (size_t i = 0; i < json_array_size(values); i++)
        filled += json_string_length(json_array_get(values, i)) > 0;
    return filled < MIN(json_array_size(values), 2);
}

void repeats_note(Repeats *repeats, const json_t *values, int batch)
{
    if (repeats->has_twins || is_heading(values))
        return;
    if (!repeats->batches)
        repeats->batches = g_hash_table_new(NULL, NULL);
    void *digest = GSIZE_TO_POINTER(row_digest(values)), *earlier;
    if (g_hash_table_lookup_extended(repeats->batches, digest, NULL, &earlier)) {
        repeats->has_twins = GPOINTER_TO_INT(earlier) == batch;
        repeats->count++;
    }
    g_hash_table_insert(repeats->batches, digest, GINT_TO_POINTER(batch));
}

int repeats_count(const Repeats *repeats)
{
    return repeats->has_twins ? 0 : repeats->count;
}
