/* step_risk.h: what an input is, and what the agent and the control say of it. The third witness,
 * the wire, is browser/guard/blame.h. */
#pragma once
#include "browser/guard/agent_step.h"
#include "dispatch/tool.h"
#include "page/input/intent.h"
#include "page/input/stakes.h"

typedef struct {
    bool types, commits, uploads;
    const char *deed; /* the risk that its control names, or NULL */
    Purpose purpose;
    bool assents; /* its control only agrees */
    char *why;    /* why it must be approved before it is sent, or NULL */
} StepRisk;

static inline void step_risk_clear(StepRisk *risk)
{
    g_free(risk->why);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StepRisk, step_risk_clear)

StepRisk step_risk_of_input(const Call *call, const IntentFacts *facts, const Stakes *stakes);

/* Of the answer to a JavaScript dialog that says `message`. */
StepRisk step_risk_of_dialog(const Call *call, const char *message);

/* Whether the call's action can only move, point or select, and the agent claims nothing more. */
bool step_risk_is_none(const Call *call);

/* Whether its keys go to what has focus. */
bool step_risk_uses_keys(const Call *call);

bool step_risk_is_by_point(const Call *call);

/* The call in plain words, such as `Click the button "Save"`. It never holds text that is typed, or
 * a script. `target` may be NULL, and so may `label`, which stands in for the name that it lacks.
 */
char *step_risk_describe(const Call *call, const Target *target, const char *label);
