#include "harvest/verdict.h"

#include "base/text.h"

/* A caption that gives a range is surely about these rows, and ARIA's count more surely still. */
static int stated_total(const Evidence *seen)
{
    const Captions *said = &seen->pager->captions;
    return said->total > seen->reader->total && (said->ranged || said->total >= seen->count)
               ? said->total
               : seen->reader->total;
}

/* Why the rows are not all, or not right, however many the page says that there are; or NULL. */
static char *find_fault(const Evidence *seen)
{
    const RowReader *reader = seen->reader;
    const Resume *resume = seen->resume;
    if (reader->doubt)
        return g_strdup(reader->doubt);
    if (seen->pager->captions.conflict && !seen->repeated)
        return g_strdup(seen->pager->captions.conflict);
    if (reader->missed)
        return g_strdup_printf("%d rows were never drawn", reader->missed);
    if (repeats_count(seen->repeats) && !seen->repeated)
        return g_strdup_printf("%d of the rows came again on a later page, so others may have been "
                               "passed over; harvest again",
                               repeats_count(seen->repeats));
    if (seen->pager->doubt && seen->count != stated_total(seen))
        return g_strdup(seen->pager->doubt);
    if (resume->digests && !resume->caught_up)
        return g_strdup("the listing ended before the file's last row; harvest into a new file");
    return g_strdup(reader->folded ? "some rows are folded, and what they hold was not read; "
                                     "expand them, and harvest again"
                                   : NULL);
}

/* Why the rows may not be all, although nothing stopped the reading; or NULL. */
static char *find_doubt(const Evidence *seen)
{
    const RowReader *reader = seen->reader;
    const Pager *pager = seen->pager;
    const Resume *resume = seen->resume;
    int total = stated_total(seen);
    if (total && seen->count == total)
        return pager->captions.ranged || reader->total ? NULL : g_strdup(pager->doubt);
    if (reader->notice) {
        GString *why = g_string_new("in place of rows, the page says ");
        text_quote_cut(why, reader->notice, 80);
        return g_string_free(why, FALSE);
    }
    if (reader->flaw || pager->flaw)
        return g_strdup(reader->flaw ?: pager->flaw);
    if (resume->digests && resume->digests->len && !resume->overlapped)
        return g_strdup("no row of the file was met again, so some may be missing between; resume "
                        "from the first page");
    if (pager->began_late && !resume->overlapped)
        return g_strdup("it began after the first page; go to that, and harvest again");
    if (seen->count < total)
        return g_strdup_printf("the page says that there are %d, and brings no more", total);
    if (pager->captions.ranged)
        return g_strdup_printf(
            "the page says that there are %d, so some rows may be no records, or be there twice",
            pager->captions.total);
    if (reader->unproven && !pager->saw_end)
        return g_strdup(reader->unproven);
    return seen->repeated
               ? g_strdup("the next control led back to rows that were read, which may be the end")
               : NULL;
}

char *verdict_find_doubt(const Evidence *seen)
{
    return find_fault(seen) ?: find_doubt(seen);
}

const char *verdict_proof(const Evidence *seen)
{
    return seen->count && stated_total(seen) == seen->count
               ? "that is the number that the page states"
               : seen->pager->end;
}
