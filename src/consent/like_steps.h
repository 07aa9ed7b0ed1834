/* like_steps.h: which steps of a batch or a script "All like this" covers. */
#pragma once
#include "consent/step_risk.h"

/* What the call shares with the job's other steps that do the same to a control of the same words,
 * numbers apart, on that site. The assent in a dialog is like only those that follow a like step.
 * `facts` is NULL for the answer to a JavaScript dialog. NULL for a call that is no such step. */
Likeness *like_steps_find(Call *call, const StepRisk *risk, const IntentFacts *facts,
                          const char *site);

bool like_steps_are_allowed(const Likeness *likeness);
