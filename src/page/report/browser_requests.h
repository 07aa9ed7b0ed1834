/* browser_requests.h: tells what a page asked of the browser itself, which the page's view cannot
 * show (probe/page_world/browser_windows.js). */
#pragma once
#include "page/view/lines.h"

/* Appends a line for each request in the changes that came with `view`, and returns how many. */
guint browser_requests_append(const View *view, bool is_users, GString *out);
