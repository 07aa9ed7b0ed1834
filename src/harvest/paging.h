/* paging.h: going from a set's rows to its next ones, and the evidence that there are none. */
#pragma once
#include "dispatch/call.h"
#include "page/extract/rows.h"

typedef struct {
    Call *call;
    RowReader *reader;
    Deadline deadline;
    int total;       /* the rows that a caption states, or 0 */
    bool ranged;     /* that caption is as "1-10 of 30", and so surely about this set */
    bool began_late; /* there were pages before the first one that was read */
    const char *end; /* why the last turn found nothing more, or NULL */
    bool saw_end;    /* that is a pager's own word */
    char *doubt;     /* why it stopped although there may be more, or NULL */
    /* paging.c's own. */
    char *name, *role; /* of the control that the caller named */
    bool by_numbers;   /* that control is a page's number */
    int turns;
    bool in_place; /* the last turn loaded no document */
} Pager;

void paging_clear(Pager *paging);

/* Reads the call's `next`. */
bool paging_name_control(Pager *paging, GError **error);

typedef enum { TURN_NONE, TURN_GREW, TURN_REPLACED } Turn;

/* Presses what brings more, after `count` rows. TURN_NONE sets `end`, `doubt` or `error`. */
Turn paging_turn(Pager *paging, int count, GError **error);
