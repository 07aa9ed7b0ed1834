/* login.h: cookies and localStorage as Playwright's storageState:
 *   {cookies: [...], origins: [{origin, localStorage: [{name, value}]}]} */
#pragma once
#include "page/page.h"

enum { LOGIN_MOST_ORIGINS = 100 };

/* The storage of the origins in the tab's history, and the cookies of the hosts that it has talked
 * to; in an isolated context, every cookie. The rest of a shared profile is the user's. */
json_t *login_capture(Page *page, Deadline deadline, GError **error);

/* Adds `state` to the tab's context, less what the rules about origins forbid. Returns {cookies,
 * origins, skipped} as counts, and {refused}, the names of the cookies that the browser did not
 * take. E_BAD_ARG, before any change, when it has another shape. */
json_t *login_restore(Page *page, const json_t *state, Deadline deadline, GError **error);

/* Storage may hold NUL and halves of surrogate pairs, which a C string cannot. In a `state`, each
 * is U+FDD0 and four hex digits; these turn the text of a file into that form, and back. */
char *login_mark_units(const char *json);
char *login_unmark_units(const char *json);
