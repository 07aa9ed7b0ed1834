/* budget.h: which lines of a view are listed when not all are worth their tokens. Pure. */
#pragma once
#include "page/view/lines.h"

typedef struct {
    GPtrArray *lines;   /* borrowed from the view; an aside's own line stands for those of it that
                           were folded */
    GHashTable *folded; /* aside -> how many of its lines it stands for */
    guint blocked, clipped,
        decor; /* left out: behind an overlay, in scroll containers, as decoration */
} Listing;

/* Content in sight comes first. If that does not fit `tokens` and `most_lines`, decoration goes,
 * and then the asides are folded, largest first. What scroll containers clip gets the budget that
 * is left. With `earlier`, the view of the page before, lines that its asides had too are folded in
 * any case. */
Listing budget_choose(const View *view, const View *earlier, int tokens, int most_lines);

void listing_clear(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)

/* What a line costs in a listing. */
int budget_cost(const Line *line);

/* Whether the line is kept out of listings because an overlay blocks it. */
bool view_blocks(const View *view, const Line *line);
