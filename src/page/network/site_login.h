/* site_login.h: a server's own login (HTTP 401). The browser would ask for it in a window; here it
 * is told as a dialog, and the answer loads the page again. No request is paused until then. */
#pragma once
#include "page/input/action.h"

extern const PagePart site_login_part;

bool site_login_is_asked(Page *page);

/* The password is the stored `secret`, which must be for that origin, or if that is NULL, `text`.
 */
bool site_login_answer(Action *action, bool accept, const char *username, const char *secret,
                       const char *text, GError **error);
