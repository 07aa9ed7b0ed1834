/* diff.h: how one view became another. Pure. */
#pragma once
#include "page/view/lines.h"

typedef enum { EDIT_ADDED, EDIT_REMOVED, EDIT_CHANGED, EDIT_MOVED } EditKind;

typedef struct {
    EditKind kind;
    Line *line; /* of the old view when removed, else of the new one */
    guint index;
    const Line *past; /* what it was, if it has changed or moved; or NULL */
    guint span;       /* 1; a report counts the removed lines beneath it here too */
} Edit;

typedef struct {
    GArray *edits; /* of Edit, in reading order */
    guint tickers; /* lines left out because they change by themselves */
} Diff;

/* Lines of `after` that the caller already knows become LINE_SHOWN, and keep their refs. A line
 * that has only now come into sight counts as added. A change in the content of `muted` (which
 * may be NULL) is no change. Free `edits` with g_array_unref. */
Diff diff_views(View *before, View *after, const Binding *muted);

/* Only marks the lines of `after` that the caller knows, unchanged, from `before`. */
void diff_carry_over(View *before, View *after);
