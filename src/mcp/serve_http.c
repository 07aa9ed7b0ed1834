#include "mcp/serve_http.h"

#include <stdatomic.h>
#include <unistd.h>

#include "base/process.h"
#include "base/settings.h"
#include "mcp/http_sessions.h"
#include "mcp/results.h"
#include "net/lines.h"
#include "panel/pairing.h"

enum { RPC_PARSE_ERROR = -32700, RPC_INVALID_REQUEST = -32600, TOKEN_CHARS_MIN = 32 };

static struct {
    HttpSessionPlan plan;
    const char *token;
    atomic_int port;
} server;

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
static bool is_own_origin(const char *origin)
{
    return !*origin || (g_str_has_prefix(origin, "http://") &&
                        listener_is_host(origin + strlen("http://"), server.port));
}

static size_t room(const HttpRequest *request)
{
    return listener_has_token(request, server.token) ? LINES_MAX_REQUEST : 0;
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

static HttpResponse post(const HttpRequest *request)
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
    if (*request->mcp_session || !json_member_is(message, "method", "initialize") ||
        !json_object_get(message, "id"))
        return deliver(request, g_steal_pointer(&message));
    return http_sessions_start(&server.plan, g_steal_pointer(&message), request->peer)
               ? (HttpResponse){0}
               : refusal(503, "E_LIMIT: 256 sessions are open; end one with DELETE");
}

static HttpResponse respond(const HttpRequest *request)
{
    if (!listener_is_host(request->host, server.port))
        return refusal(403, "host not allowed");
    if (!is_own_origin(request->origin))
        return refusal(403, "origin not allowed");
    if (!listener_has_token(request, server.token))
        return refusal(401, "send Authorization: Bearer, with the token that bh mcp printed");
    if (!g_str_equal(request->path, "/mcp"))
        return refusal(404, "no such path; use /mcp");
    if (*request->mcp_version && !mcp_speaks(request->mcp_version))
        return refusal(400, "unknown MCP-Protocol-Version; send the one that initialize gave");
    if (!request->upgrade && g_str_equal(request->method, "POST"))
        return post(request);
    if (!request->upgrade && g_str_equal(request->method, "DELETE"))
        return deliver(request, NULL);
    /* All that we send follows from a request, so there is no stream to GET. */
    return refusal(405, "use POST or DELETE");
}

static bool check_token(const char *token, GError **error)
{
    static const char allowed[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-._~+/=";
    return (strlen(token) >= TOKEN_CHARS_MIN && !token[strspn(token, allowed)]) ||
           error_set(
               error, E_BAD_ARG,
               "BH_MCP_TOKEN is not valid; make it %d or more letters and digits, or unset it",
               TOKEN_CHARS_MIN);
}

bool mcp_serve_http(json_t *source, const char *lane, int port, const char *token, GError **error)
{
    static char random[TOKEN_CHARS + 1];
    pairing_random(random);
    server.token = token ?: random;
    g_autoptr(Settings) settings = settings_resolve(source, error);
    if (!settings || !check_token(server.token, error))
        return false;
    server.plan = (HttpSessionPlan){source, lane, settings->session_idle_ms};

    AUTO_FD int signals = process_watch_signals();
    server.port = listener_start(port, (ListenerHooks){respond, .room = room}, NULL);
    if (!server.port)
        return error_set(error, E_IO,
                         "cannot listen on 127.0.0.1:%d; give --http a free port, or 0 for any",
                         port);
    json_auto_t *ready =
        json_pack("{s:o,s:s}", "url", json_sprintf("http://127.0.0.1:%d/mcp", server.port), "token",
                  server.token);
    lines_write(STDOUT_FILENO, ready);
    while (!process_read_stop(signals))
        continue;
    http_sessions_end_all();
    listener_stop();
    return true;
}
