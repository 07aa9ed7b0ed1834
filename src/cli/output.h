/* output.h: what a command prints. Each function returns the exit status. */
#pragma once
#include "cli/invocation.h"

/* A reply in dispatch_call's shape: its text, or with --json its value. A failure's text goes to
 * stderr, and with --json {ok:false, error} goes to stdout too. */
int output_reply(const Invocation *invocation, const json_t *reply);

int output_error(const Invocation *invocation, const GError *error);

/* `text`, or with --json `value` if there is one. */
int output_result(const Invocation *invocation, const char *text, const json_t *value);
