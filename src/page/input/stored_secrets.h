/* secrets.h: stored secrets (policy/vault.h) in a page. A document is only ever sent those of its
 * own origin. */
#pragma once
#include "page/input/action.h"

/* Fills action->target. E_POLICY_DENIED in a frame of another origin, and in a tab where the
 * caller's script or mock could be listening. */
bool secrets_fill(Action *action, const char *name, GError **error);

/* E_POLICY_DENIED while a document of the tab holds one. `what` names the thing refused. */
bool secrets_check_absent(Page *page, const char *what, Deadline deadline, GError **error);

/* The caller's own script is about to run in the tab. */
void secrets_note_script(Page *page);

/* Covers each secret that shows, and returns the documents that secrets_unmask takes. */
GPtrArray *secrets_mask(Page *page, Deadline deadline, GError **error);
void secrets_unmask(GPtrArray *documents);
