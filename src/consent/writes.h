/* writes.h: the `writes` setting during a call: asking about what the guard holds, and telling of
 * what it stopped. */
#pragma once
#include "dispatch/tool.h"

/* When the call has been given call->page. Decides first on what was held since the last call. */
bool writes_enter(Call *call, GError **error);

/* Lets the call decide on the writes of a popup of its tab while it waits for that. */
void writes_attend(Call *call, Page *popup);

/* Runs the handler through consent.h. A repeat of a call whose write waits for its answer goes on
 * from there, and acts no second time. */
bool writes_run(Call *call, GError **error);

/* Whether a write other than a beacon has been stopped, and not yet told of. */
bool writes_were_stopped(Call *call);

/* Lists the writes that never left, in call->text and as `heldWrites`. */
void writes_report(Call *call);

/* At the end of the call's turn. */
void writes_end(Call *call, const GError *outcome);
