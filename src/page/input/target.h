/* target.h: from what a caller names to one element. */
#pragma once
#include "page/document.h"
#include "page/view/refs.h"

/* What an action wants, which settles a tie between equal names. */
typedef enum { WANT_ANY, WANT_FIELD, WANT_CHOICE, WANT_CHECKABLE, WANT_FILE } Want;

/* The first that is given counts. */
typedef struct {
    const char *ref, *selector;
    const char *name, *role;
    Want want;
} TargetQuery;

typedef struct Target {
    Document *document;
    Binding binding;
    json_t *fact;
    char *label; /* e7 button "Save" */
} Target;

/* Reads `ref`, `selector`, `name` and `role` from a call's arguments, which it borrows from. */
TargetQuery target_query(const json_t *args);
bool target_is_given(TargetQuery query);

/* A selector or a name that matches nothing is waited for until `patience`; a stale ref is not.
 * A selector gives its first visible match, else its first. Fails with E_ELEMENT_NOT_FOUND, naming
 * a stale ref's likely successors, or with E_BAD_ARG, naming the candidates of a tie. */
Target *target_resolve(Page *page, TargetQuery query, Deadline patience, Deadline deadline,
                       GError **error);

/* A target for the element that `fact` tells of. */
Target *target_from_fact(Page *page, Document *document, const json_t *fact);

/* False with E_ELEMENT_NOT_FOUND when the node has gone, or has another name by now. */
bool target_check(Page *page, Target *target, Deadline deadline, GError **error);

void target_free(Target *target);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Target, target_free)

/* Options for a method of the probe that works on the element. */
json_t *target_options(const Target *target);
