/* row_digest.h: knowing a row again. Pure. */
#pragma once
#include "base/json.h"

/* Of an array of strings. Empty ones are left out, since a file may gain columns, and so is a time
 * that is counted from now, such as "4 minutes ago". */
guint64 row_digest(const json_t *values);
