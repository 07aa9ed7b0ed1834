/* site_approval.h: the sites that a call may use, in the user's own browser and with
 * `approvals: ask`. No handler has to ask: a tab is given only for a site that the user allows, and
 * a fence stops a navigation to a new one before it is sent (departures.h). */
#pragma once
#include "dispatch/observer.h"

extern const CallObserver site_approval_observer;

/* Asks, unless this call may use the site of `url`. */
bool site_approval_to_use(Call *call, const char *url, const char *target_id, GError **error);

/* Asks to open `url`. With ANSWER_ONCE among `choices`, or with those that grant its site. */
bool site_approval_to_open(Call *call, const char *url, const char *why, Choices choices,
                           GError **error);

/* Keeps `page` on the sites that the task knows, until shortly after the call. */
bool site_approval_raise_fence(Call *call, Page *page, GError **error);

/* Whether the error is the user's no, or the lack of their yes. */
bool site_approval_is_refusal(const GError *error);
