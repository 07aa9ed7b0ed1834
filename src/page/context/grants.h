/* grants.h: what the browser would otherwise ask a person for: a permission, a passkey, or trust in
 * a certificate. Each ends with the tab's attachment. None is given in the user's own browser. */
#pragma once
#include "page/internal.h"

/* Accepts the certificates of the origins in the acceptCertificates setting. */
extern const PagePart grants_part;

/* `name` is one of the Permissions API's. It holds for the page's origin in this tab (stand_ins.h).
 * Returns what the page gets for it, in words, borrowed. */
const char *grants_give_permission(Page *page, const char *name, GError **error);

/* An authenticator that makes and presents passkeys, with the user always verified. */
bool grants_add_passkey(Page *page, Deadline deadline, GError **error);
