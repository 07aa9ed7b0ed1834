/* resume.h: going on in the CSV of a harvest that stopped. The rows that are read again must follow
 * those of the file, in order, from wherever they begin; what comes after its last is new. */
#pragma once
#include "base/error.h"
#include "base/json.h"

typedef struct {
    GArray *digests; /* of guint64, one for each row of the file; NULL when nothing is resumed */
    GArray *places;  /* of guint: where in the file the next row may stand; NULL before the first */
    bool caught_up;
    bool may_be_past; /* the reading begins at a later page, perhaps after the file's last row */
    bool
        overlapped; /* a row of the file was read again, which shows that none is missing between */
} Resume;

/* Reads the file at `path`, and appends the names of its columns to `columns`. */
bool resume_begin(Resume *resume, const char *path, json_t *columns, GError **error);
void resume_clear(Resume *resume);

typedef enum { ROW_IS_NEW, ROW_IS_KEPT, ROW_DIVERGES } RowStanding;

RowStanding resume_place(Resume *resume, const json_t *values);

/* How many of the file's rows follow the one that was placed last. */
int resume_rows_ahead(const Resume *resume);
