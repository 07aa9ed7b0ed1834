/* replay.h: running a flow's steps once, with one set of values. */
#pragma once
#include "dispatch/tool.h"

typedef enum {
    OUTCOME_DONE,
    OUTCOME_FAILED,   /* nothing was sent, so it may be run again */
    OUTCOME_REJECTED, /* the server answered the write with 4xx */
    OUTCOME_UNKNOWN,  /* something may have been sent, and what came of it was not seen */
    OUTCOME_HELD,     /* writes: deny kept its write from leaving */
} Outcome;

typedef struct {
    const json_t *flow, *values;
    bool reports; /* the last step tells what changed, in call->text; one that fails always does */
    /* Called once, before the first step that could send something. May be NULL. */
    bool (*before_sending)(void *data, GError **error);
    void *data;
    bool approved; /* the user has allowed its steps ahead */
} Replay;

/* Why the server turned a row away, when that was not the row's fault. It is then OUTCOME_FAILED.
 */
typedef struct {
    enum { REBUFF_NONE, REBUFF_BUSY, REBUFF_FORBIDDEN, REBUFF_LOGIN } kind;
    int wait_ms; /* from Retry-After, or 0 */
} Rebuff;

/* `error` is set, and names the step, unless it is OUTCOME_DONE. */
Outcome replay_once(Call *call, Replay replay, Rebuff *rebuff, GError **error);
