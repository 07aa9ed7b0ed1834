/* http_sessions.h: the sessions of MCP over HTTP, each with a thread, so that none holds up
 * another. Each function answers `peer` later, through the listener, and is safe on any thread. */
#pragma once
#include "base/json.h"
#include "net/listener.h"

enum { HTTP_SESSIONS_MAX = 256 };

/* What every session is made from. */
typedef struct {
    json_t *source;
    const char *lane; /* these two as for mcp_session_new */
    int idle_ms;      /* a session that has had no call for this long ends; 0 for never */
} HttpSessionPlan;

/* Starts one with its first message, which is taken. `id` is NULL for a random one, which is then
 * told to the client. `plan` is borrowed until http_sessions_end_all. False when there is no room.
 */
bool http_sessions_start(const HttpSessionPlan *plan, const char *id, json_t *message, Peer peer);

/* Takes `message`; NULL ends the session. False when there is no such session. */
bool http_sessions_deliver(const char *id, json_t *message, Peer peer);

/* Returns when each has released its lane. */
void http_sessions_end_all(void);

/* A request's connection has closed. If that is before its answer, its call is cancelled. */
void http_sessions_note_closed(Peer peer);
