/* search.h: finding text and controls in the whole page, through every frame. */
#pragma once
#include "page/view/view.h"

/* How well a match fits, best first. The probe gives it as "rank". */
typedef enum { RANK_EXACT, RANK_PART, RANK_EXACT_TEXT, RANK_TEXT } Rank;

typedef struct {
    const char *name, *role; /* NULL when not given */
    json_t *selector;        /* its stages (locate/locator.h), or NULL */
    const char *within;      /* words of the row, card or dialog; or NULL */
    Document *document;      /* search this frame and those in it; NULL is the main one */
    int root;                /* search only in this element of it; else 0 */
    int limit;
    bool precise; /* it is for a target: text is its innermost element, not its block */
    bool boxes;
} Query;

/* Returns {matches, total, hidden, virtual, pdf, unread, unloaded, firstHidden?}. Each match is a
 * fact with its "document", and the best come first. */
json_t *search_find(Page *page, Query query, Deadline deadline, GError **error);

/* Lower is better. What is behind an overlay comes after any control in front of it, but before
 * the overlay's mere text. */
int search_order(const json_t *match);

/* Appends a match as one line, without a line break. */
void search_describe(Page *page, const json_t *match, GString *out);

/* Searches, and appends the page of results that `paging` asks for. */
bool search_render(Page *page, Query query, Paging paging, GString *out, Extent *extent,
                   Deadline deadline, GError **error);
