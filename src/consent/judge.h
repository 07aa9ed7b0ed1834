/* judge.h: which inputs and scripts must be approved one by one, and the words for them. */
#pragma once
#include "dispatch/tool.h"
#include "page/input/intent.h"

/* An IntentGate, whose data is the Call. */
bool judge_intent(const Intent *intent, void *data, GError **error);

/* The call in plain words, such as `Click button "Save"`. It never holds text that is typed, or a
 * script. `target` may be NULL. */
char *judge_describe(const Call *call, const Target *target);
