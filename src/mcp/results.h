/* results.h: our tools and replies in MCP's shapes. Pure. */
#pragma once
#include "base/json.h"

json_t *mcp_initialize_result(const json_t *params);
json_t *mcp_tools_result(void);

/* From a reply of the daemon. */
json_t *mcp_call_result(const json_t *reply);
