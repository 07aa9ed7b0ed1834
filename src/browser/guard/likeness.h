/* likeness.h: what "All like this" covers. The steps of one job that work the same control share
 * one. Counted, and safe on any thread but where it says. */
#pragma once
#include <glib.h>
#include <stdatomic.h>

typedef struct {
    atomic_bool allowed;    /* the user has chosen it */
    GHashTable *operations; /* that they have allowed these steps; needs the guard's lock */
} Likeness;

Likeness *likeness_new(void);

/* These take NULL too. */
Likeness *likeness_ref(Likeness *likeness);
void likeness_unref(Likeness *likeness);
