#include "mcp/session.h"

#include "mcp/results.h"
#include "mcp/session_state.h"
#include "task/lane_title.h"

/* DSH, and the official SDKs by default, end a call after 60 s, whatever its progress. */
enum { PENDING_AFTER_MS = 50000 };

void mcp_batch_release(McpSession *session, Batch *batch)
{
    if (!batch || --batch->holders)
        return;
    if (json_array_size(batch->responses))
        session->send(batch->responses, batch->message, session->data);
    json_decref(batch->message);
    json_decref(batch->responses);
    g_free(batch);
}

bool mcp_is_id(const json_t *id)
{
    return json_is_string(id) || json_is_number(id);
}

/* `kind` is "result" or "error". Takes `body`. */
void mcp_respond(McpSession *session, const json_t *message, Batch *batch, const char *kind,
                 json_t *body)
{
    json_t *id = json_object_get(message, "id");
    if (mcp_stateless_revision(message) && g_str_equal(kind, "result"))
        mcp_mark_stateless(body);
    json_auto_t *response = json_pack("{s:s, s:O?, s:o}", "jsonrpc", "2.0", "id",
                                      mcp_is_id(id) ? id : NULL, kind, body);
    if (batch)
        json_array_append(batch->responses, response);
    else
        session->send(response, message, session->data);
}

void mcp_refuse(McpSession *session, const json_t *message, Batch *batch, int code, const char *why)
{
    mcp_respond(session, message, batch, "error",
                json_pack("{s:i, s:s}", "code", code, "message", why));
}

static void meet_client(McpSession *session, const json_t *client, const json_t *capabilities)
{
    const json_t *modes = json_object_get(capabilities, "elicitation");
    session->elicits =
        json_is_object(modes) && (!json_object_size(modes) || json_object_get(modes, "form"));
    g_free(session->client_name);
    session->client_name =
        g_strdup_printf("%.60s", json_get_filled(client, "title") ?: json_get_text(client, "name"));
    int room = mcp_client_room(json_get_text(client, "name"));
    json_object_set_new(json_object_get(session->source, "defaults"), "maxReplyBytes",
                        room ? json_integer(room) : json_null());
}

/* The result of any request but a tool call; NULL for a method that there is none of. */
static json_t *describe(McpSession *session, const char *method, const json_t *params)
{
    g_autoptr(Settings) settings = settings_resolve(session->source, NULL);
    if (g_str_equal(method, "initialize")) {
        meet_client(session, json_object_get(params, "clientInfo"),
                    json_object_get(params, "capabilities"));
        return mcp_initialize_result(params, settings);
    }
    return g_str_equal(method, "tools/list")        ? mcp_tools_result(settings)
           : g_str_equal(method, "server/discover") ? mcp_discover_result(settings)
           : g_str_equal(method, "ping")            ? json_object()
                                                    : NULL;
}

static void receive_request(McpSession *session, const char *method, json_t *message, Batch *batch)
{
    const char *revision = mcp_stateless_revision(message);
    if (revision && !g_str_equal(revision, MCP_STATELESS)) {
        mcp_respond(session, message, batch, "error", mcp_unsupported_revision(revision));
        return;
    }
    if (g_str_equal(method, "tools/call")) {
        if (revision) {
            meet_client(session, mcp_request_meta(message, "clientInfo"),
                        mcp_request_meta(message, "clientCapabilities"));
            session->only_in_calls = true;
        }
        mcp_call_start(session, message, batch);
        return;
    }
    json_t *result = describe(session, method, json_object_get(message, "params"));
    if (result)
        mcp_respond(session, message, batch, "result", result);
    else
        mcp_refuse(
            session, message, batch, RPC_METHOD_NOT_FOUND,
            "method not found; use initialize, server/discover, ping, tools/list or tools/call");
}

void mcp_session_ask_only_in_calls(McpSession *session)
{
    session->only_in_calls = true;
}

static void receive_one(McpSession *session, json_t *message, Batch *batch)
{
    const char *method = json_get_string(message, "method");
    const json_t *id = json_object_get(message, "id");
    const json_t *params = json_object_get(message, "params");
    if (!method && (json_object_get(message, "result") || json_object_get(message, "error"))) {
        mcp_call_pass_answer(session, json_get_text(message, "id"),
                             mcp_elicited_answer(json_object_get(message, "result")));
        return;
    }

    if (!method || !json_member_is(message, "jsonrpc", "2.0") || (id && !mcp_is_id(id))) {
        mcp_refuse(session, message, batch, RPC_INVALID_REQUEST,
                   "not a request; send {jsonrpc: \"2.0\", id, method, params}");
    } else if (!id) {
        if (g_str_equal(method, "notifications/cancelled"))
            mcp_call_cancel(session, json_object_get(params, "requestId"));
    } else {
        receive_request(session, method, message, batch);
    }
}

void mcp_session_receive(McpSession *session, json_t *message)
{
    if (!json_array_size(message)) {
        receive_one(session, message, NULL);
        return;
    }
    Batch *batch = g_new(Batch, 1);
    *batch = (Batch){json_incref(message), json_array(), 1};
    for (size_t i = 0; i < json_array_size(message); i++)
        receive_one(session, json_array_get(message, i), batch);
    mcp_batch_release(session, batch);
}

void mcp_session_reject(McpSession *session, const GError *error)
{
    g_autofree char *why = g_strdup_printf("%s: %s", error_name(error_code(error)), error->message);
    mcp_refuse(session, NULL, NULL,
               error_code(error) == E_LIMIT ? RPC_INVALID_REQUEST : RPC_PARSE_ERROR, why);
}

McpSession *mcp_session_new(json_t *source, const char *lane, McpSend send, void *data)
{
    McpSession *session = g_new(McpSession, 1);
    char *name =
        lane ? g_strdup(lane)
             : g_strdup_printf(LANE_OF_MCP_PREFIX "%08x%08x", g_random_int(), g_random_int());
    *session = (McpSession){json_deep_copy(source), name, !lane, send, data};
    json_object_set_new(
        session->source, "defaults",
        json_pack("{s:s,s:i}", "tools", "browser", "pendingAfterMs", PENDING_AFTER_MS));
    g_autoptr(Settings) settings = settings_resolve(session->source, NULL);
    session->is_chats = settings && g_str_equal(settings->tools, "chat");
    return session;
}

void mcp_session_free(McpSession *session)
{
    mcp_calls_end(session);
    json_decref(session->source);
    g_free(session->lane);
    g_free(session->client_name);
    g_free(session);
}
