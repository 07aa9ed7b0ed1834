/* budget.h: which lines of a view are listed when not all are worth their tokens. Pure. */
#pragma once
#include "page/view/lines.h"

typedef struct {
    GPtrArray *lines;   /* borrowed from the view; an aside's own line stands for those of it that
                           were folded */
    GHashTable *folded; /* aside -> how many of its lines it stands for */
    GHashTable *stayed; /* line -> how many after it are left out, being as the caller knows them */
    guint blocked, clipped, decor; /* left out: behind an overlay, out of sight, as decoration */
    int stretch;                   /* the spare tokens that it needs */
} Listing;

typedef struct {
    int tokens, lines;
    int spare; /* more tokens, for what is in sight alone */
} Budget;

/* Content in sight comes first. If that does not fit, decoration goes, long asides are folded, the
 * spare tokens are used, and the other asides are folded. If it is still too long, what lies over
 * the page is listed first. What is out of sight gets the tokens that are left. With `earlier`, the
 * view before, the parts that have stayed take one line each in any case. */
Listing budget_choose(const View *view, const View *earlier, Budget budget);

void listing_clear(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)

/* What a line costs in a listing. */
int budget_cost(const Line *line);

/* Whether the line is kept out of listings because an overlay blocks it. */
bool view_blocks(const View *view, const Line *line);
