/* flow_approval.h: one card for a flow over many rows. */
#pragma once
#include "dispatch/tool.h"

/* Asks with the flow's `name`, the number of `rows`, its first row and its steps in words, unless
 * nothing would ask in this call or `site` is NULL. Sets `*approved` if the user has said yes. */
bool flow_approval_ask(Call *call, const char *name, const char *site, size_t rows,
                       const char *first_row, const char *steps, bool *approved, GError **error);
