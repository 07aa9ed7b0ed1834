/* flow_values.h: a value as people write it, in the form that its field takes. Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* Rewrites each of `texts`, an array of strings that are one column, for a field of `type`: date,
 * number or checkbox. Other rows may settle whether 03/04 is March. On failure, `*bad` is the index
 * of the value, and the message says what is wrong with it. */
bool flow_values_convert(json_t *texts, const char *type, size_t *bad, GError **error);
