#include "mcp/serve_http.h"

#include "base/settings.h"
#include "mcp/http_routes.h"
#include "net/json_lines.h"
#include "os/fd.h"
#include "os/stop_request.h"
#include "pairing/pairing.h"

enum { TOKEN_CHARS_MIN = 32 };

static McpServer server;

static size_t room(const HttpRequest *request)
{
    return listener_has_token(request, server.token) ? LINES_MAX_REQUEST : 0;
}

static HttpResponse respond(const HttpRequest *request)
{
    return http_routes_respond(&server, request);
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

    int stop_requests = stop_request_watch();
    server.port = listener_start(
        port, (ListenerHooks){respond, .room = room, .request_closed = http_sessions_note_closed},
        NULL);
    if (!server.port)
        return error_set(error, E_IO,
                         "cannot listen on 127.0.0.1:%d; give --http a free port, or 0 for any",
                         port);
    json_auto_t *ready =
        json_pack("{s:o,s:s}", "url", json_format("http://127.0.0.1:%d/mcp", server.port), "token",
                  server.token);
    json_lines_write(FD_STDOUT, ready);
    while (!fd_wait(stop_requests, -1) || !stop_request_read(stop_requests))
        continue;
    http_sessions_end_all();
    listener_stop();
    return true;
}
