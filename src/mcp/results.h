/* results.h: our tools and replies in MCP's shapes. Pure. */
#pragma once
#include "base/json.h"

enum {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
};

bool mcp_speaks(const char *revision);

json_t *mcp_initialize_result(const json_t *params, const char *family);
json_t *mcp_tools_result(const char *family);

/* From a reply of the daemon. */
json_t *mcp_call_result(const json_t *reply);

/* The params of the elicitation/create that shows an approval's card. */
json_t *mcp_elicitation(const json_t *card);

/* What the client's response to that means, borrowed. */
const char *mcp_elicited_answer(const json_t *response);
