/* consent.h: where the dispatcher gets the user's consent, in their own browser and with
 * `approvals: ask`. Otherwise call->approvals is NULL, and all of this lets a call pass.
 *
 * No handler has to ask. A tab is given only for a site that the user allows, each input and script
 * passes the page's gate (judge.h), and a navigation to a new site is stopped before it is sent. */
#pragma once
#include "dispatch/tool.h"

/* These bracket the call's turn. The second writes the audit log. */
void consent_begin(Call *call, const Asker *asker);
void consent_end(Call *call, const GError *outcome);

/* For a question to the user where call->approvals is NULL. End it with approvals_end. */
Approvals *consent_approvals_for(const Call *call);

/* Asks, unless this call may use the site of `url`. `target_id` may be NULL. */
bool consent_for_site(Call *call, const char *url, const char *target_id, GError **error);

/* Before a page is given to a handler. One that `leaves` it need not be allowed to read it. */
bool consent_for_page(Call *call, Page *page, bool leaves, GError **error);

/* Before a URL is opened. */
bool consent_for_url(Call *call, const char *url, GError **error);

/* Runs the handler. If that set off for a new site, asks, and goes there. */
bool consent_run(Call *call, GError **error);

/* After the handler. True when the tab is on a site that the call may not read; the reply is then
 * empty, and `*error` set. */
bool consent_withholds(Call *call, GError **error);
