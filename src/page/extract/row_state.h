/* row_state.h: whether the set that a document is reading shows records, or something in their
 * place. */
#pragma once
#include "page/document.h"

/* How long rows are waited for while a request is open. */
enum { SLOW_ROWS_MS = 30000 };

typedef enum { ROWS_SAME, ROWS_GREW, ROWS_REPLACED } RowChange;

typedef struct {
    RowChange change; /* of its records, since the probe's markRows */
    bool has_rows;
    bool loading; /* a spinner lies over it, or some rows only stand for those to come */
    bool cut_off; /* its box hides room for more rows */
    char *notice; /* a line in place of its rows, or one of failure after them; or NULL */
    bool empty;   /* that line says that there are none */
} RowState;

void row_state_clear(RowState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RowState, row_state_clear)

/* Replaces `state`, which may be zeroed. */
bool row_state_read(Page *page, Document *document, RowState *state, Deadline deadline,
                    GError **error);

/* The same, once the set has stopped loading or has had its time. */
bool row_state_await(Page *page, Document *document, RowState *state, Deadline deadline,
                     GError **error);

/* Returns when the document changes, or after a moment. */
void row_state_glance(Page *page, Document *document, Deadline deadline);
