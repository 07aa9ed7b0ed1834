/* http.h: fetching a small document. Safe on any thread. */
#pragma once
#include "base/json.h"
#include "net/link.h"

/* The answer's body, of at most 1 MB, parsed; JSON null if it is not JSON. Follows no redirect.
 * Fails as link_open does. */
json_t *http_fetch(const LinkRequest *request, Deadline deadline, GError **error);
