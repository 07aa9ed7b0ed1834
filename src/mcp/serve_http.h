/* serve_http.h: MCP's Streamable HTTP transport, on 127.0.0.1. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* Prints {url, token} as one line, and serves until a signal asks it to stop. A NULL `token` is
 * made at random, and port 0 is any that is free. The rest is as for mcp_session_new. */
bool mcp_serve_http(json_t *source, const char *lane, int port, const char *token, GError **error);
