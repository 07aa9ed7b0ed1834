/* http_routes.h: what MCP's Streamable HTTP transport refuses, and what it passes to a session. */
#pragma once
#include <stdatomic.h>

#include "mcp/http_sessions.h"

typedef struct {
    HttpSessionPlan plan;
    const char *token;
    atomic_int port; /* known only once the listener runs */
} McpServer;

/* It never waits. The status is 0 when a session will answer. */
HttpResponse http_routes_respond(const McpServer *server, const HttpRequest *request);
