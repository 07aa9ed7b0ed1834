/* site_login.h: a server's own login (HTTP 401). The browser would ask for it in a window; here it
 * is told as a dialog, and the answer loads the page or the frame again. A frame's login shows
 * in no event but Fetch's, so routes.c intercepts documents wherever a login is ours to answer. */
#pragma once
#include "page/input/action.h"

extern const PagePart site_login_part;

/* In the user's browser it is the user's. */
bool site_login_is_ours(const Page *page);

/* The Authorization for a paused request that carries an answer which the browser would not send;
 * else NULL. The caller holds the page's lock. */
char *site_login_take_header(Page *page, const json_t *paused);

bool site_login_is_asked(Page *page);

/* The password is the stored `secret`, which must be for that origin, or if that is NULL, `text`.
 */
bool site_login_answer(Action *action, bool accept, const char *username, const char *secret,
                       const char *text, GError **error);
