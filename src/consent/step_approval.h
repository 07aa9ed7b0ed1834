/* step_approval.h: the gate before each input and script. It asks where a witness calls for that
 * (step_risk.h), and tells the write guard of the step, so that the wire can ask about it too. */
#pragma once
#include "dispatch/tool.h"
#include "page/input/intent.h"

/* An IntentGate, whose data is the Call. Where no consent is needed, it asks nothing itself. */
bool step_approval_gate(const Intent *intent, void *data, GError **error);

/* Tells the write guard that the call is about to open a page, which the user has `approved` as a
 * deed or not. */
void step_approval_note_opening(Call *call, bool approved);
