/* vitals.h: why a load or a step was slow, from what the browser has noted by itself. */
#pragma once
#include "page/page.h"

/* Of the document's whole life, or of what followed the last action. Appends a line for each
 * finding to `out`, and returns the figures: {ttfbMs?, fcpMs?, lcpMs?, cls, inpMs?, longTasks,
 * longTaskMs}. */
json_t *vitals_report(Page *page, bool of_last_action, GString *out, Deadline deadline,
                      GError **error);
