/* ending.h: a script's reply. For this folder only. */
#pragma once
#include "script/request.h"

typedef struct {
    GError *error; /* NULL when there is none */
    int line;      /* of the script, or 0 */
    Acted acted;   /* what the step that failed has done */
    bool of_step;
} Failure;

/* Writes what the steps did, the output, and how the screen has changed, into the job's reply.
 * `result` is what the script returned, or NULL. Takes `failure.error`. */
bool ending_write(Script *script, json_t *result, Failure failure, GError **error);
