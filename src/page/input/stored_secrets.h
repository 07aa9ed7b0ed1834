/* stored_secrets.h: stored secrets (store/secret_file.h) in a page. A document is only ever sent
 * those of its own origin. */
#pragma once
#include "page/input/action.h"

/* Fills action->target. E_POLICY_DENIED in a frame of another origin, and in a tab where the
 * caller's script or mock could be listening. */
bool stored_secrets_fill(Action *action, const char *name, GError **error);

/* E_POLICY_DENIED while a document of the tab holds one. `what` names the thing refused. */
bool stored_secrets_check_absent(Page *page, const char *what, Deadline deadline, GError **error);

/* E_POLICY_DENIED while focus is in a field that holds one: an edit would leave a rest that is not
 * known for a secret. */
bool stored_secrets_check_unfocused(Page *page, Deadline deadline, GError **error);

/* The caller's own script is about to run in the tab. */
void stored_secrets_note_script(Page *page);

/* Covers each secret that shows, and returns the documents that stored_secrets_unmask takes. */
GPtrArray *stored_secrets_mask(Page *page, Deadline deadline, GError **error);
void stored_secrets_unmask(GPtrArray *documents);
