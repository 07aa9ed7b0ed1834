/* step.h: one call inside a batch, a script or a flow. It goes through the dispatcher as any call
 * does, so readOnly, the origin rules, the task's state and approvals are judged afresh for each.
 */
#pragma once
#include "dispatch/tool.h"
#include "page/navigate.h"

struct Step {
    const Tool *tool;
    const json_t *args; /* not yet checked */
    bool quiet;         /* unless it fails, its changes are left for a later report */
    bool follows;       /* earlier steps left theirs, so it reports even when it does nothing */
    bool replays;       /* it is a flow's */

    /* A script's step never looks, since the script may catch its failure and go on. */
    bool of_script;
    bool reads_on;    /* it only reads, as the step before did, and so needs no record of its own */
    int patience_ms;  /* the timeout that the script asks for; negative for the usual */
    Journey *journey; /* for a navigation that has begun already; or NULL */

    /* Unless NULL, the user has approved this step of a flow ahead, with the writes that these
     * patterns match. */
    GStrv approved;

    /* Run around the handler, while the step has its tab. Either may be NULL. `after` runs after a
     * failure too, which is then in `*error`. */
    bool (*before)(Call *call, void *data, GError **error);
    bool (*after)(Call *call, void *data, GError **error);
    void *data;
};

typedef struct {
    char *text;
    json_t *value;
    GBytes *image;
    Acted acted;
} StepResult;

static inline void step_result_clear(StepResult *result)
{
    g_clear_pointer(&result->text, g_free);
    g_clear_pointer(&result->value, json_decref);
    g_clear_pointer(&result->image, g_bytes_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StepResult, step_result_clear)

/* For the handler of a TOOL_JOB_OF_STEPS. `result` is set after a failure too. */
bool step_run(Call *job, const Step *step, StepResult *result, GError **error);
