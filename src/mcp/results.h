/* results.h: our tools and replies in MCP's shapes. Pure. */
#pragma once
#include "base/json.h"

bool mcp_speaks(const char *revision);

json_t *mcp_initialize_result(const json_t *params, const char *family);
json_t *mcp_tools_result(const char *family);

/* From a reply of the daemon. */
json_t *mcp_call_result(const json_t *reply);

/* The params of the elicitation/create that shows an approval's card. */
json_t *mcp_elicitation(const json_t *card);

/* What the client's response to that means, borrowed. */
const char *mcp_elicited_answer(const json_t *response);
