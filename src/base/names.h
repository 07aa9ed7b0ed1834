/* names.h: the spellings of a camelCase name, and the cure for a misspelt one. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* "cdpUrl" gives "cdp-url". */
char *names_kebab(const char *name);

/* Whether two names differ only in case, dashes and underscores. */
bool names_match(const char *a, const char *b);

/* The one of `known` (strings) that `name` was most likely meant to be, borrowed, or NULL when none
 * is close. */
const char *names_nearest(const char *name, const GPtrArray *known);

/* The end of an error's message: "did you mean x?", or else "use one of: a, b". */
char *names_advice(const char *name, const GPtrArray *known);

/* E_BAD_ARG unless `name`, which a user chose for a `kind` of thing, can be part of a file's. */
bool names_check_own(const char *name, const char *kind, GError **error);
