/* record_pairs.h: which record of one view is which of the next. Pure. */
#pragma once
#include "page/view/lines.h"

/* The elements of a view that belong to one record. */
typedef struct Listed Listed;
struct Listed {
    guint document;
    const Record *record;
    guint pane;
    GPtrArray *bindings; /* of Binding, borrowed */
    Listed *partner;     /* the same record in the other view; NULL when that cannot be told */
    bool displaced;      /* its words are now those of another record */
};

/* Of Listed, in reading order. They borrow from the view. */
GPtrArray *record_pairs_list(const View *view);

/* Sets the partners. Records are the same when they read the same and no other does, or when one
 * has been edited where it stands. */
void record_pairs_match(GPtrArray *old, GPtrArray *new);
