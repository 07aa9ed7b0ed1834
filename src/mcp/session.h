/* session.h: one MCP client's JSON-RPC, whatever carries it. For one thread, which it never holds
 * up for a tool: calls go to the daemon, and their answers come through mcp_session_pump. */
#pragma once
#include "base/error.h"
#include "base/json.h"

typedef struct McpSession McpSession;

/* Sends one message to the client. `cause` is what it follows from, as mcp_session_receive was
 * given it; or NULL. Both are borrowed. */
typedef void (*McpSend)(const json_t *message, const json_t *cause, void *data);

/* `source` is that of settings_resolve. A NULL `lane` gives the session one of its own, which is
 * released with it; a named lane outlives it. Nothing is started before the first tool call. */
McpSession *mcp_session_new(json_t *source, const char *lane, McpSend send, void *data);

/* For a transport that carries nothing to the client between calls. */
void mcp_session_ask_only_in_calls(McpSession *session);

/* Answers each running call with a failure, for a client that is still listening at the end. */
void mcp_session_abandon(McpSession *session);

/* Cancels what is unanswered, and waits until the lane is released. */
void mcp_session_free(McpSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(McpSession, mcp_session_free)

/* A message or a batch from the client. */
void mcp_session_receive(McpSession *session, json_t *message);

/* Whether more may be sent for that message. */
bool mcp_session_is_answering(const McpSession *session, const json_t *message);

/* Answers what the transport could not parse. */
void mcp_session_reject(McpSession *session, const GError *error);

/* Call mcp_session_pump when this descriptor (-1 for none) is readable. */
int mcp_session_fd(const McpSession *session);
void mcp_session_pump(McpSession *session);

/* Sends the progress that is due. Returns the milliseconds until it should be called again, or -1
 * when no call is running. */
int mcp_session_tick(McpSession *session);

/* The client has hung up. A job that has run for `least_us` is cancelled; a newer one came with
 * the end of a pipe, and may yet be answered. */
void mcp_session_stop_jobs(McpSession *session, gint64 least_us);

/* Nobody waits for the answer to `message` any more, so its calls are cancelled. */
void mcp_session_give_up(McpSession *session, const json_t *message);
