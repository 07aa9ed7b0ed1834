/* paging.h: going from a set's rows to its next ones, and the evidence that there are none. */
#pragma once
#include "dispatch/call.h"
#include "harvest/caption.h"
#include "page/extract/rows.h"

typedef struct {
    Call *call;
    RowReader *reader;
    Deadline deadline;
    Captions captions;
    bool began_late;  /* there were pages before the first one that was read */
    const char *end;  /* why the last turn found nothing more, or NULL */
    bool saw_end;     /* that is a pager's own word */
    char *doubt;      /* why it stopped although there may be more, or NULL */
    const char *flaw; /* why a page that was read may not have been the real one, or NULL */
    /* paging.c's own. */
    char *name, *role; /* of the control that the caller named */
    bool by_numbers;   /* that control is a page's number */
    int turns;
    int count,
        page_size;      /* the rows before the last turn, and those of them that were its page's */
    char *followed;     /* the probe's name for the control that was pressed last */
    GPtrArray *pressed; /* the different controls that were pressed, as the reply names them */
    bool in_place;      /* the last turn loaded no document */
    bool has_replaced;  /* it replaced the rows */
    bool holds_writes;
} Pager;

/* Also lets the page write again. */
void paging_clear(Pager *paging);

/* Reads the call's `next`. */
bool paging_name_control(Pager *paging, GError **error);

/* Sets `began_late` before any row is read. */
bool paging_find_start(Pager *paging, GError **error);

typedef enum { TURN_NONE, TURN_GREW, TURN_REPLACED } Turn;

/* Presses what brings more, after `count` rows. TURN_NONE sets `end`, `doubt` or `error`. */
Turn paging_turn(Pager *paging, int count, GError **error);

/* Adds what was pressed to the call's reply. */
void paging_report(Pager *paging);
