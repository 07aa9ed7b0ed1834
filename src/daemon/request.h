/* request.h: the meaning of the requests that take time, such as `call` and `launch`. */
#pragma once
#include "base/deadline.h"
#include "base/settings.h"
#include "dispatch/dispatch.h"
#include "task/client_question.h"

/* Gives a request that names a DSH `session` the lane of that session. */
void request_name_lane(json_t *request);

/* Borrowed. */
const char *request_lane(const json_t *request);

/* The lane whose earlier calls this one must wait for, borrowed; or NULL. */
const char *request_queue(const json_t *request);

/* Resolves the request's own source, and nothing of the daemon's but `state_dir`. */
Settings *request_settings(const json_t *request, const char *state_dir, GError **error);

/* Whether it is a `release` that closes the lane's task. */
bool request_cleans_lane(const json_t *request, const Settings *settings);

/* The reply, in dispatch_call's shape. */
json_t *request_run(const json_t *request, const Settings *settings, Caller caller);
