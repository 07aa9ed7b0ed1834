/* What comes over HTTP. A line of an input is {flags, answers} for a WebDriver server and its
 * browser, or {http} for a request to bh mcp --http.
 * Covers: src/browser/launch/webdriver.c src/browser/launch/remote.c src/mcp/http_routes.c */
#include "browser/launch/remote.h"
#include "browser/launch/webdriver.h"
#include "daemon/request.h"
#include "fuzz.h"
#include "mcp/http_routes.h"
#include "net/address.h"

#define TOKEN "0123456789abcdef0123456789abcdef"

static const char *server_url;
static json_t *answers; /* each {status, body}, used up in turn */

json_t *fetch_answer(const LinkRequest *, Deadline, GError **) IN_PLACE_OF(http_fetch);
json_t *fetch_answer(const LinkRequest *request, Deadline deadline G_GNUC_UNUSED, GError **error)
{
    g_assert_true(!request->headers || address_same_server(request->url, server_url));
    json_auto_t *answer = json_incref(json_array_get(answers, 0));
    json_array_remove(answers, 0);
    if (!answer) {
        error_set(error, E_NOT_CONNECTED, "nothing answers here");
        return NULL;
    }
    if (request->status)
        *request->status = json_get_int(answer, "status", 200);
    return json_incref(json_object_get(answer, "body")) ?: json_null();
}

bool start_session(const HttpSessionPlan *, const char *, json_t *, Peer)
    IN_PLACE_OF(http_sessions_start);
bool start_session(const HttpSessionPlan *plan G_GNUC_UNUSED, const char *id G_GNUC_UNUSED,
                   json_t *message, Peer peer)
{
    json_decref(message);
    return peer;
}

bool deliver_to_session(const char *, json_t *, Peer) IN_PLACE_OF(http_sessions_deliver);
bool deliver_to_session(const char *id, json_t *message, Peer peer G_GNUC_UNUSED)
{
    json_decref(message);
    return g_str_equal(id, "live");
}

/* No server talks us out of TLS, or into a socket on this machine when it is on another. */
static void check_socket(const char *socket)
{
    g_autoptr(GUri) server = g_uri_parse(server_url, G_URI_FLAGS_ENCODED, NULL);
    if (!server || !g_uri_get_host(server) || address_is_loopback(server_url))
        return;
    g_assert_false(address_is_loopback(socket));
    if (g_str_equal(g_uri_get_scheme(server), "https"))
        g_assert_true(g_str_has_prefix(socket, "wss:"));
}

static void check_webdriver(json_t *given)
{
    json_auto_t *request = json_pack("{s:O}", "settings", given);
    g_autoptr(Settings) settings = request_settings(request, fuzz_dir(), NULL);
    if (!settings || !settings->webdriver)
        return;
    server_url = settings->webdriver;
    answers = json_object_get(given, "answers");
    Deadline deadline = deadline_in(60000, NULL);
    GError *error = NULL;
    json_auto_t *status = webdriver_status(settings, deadline, &error);
    fuzz_outcome(status, &error);
    json_auto_t *session = webdriver_new_session(settings, deadline, &error);
    if (!fuzz_outcome(session, &error))
        return;
    g_autofree char *socket = webdriver_socket(settings, session, deadline, &error);
    if (fuzz_outcome(socket, &error))
        check_socket(socket);
    fuzz_outcome(webdriver_delete_session(settings, session, deadline, &error), &error);
}

/* In `authorization`, $ stands for the token. */
static void check_request(const json_t *given)
{
    static const McpServer server = {.token = TOKEN, .port = 3088};
    g_autoptr(GString) authorization = g_string_new(json_get_text(given, "authorization"));
    g_string_replace(authorization, "$", TOKEN, 1);
    g_autofree char *body = g_strdup(json_get_string(given, "body"))
                                ?: json_to_text(json_object_get(given, "body") ?: json_null());
    HttpRequest request = {.method = json_get_text(given, "method"),
                           .path = json_get_text(given, "path"),
                           .host = json_get_text(given, "host"),
                           .origin = json_get_text(given, "origin"),
                           .authorization = authorization->str,
                           .content_type = json_get_text(given, "type"),
                           .accept = json_get_text(given, "accept"),
                           .mcp_session = json_get_text(given, "session"),
                           .mcp_version = json_get_text(given, "version"),
                           .body = body,
                           .size = strlen(body),
                           .peer = json_get_int(given, "peer", 0)};
    HttpResponse response = http_routes_respond(&server, &request);
    g_free(response.body);
    if (response.status)
        return;
    g_assert_true(g_str_has_suffix(request.authorization, TOKEN));
    g_assert_true(g_str_has_suffix(request.host, ":3088"));
    g_assert_true(!*request.origin || g_str_has_suffix(request.origin, ":3088"));
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    json_auto_t *lines = fuzz_json_lines(text);
    size_t i;
    json_t *line;
    json_array_foreach (lines, i, line) {
        if (json_object_get(line, "http"))
            check_request(json_object_get(line, "http"));
        else
            check_webdriver(line);
    }
}
