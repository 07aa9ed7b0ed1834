/* rows.h: reading every row of one table, grid or list, by scrolling it. Memory does not grow with
 * the number of rows. */
#pragma once
#include "page/document.h"

/* A cell is [column, text, link?], where a table's column is its number and a card's is a path. */
typedef struct {
    bool (*headers)(const json_t *rows, void *data, GError **error); /* [{index, cells}] */
    bool (*row)(const json_t *cells, void *data, GError **error);    /* false stops the sweep */
    void *data;
} RowSink;

typedef struct {
    Page *page;
    Document *document;
    json_t *set; /* {id, tag?, count, width, fact, title, shape} */
    RowSink sink;

    int total;            /* the data rows that the page says there are, or 0 */
    int missed;           /* rows that were numbered but never drawn */
    const char *doubt;    /* why the end that was reached may not be the real one, or NULL */
    const char *unproven; /* the same, but a pager or a count that shows the end outweighs it */
    const char *flaw;     /* why rows may have been passed over; only a count outweighs it */
    bool folded;          /* some rows can be opened, and are not */
    int batches;          /* rises whenever rows come that were fetched apart from the last */
    char *notice;         /* what the set says in place of its rows, or of its next ones; or NULL */
    const char *end;      /* what showed the end of a list that grew as it was scrolled, or NULL */

    /* rows.c's own. */
    int last_index, header_rows;
    double extent;
    bool has_headers, is_wheeled;
} RowReader;

/* Starts at the top of `set`, one of row_sets_find's. It may follow another. */
bool rows_begin(RowReader *reader, json_t *set, Deadline deadline, GError **error);

/* Passes on each row not yet passed, until neither scrolling nor the wheel brings more. False with
 * no error when the sink stopped it without one. */
bool rows_sweep(RowReader *reader, bool from_top, Deadline deadline, GError **error);

/* Whether a request that the last action or sweep has caused is still open. */
bool rows_are_awaited(Page *page);

/* Scrolls back to where the set was. */
void rows_end(RowReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RowReader, rows_end)
