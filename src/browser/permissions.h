/* permissions.h: giving an origin a permission. Safe on any thread; nothing here
 * waits. A grant holds for that origin in every tab of its context, so each names just one. */
#pragma once
#include "browser/browser.h"

/* `context_id` is an isolated context's, or NULL. `holder` is only compared. */
void permissions_grant(Browser *browser, const void *holder, const char *context_id,
                       const char *origin, const char *name);

/* Takes back the grants of `holder`, and no others. */
void permissions_revoke(Browser *browser, const void *holder);
