/* selector.h: reading a selector in Playwright's syntax, which docs/reference/selectors.md gives.
 * Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

enum { SELECTOR_BYTES_MAX = 20000, SELECTOR_DEPTH_MAX = 16 };

/* Its stages, each a Stage of probe/protocol.d.ts. What is plain CSS or XPath in it is left for the
 * browser to judge. NULL with E_ELEMENT_NOT_FOUND when it is not valid, or with E_LIMIT. */
json_t *selector_parse(const char *selector, GError **error);
