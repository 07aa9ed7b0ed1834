/* request.h: the meaning of the requests that take time, `call` and `launch`. */
#pragma once
#include "base/deadline.h"
#include "base/settings.h"

/* Borrowed. */
const char *request_lane(const json_t *request);

/* The lane whose earlier calls this one must wait for, borrowed; or NULL. */
const char *request_queue(const json_t *request);

/* Resolves the request's own source, and nothing of the daemon's but `state_dir`. */
Settings *request_settings(const json_t *request, const char *state_dir, GError **error);

/* The reply, in dispatch_call's shape. */
json_t *request_run(const json_t *request, const Settings *settings, Cancel *cancel);
