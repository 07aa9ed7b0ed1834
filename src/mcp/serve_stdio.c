#include "mcp/serve_stdio.h"

#include <poll.h>
#include <unistd.h>

#include "base/process.h"
#include "mcp/session.h"
#include "net/json_lines.h"

/* After the end of stdin, running calls get this long, so that requests can be piped in. */
enum { GRACE_MS = 5000 };

static void send_line(const json_t *message, const json_t *cause G_GNUC_UNUSED,
                      void *data G_GNUC_UNUSED)
{
    lines_write(STDOUT_FILENO, message); /* a broken stdout shows in the next poll */
}

/* False at the end of stdin. */
static bool read_messages(LineReader *reader, McpSession *session)
{
    bool open = lines_fill(reader);
    for (;;) {
        json_auto_t *message = NULL;
        g_autoptr(GError) error = NULL;
        if (!lines_next(reader, &message, &error))
            return open;
        if (message)
            mcp_session_receive(session, message);
        else
            mcp_session_reject(session, error);
    }
}

void mcp_serve_stdio(json_t *source, const char *lane)
{
    g_autoptr(McpSession) session = mcp_session_new(source, lane, send_line, NULL);
    g_autoptr(LineReader) reader = lines_new(STDIN_FILENO, LINES_MAX_REQUEST);
    int input = STDIN_FILENO;
    Deadline grace = {0};
    for (;;) {
        int wait_ms = mcp_session_tick(session);
        if (input < 0 && (wait_ms < 0 || !deadline_left_ms(grace)))
            return;
        struct pollfd fds[] = {
            {STDOUT_FILENO, 0}, {mcp_session_fd(session), POLLIN}, {input, POLLIN}};
        poll(fds, G_N_ELEMENTS(fds), wait_ms);
        if (fds[0].revents)
            return;
        /* The daemon first: if it has gone, the next call must not be written to it. */
        if (fds[1].revents) {
            mcp_session_pump(session);
            process_trim_memory();
        }
        if (fds[2].revents && !read_messages(reader, session)) {
            input = -1;
            grace = deadline_in(GRACE_MS, NULL);
        }
    }
}
