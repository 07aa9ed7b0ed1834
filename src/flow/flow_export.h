/* flow_export.h: a flow as a test for @playwright/test. Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* The module's text. A value that the flow does not keep, and a stored secret, come from the
 * environment. E_BAD_ARG names a step that such a test cannot take. */
char *flow_export(const char *name, const json_t *flow, GError **error);
