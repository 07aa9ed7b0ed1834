/* extract_logs.h: browser_extract's modes network and console. */
#pragma once
#include "dispatch/tool.h"
#include "page/source/places.h"

bool extract_network(Call *call, int budget, GError **error);
bool extract_console(Call *call, int budget);

/* Appends the line about a request: its outcome, time and size, and for a call or a failure where
 * it was made, which also becomes the event's `initiator`. */
void extract_describe_request(json_t *event, const char *page_url, Places *places, GString *out);
