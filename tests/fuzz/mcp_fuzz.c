/* An MCP session. Each line of an input is from the client; or, as {daemon: ...}, from the daemon.
 * Covers: src/mcp/session.c src/mcp/results.c src/dispatch/schema.c */
#include <fcntl.h>
#include <unistd.h>

#include "daemon/client.h"
#include "fuzz.h"
#include "mcp/session.h"
#include "os/fd.h"

static int from_daemon[2] = {-1, -1};
static size_t responses;

static void end_daemon(void)
{
    fd_close(&from_daemon[0]);
    fd_close(&from_daemon[1]);
}

Client *connect_by_pipe(const char *, GError **) IN_PLACE_OF(client_connect);
Client *connect_by_pipe(const char *state_dir G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    end_daemon();
    g_assert_no_errno(pipe(from_daemon));
    Client *client = g_new(Client, 1);
    *client =
        (Client){open("/dev/null", O_WRONLY), json_lines_new(from_daemon[0], LINES_MAX_REQUEST)};
    return client;
}

static void check_message(const json_t *message)
{
    g_assert_true(json_member_is(message, "jsonrpc", "2.0"));
    bool result = json_object_get(message, "result"), error = json_object_get(message, "error");
    g_assert_cmpint(result + error + (json_get_string(message, "method") != NULL), ==, 1);
    responses += result || error;
}

static void take_message(const json_t *message, const json_t *cause G_GNUC_UNUSED,
                         void *data G_GNUC_UNUSED)
{
    fuzz_check_json(message);
    for (size_t i = 0; i < json_array_size(message); i++)
        check_message(json_array_get(message, i));
    if (!json_is_array(message))
        check_message(message);
}

static void tell_as_daemon(McpSession *session, const json_t *message)
{
    if (mcp_session_fd(session) < 0)
        return;
    if (json_is_object(message))
        json_lines_write(from_daemon[1], message);
    else
        fd_close(&from_daemon[1]);
    mcp_session_pump(session);
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    json_auto_t *lines = fuzz_json_lines(text);
    json_auto_t *source = json_pack("{s:{s:s}}", "flags", "stateDir", fuzz_dir());
    McpSession *session = mcp_session_new(source, NULL, take_message, NULL);
    size_t i, messages = responses = 0;
    json_t *line;
    json_array_foreach (lines, i, line) {
        if (json_object_get(line, "daemon")) {
            tell_as_daemon(session, json_object_get(line, "daemon"));
        } else {
            messages += MAX(json_array_size(line), 1);
            mcp_session_receive(session, line);
        }
        mcp_session_tick(session);
    }
    fd_close(&from_daemon[1]);
    mcp_session_free(session);
    end_daemon();
    g_assert_cmpuint(responses, <=, messages);
}
