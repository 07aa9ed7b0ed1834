/* batch.h: browser_act with `batch`. */
#pragma once
#include "dispatch/tool.h"

bool batch_is_given(const json_t *args);

/* Checks every step, then runs them until one fails. */
bool batch_run(Call *call, GError **error);

/* The row's `picks_up`: a batch may be sent again from the step that was pending. */
PickUp batch_picks_up(const json_t *pending, size_t step, const json_t *args);
