/* verdict.h: whether a harvest that has run to its end has every row, and each once. Pure. */
#pragma once
#include "harvest/paging.h"
#include "harvest/repeats.h"
#include "harvest/resume.h"

typedef struct {
    const RowReader *reader;
    const Pager *pager;
    const Resume *resume;
    const Repeats *repeats;
    int count;
    bool repeated; /* the last page was an earlier one again */
} Evidence;

/* Why it is incomplete; or NULL. */
char *verdict_find_doubt(const Evidence *seen);

/* What shows that it is complete, where there is no doubt. Borrowed. */
const char *verdict_proof(const Evidence *seen);
