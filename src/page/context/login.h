/* login.h: cookies and localStorage as Playwright's storageState:
 *   {cookies: [...], origins: [{origin, localStorage: [{name, value}]}]} */
#pragma once
#include "page/page.h"

enum { LOGIN_MOST_ORIGINS = 100 };

/* The storage of the origins in the tab's history, and the cookies of the hosts that it has talked
 * to; in an isolated context, every cookie. The rest of a shared profile is the user's. */
json_t *login_capture(Page *page, Deadline deadline, GError **error);

/* Adds `state` to the tab's context, less what the rules about origins forbid. Returns {cookies,
 * origins, skipped}, as counts. E_BAD_ARG, before any change, when it has another shape. */
json_t *login_restore(Page *page, const json_t *state, Deadline deadline, GError **error);
