/* serve_stdio.h: MCP's stdio transport. Nothing but protocol is written to stdout. */
#pragma once
#include "base/json.h"

/* Serves one session until stdin ends or stdout breaks. The arguments are mcp_session_new's. */
void mcp_serve_stdio(json_t *source, const char *lane);
