/* write_approval.h: the `writes` setting during a call: waiting for the answers about what the
 * guard holds, and failing a step whose write did not leave. */
#pragma once
#include "dispatch/observer.h"

extern const CallObserver write_approval_observer;

/* Lets the call wait for the user's answers while it waits for a page that it has entered. */
void write_approval_attend(Call *call, Page *page);

/* Whether a write other than a beacon has been stopped, and not yet told of. */
bool write_approval_were_stopped(Call *call);
