#include "harvest/caption.h"

void captions_clear(Captions *captions)
{
    g_clear_pointer(&captions->conflict, g_free);
}

static char *find_conflict(const Captions *captions, Caption now, bool is_next)
{
    Caption was = captions->last;
    /* "20 results" under a list that grows may count only what is shown. */
    bool was_total = captions->ranged || captions->total > captions->last_count;
    if (was_total && now.total && now.total != captions->total && captions->ranged == (now.to > 0))
        return g_strdup_printf(
            "the total changed from %d to %d while it was read, so rows may have "
            "moved between pages; harvest again",
            captions->total, now.total);
    if (is_next && was.to && now.from && now.from != was.to + 1)
        return g_strdup_printf("the page after row %d began at row %d; harvest again", was.to,
                               now.from);
    if (is_next && was.page && now.page && now.page != was.page + 1)
        return g_strdup_printf("page %d came after page %d; harvest again", now.page, was.page);
    return NULL;
}

void captions_note(Captions *captions, Caption caption, int count, bool is_next)
{
    if (!captions->conflict)
        captions->conflict = find_conflict(captions, caption, is_next);
    if (caption.total && (caption.to || !captions->ranged)) {
        captions->total = caption.total;
        captions->ranged = caption.to > 0;
    }
    captions->last = caption;
    captions->last_count = count;
}
