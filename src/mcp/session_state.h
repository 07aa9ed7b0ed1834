/* session_state.h: what session.c and calls.c share. session.c reads the client's messages, and
 * calls.c follows its tool calls through the daemon. */
#pragma once
#include "daemon/client.h"
#include "mcp/session.h"

/* The answers to a batch, which revision 2025-03-26 has, leave together when the last is in. */
typedef struct {
    json_t *message, *responses;
    int holders;
} Batch;

struct McpSession {
    json_t *source;
    char *lane;
    bool owns_lane;
    McpSend send;
    void *data;
    char *client_name;  /* or NULL */
    bool elicits;       /* the client can ask its user */
    bool only_in_calls; /* nothing can be sent to it between calls */
    bool is_chats; /* it serves a chat of the panel, whose calls wait as long as a card lasts */
    bool lost_daemon;
    Client *client; /* NULL before the first call, and after the daemon went */
    GQueue pending; /* calls that a request waits for */
    GQueue parked;  /* calls whose request was answered with a question, until it is sent again */
    json_int_t last_serial;
};

bool mcp_is_id(const json_t *id);

/* `kind` is "result" or "error". Takes `body`. `batch` may be NULL. */
void mcp_respond(McpSession *session, const json_t *message, Batch *batch, const char *kind,
                 json_t *body);
void mcp_refuse(McpSession *session, const json_t *message, Batch *batch, int code,
                const char *why);
void mcp_batch_release(McpSession *session, Batch *batch);

/* From calls.c. The id of an elicitation is that of its card. */
void mcp_call_start(McpSession *session, json_t *message, Batch *batch);
void mcp_call_cancel(McpSession *session, const json_t *id);
void mcp_call_pass_answer(McpSession *session, const char *card_id, const char *choice);

/* Cancels what is unanswered, and waits until the lane is released. */
void mcp_calls_end(McpSession *session);
