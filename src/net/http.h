/* http.h: fetching a small document. Safe on any thread. */
#pragma once
#include "base/deadline.h"

/* The body of a 200 answer, of at most 1 MB. Follows no redirect. Fails as link_open does. */
char *http_get(const char *url, Deadline deadline, GError **error);
