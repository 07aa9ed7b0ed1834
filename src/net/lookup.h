/* lookup.h: the addresses of a host name, within a deadline. */
#pragma once
#include "base/deadline.h"

/* At least one address; IPv4 first, since a browser listens there by default. Fails with the
 * deadline's errors, or E_NOT_CONNECTED. No message holds the name. */
GStrv lookup_host(const char *host, Deadline deadline, GError **error);
