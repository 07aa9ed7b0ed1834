/* consent.h: getting the user's consent, in their own browser and with
 * `approvals: ask`. Otherwise call->approvals is NULL, and all of this lets a call pass.
 *
 * No handler has to ask. A tab is given only for a site that the user allows, each input and script
 * passes the page's gate (step_approval.h), and a navigation to a new site is stopped before it is
 * sent. */
#pragma once
#include "dispatch/observer.h"

/* It also writes each call that changes something to the audit log. */
extern const CallObserver consent_observer;

/* For a question to the user where call->approvals is NULL. End it with approvals_end. */
Approvals *consent_approvals_for(const Call *call);

/* Asks, unless this call may use the site of `url`. `target_id` may be NULL. */
bool consent_for_site(Call *call, const char *url, const char *target_id, GError **error);

/* Writes to the audit log that a step is about to be sent, in case its call never ends. */
void consent_record_beginning(const Call *call, const char *site, const char *what);
