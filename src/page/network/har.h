/* har.h: requests as an HTTP Archive, version 1.2. Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

enum { HAR_BYTES_MAX = 64 << 20 };

/* From the events of network_events for an archive. All of it is redacted. */
json_t *har_write(const json_t *events);

/* The answers in `har`, which anyone's tool may have written, for routes.h:
 * {"METHOD URL": [{status, headers: [{name, value}], base64}]}, in the order that they were given.
 * E_BAD_ARG if it has none. */
json_t *har_read_answers(const json_t *har, GError **error);

/* The key in those for a request. A token in its URL, which was redacted, does not count. */
char *har_key(const char *method, const char *url);
