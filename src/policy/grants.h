/* grants.h: what the user's lasting answers say, by name. A name is a site, an operation
 * (operation.h), or "typing SITE/". Pure. */
#pragma once
#include <glib.h>

typedef enum {
    GRANT_NONE,
    GRANT_REFUSED, /* they have said no, for the rest of the task */
    GRANT_LOOK,    /* a site that may only be read */
    GRANT_FULL,
} Grant;

typedef struct Grants Grants;

Grants *grants_new(void);
void grants_free(Grants *grants);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grants, grants_free)

Grant grants_get(const Grants *grants, const char *name);
void grants_set(Grants *grants, const char *name, Grant grant);

/* Sets in `grants` each of `more` that is no greater than `most`. */
void grants_add(Grants *grants, const Grants *more, Grant most);

void grants_clear(Grants *grants);
