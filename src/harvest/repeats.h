/* repeats.h: noticing a row that comes again in a later page or batch, as when a new record has
 * pushed the others down. Pure. */
#pragma once
#include "base/json.h"

/* Zeroed, it has seen nothing. */
typedef struct {
    GHashTable *batches; /* a row's digest -> the batch that had it */
    bool has_twins;      /* one batch had a row twice, so in this listing that shows nothing */
    int count;
} Repeats;

void repeats_clear(Repeats *repeats);

/* `values` is an array of strings. */
void repeats_note(Repeats *repeats, const json_t *values, int batch);

/* How many rows came again. */
int repeats_count(const Repeats *repeats);
