/* batch.h: browser_act with `batch`. */
#pragma once
#include "dispatch/tool.h"

bool batch_is_given(const json_t *args);

/* Checks every step, then runs them until one fails. */
bool batch_run(Call *call, GError **error);
