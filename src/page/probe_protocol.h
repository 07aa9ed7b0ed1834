/* probe_protocol.h: holds what crosses between C and the probe to probe/protocol.d.ts, the same
 * file that the type checker holds the JavaScript to. Safe on any thread. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* E_EVAL, naming the member, unless `answer` is of the type that `method` is declared to give. */
bool probe_protocol_check_answer(const char *method, const json_t *answer, GError **error);

/* A test build complains about a method that is not declared, or options that do not fit it.
 * `options` may be NULL. */
void probe_protocol_assert_options(const char *method, const json_t *options);
