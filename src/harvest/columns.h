/* columns.h: the named columns of a harvest, from the headers and cells of rows.h. Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

enum { COLUMNS_MAX = 1000 };

typedef struct {
    json_t *names;  /* an array, which only grows; no two are the same. It may start with those of a
                       file. */
    json_t *places; /* a cell's column, or that and " link" -> its place in `names` */
    char *origin;   /* where the rows are read; owned */
    int hidden;     /* how many values have lost a secret or a token */
    char *first_hidden; /* the column of the first of those */
    json_t *heads;      /* a table's column -> {header row: text} */
} Columns;

void columns_init(Columns *columns);
void columns_clear(Columns *columns);

void columns_note_headers(Columns *columns, const json_t *rows);

/* The redacted values of a row, one for each name, adding the columns that are new. E_LIMIT past
 * COLUMNS_MAX. With no cells, this only names the columns that have a header. */
json_t *columns_place(Columns *columns, const json_t *cells, GError **error);
