/* target.h: from what a caller names to one element. */
#pragma once
#include "page/document.h"
#include "page/view/refs.h"

/* What an action wants, which settles a tie between equal names. */
typedef enum { WANT_ANY, WANT_FIELD, WANT_CHOICE, WANT_CHECKABLE, WANT_FILE } Want;

/* Of `ref`, `selector` and `name`, the first that is given counts. */
typedef struct {
    const char *ref, *selector;
    const char *name, *role;
    Want want;
    const char *within; /* words of the row, card or dialog; or NULL */
    int place;          /* which of equal matches, from 1; with 0 a tie is refused */
    Deadline grace;     /* it is waited for until then too, while the page is at work */

    /* Leaves out the matches for which it is false. May be NULL. */
    bool (*fits)(Page *page, const json_t *match, const void *data, Deadline deadline);
    const void *data;
} TargetQuery;

typedef struct Target {
    Document *document;
    Binding binding;
    json_t *fact;
    char *label; /* e7 button "Save" */
} Target;

/* Reads the target from a call's arguments, which it borrows from. */
TargetQuery target_query(const json_t *args);

/* The same for a call that only looks, where the first of equal matches will do. */
TargetQuery target_query_to_look(const json_t *args);

bool target_is_given(TargetQuery query);

/* A selector or a name that matches nothing is waited for until `patience`; a stale ref is not.
 * A selector's match may be hidden, if none is shown. Fails with E_ELEMENT_NOT_FOUND, naming the
 * nearest, or with E_BAD_ARG, naming the candidates of a tie. */
Target *target_resolve(Page *page, TargetQuery query, Deadline patience, Deadline deadline,
                       GError **error);

/* A target for the element that `fact` tells of. */
Target *target_from_fact(Page *page, Document *document, const json_t *fact);

void target_free(Target *target);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Target, target_free)

/* Options for a method of the probe that works on the element. */
json_t *target_options(const Target *target);
