/* daemon_request.h: what an invocation asks of the daemon. */
#pragma once
#include "cli/invocation.h"

/* From --lane or BH_LANE, else `fallback`. Borrowed. */
const char *daemon_request_lane(const Invocation *invocation, const char *fallback);

char *daemon_request_state_dir(const Invocation *invocation, GError **error);

/* Sends `request` (taken) with the invocation's settings, starting the daemon if need be.
 * Always returns a reply, in dispatch_call's shape. */
json_t *daemon_request_send(const Invocation *invocation, json_t *request, int timeout_ms);

/* The same for a tool call in the invocation's lane. `args` may be NULL. */
json_t *daemon_request_call(const Invocation *invocation, const Tool *tool, json_t *args);
