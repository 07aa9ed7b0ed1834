/* feed.h: how a list grew while it was scrolled, and whether it was seen to end. A feed that
 * rests looks just like one that has ended. */
#pragma once
#include "page/page.h"

/* Zeroed, it has seen nothing. Lengths are in pixels. */
typedef struct {
    int growths;
    int batch, least; /* the rows since it last grew, and the fewest of an earlier batch */
    int as_few;       /* how many earlier batches had just `least` */
    double extent, bottom;
} Feed;

/* Notes `rows` new ones that reach down to `bottom`, in a list that now scrolls by `extent`. */
void feed_note_rows(Feed *feed, int rows, double bottom, double extent);

/* What shows that a feed which has grown is at its end, in words, borrowed; or NULL. It looks at
 * the page's requests since `since_ms` on the wall clock. */
const char *feed_find_end(const Feed *feed, Page *page, gint64 since_ms, Deadline deadline);

/* Says that something which the page has fetched since then failed, and was not fetched again, in
 * words, borrowed; or NULL. */
const char *feed_find_failure(Page *page, gint64 since_ms, Deadline deadline);
