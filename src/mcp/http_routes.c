#include "mcp/http_routes.h"

#include "mcp/results.h"
#include "net/json_lines.h"
#include "pairing/pairing.h"

static HttpResponse refusal_coded(int status, int code, const char *why)
{
    json_auto_t *body = json_pack("{s:s,s:n,s:{s:i,s:s}}", "jsonrpc", "2.0", "id", "error", "code",
                                  code, "message", why);
    return (HttpResponse){status, json_to_text(body),
                          .headers = status == 401   ? "www-authenticate: Bearer\r\n"
                                     : status == 405 ? "allow: POST, DELETE\r\n"
                                                     : NULL};
}

static HttpResponse refusal(int status, const char *why)
{
    return refusal_coded(status, RPC_INVALID_REQUEST, why);
}

/* We serve no page, so no other origin has a reason to call. */
static bool is_own_origin(const char *origin, int port)
{
    return !*origin || (g_str_has_prefix(origin, "http://") &&
                        listener_is_host(origin + strlen("http://"), port));
}

static bool is_type(const char *header, const char *pattern)
{
    g_autofree char *regex = g_strdup_printf("(^|,)\\s*(%s)\\s*($|[,;])", pattern);
    return g_regex_match_simple(regex, header, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool is_message(const json_t *message)
{
    return json_member_is(message, "jsonrpc", "2.0") &&
           (json_get_string(message, "method") || json_object_get(message, "result") ||
            json_object_get(message, "error"));
}

/* Takes `message`, which is NULL to end the session. */
static HttpResponse deliver(const HttpRequest *request, json_t *message)
{
    if (http_sessions_deliver(request->mcp_session, message, request->peer))
        return (HttpResponse){0};
    return *request->mcp_session
               ? refusal(404, "that session has ended; send initialize without Mcp-Session-Id")
               : refusal(400, "send the Mcp-Session-Id that initialize gave");
}

/* Takes `message`. `id` is NULL for a random one. */
static HttpResponse start(const McpServer *server, const HttpRequest *request, const char *id,
                          json_t *message)
{
    return http_sessions_start(&server->plan, id, message, request->peer)
               ? (HttpResponse){0}
               : refusal(503, "E_LIMIT: 256 sessions are open; end one with DELETE");
}

/* Takes `message`. That revision has no sessions, but a client needs its tabs from one call to the
 * next. So the clients of one name share a lane. */
static HttpResponse post_stateless(const McpServer *server, const HttpRequest *request,
                                   json_t *message)
{
    json_auto_t *taken = message;
    const char *revision = mcp_stateless_revision(message);
    if (g_strcmp0(revision, request->mcp_version) != 0)
        return refusal_coded(400, RPC_HEADER_MISMATCH,
                             "MCP-Protocol-Version must be the protocolVersion in _meta");
    if (!g_str_equal(revision, MCP_STATELESS)) {
        json_auto_t *body =
            json_pack("{s:s,s:O?,s:o}", "jsonrpc", "2.0", "id", json_object_get(message, "id"),
                      "error", mcp_unsupported_revision(revision));
        return (HttpResponse){400, json_to_text(body)};
    }
    g_autofree char *id = g_compute_checksum_for_string(
        G_CHECKSUM_SHA256, json_get_text(mcp_request_meta(message, "clientInfo"), "name"), -1);
    id[TOKEN_CHARS] = '\0';
    /* Each attempt gets a copy, since the session's thread frees what it is given. */
    return http_sessions_deliver(id, json_deep_copy(message), request->peer)
               ? (HttpResponse){0}
               : start(server, request, id, json_deep_copy(message));
}

static HttpResponse post(const McpServer *server, const HttpRequest *request)
{
    if (!is_type(request->accept, "text/event-stream|text/\\*|\\*/\\*"))
        return refusal(406, "send Accept: application/json, text/event-stream");
    if (!is_type(request->content_type, "application/json"))
        return refusal(415, "send Content-Type: application/json");
    if (!request->size)
        return refusal(411, "send a body, with its Content-Length");
    if (request->size > LINES_MAX_REQUEST)
        return refusal(413, "E_LIMIT: the request is longer than 16 MB; send less at a time");
    g_autofree char *text = g_memdup2(request->body, request->size + 1);
    json_auto_t *message = json_parse_repaired(text, request->size, NULL);
    if (!message)
        return refusal_coded(400, RPC_PARSE_ERROR, "the body is not JSON; send one message");
    if (!is_message(message) && !json_array_size(message))
        return refusal(400, "not a message; send {jsonrpc: \"2.0\", id, method, params}");
    if (mcp_stateless_revision(message) || g_str_equal(request->mcp_version, MCP_STATELESS))
        return post_stateless(server, request, g_steal_pointer(&message));
    if (*request->mcp_version && !mcp_speaks(request->mcp_version))
        return refusal(400, "unknown MCP-Protocol-Version; send the one that initialize gave");
    if (*request->mcp_session || !json_member_is(message, "method", "initialize") ||
        !json_object_get(message, "id"))
        return deliver(request, g_steal_pointer(&message));
    return start(server, request, NULL, g_steal_pointer(&message));
}

HttpResponse http_routes_respond(const McpServer *server, const HttpRequest *request)
{
    if (!listener_is_host(request->host, server->port))
        return refusal(403, "host not allowed");
    if (!is_own_origin(request->origin, server->port))
        return refusal(403, "origin not allowed");
    if (!listener_has_token(request, server->token))
        return refusal(401, "send Authorization: Bearer, with the token that bh mcp printed");
    if (!g_str_equal(request->path, "/mcp"))
        return refusal(404, "no such path; use /mcp");
    if (!request->upgrade && g_str_equal(request->method, "POST"))
        return post(server, request);
    if (!request->upgrade && g_str_equal(request->method, "DELETE"))
        return deliver(request, NULL);
    /* All that we send follows from a request, so there is no stream to GET. */
    return refusal(405, "use POST or DELETE");
}
