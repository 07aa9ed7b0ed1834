/* write_approval.h: the `writes` setting during a call: waiting for the answers about what the
 * guard holds, and telling what came of it. */
#pragma once
#include "dispatch/observer.h"

/* It lists the writes that never left, in call->text and as `heldWrites`. A repeat of a call whose
 * write waits for its answer goes on from there, and acts no second time. */
extern const CallObserver write_approval_observer;

/* Lets the call wait for the user's answers while it waits for a popup of its tab. */
void write_approval_attend(Call *call, Page *popup);

/* Whether a write other than a beacon has been stopped, and not yet told of. */
bool write_approval_were_stopped(Call *call);
