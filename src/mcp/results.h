/* results.h: our tools and replies in MCP's shapes. Pure. */
#pragma once
#include "base/json.h"
#include "base/settings.h"

enum {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_HEADER_MISMATCH = -32020,
    RPC_UNSUPPORTED_REVISION = -32022,
};

/* The revision that has no handshake: each request says who sends it, and a server asks its client
 * something by answering that it needs input. */
#define MCP_STATELESS "2026-07-28"

/* Whether it is one of those that have a handshake. */
bool mcp_speaks(const char *revision);

/* The member `io.modelcontextprotocol/NAME` of a request's _meta, borrowed; or NULL. */
json_t *mcp_request_meta(const json_t *request, const char *name);

/* The revision that a request of the stateless kind names, borrowed; NULL for any other request. */
const char *mcp_stateless_revision(const json_t *request);

/* The error for a request that names another. */
json_t *mcp_unsupported_revision(const char *revision);

/* Adds what each result of the stateless revision has. */
void mcp_mark_stateless(json_t *result);

/* How many bytes of a reply the client of that name shows whole; 0 if it is not known to cut. */
int mcp_client_room(const char *name);

/* `settings` is NULL if they have a mistake, which the first call reports. */
json_t *mcp_initialize_result(const json_t *params, const Settings *settings);
json_t *mcp_discover_result(const Settings *settings);
json_t *mcp_tools_result(const Settings *settings);

/* From a reply of the daemon. */
json_t *mcp_call_result(const json_t *reply);

/* The params of the elicitation/create that shows an approval's card. */
json_t *mcp_elicitation(const json_t *card);

/* What the client's result for that means, borrowed. `result` is NULL if it failed. */
const char *mcp_elicited_answer(const json_t *result);
