#include "mcp/serve_stdio.h"

#include "mcp/session.h"
#include "net/json_lines.h"
#include "os/fd.h"
#include "os/self.h"

/* After the end of stdin, running calls get this long, so that requests can be piped in. */
enum { GRACE_MS = 5000 };
/* A job that began this long before the end of stdin was not piped in: its client has left. */
enum { PIPED_US = G_USEC_PER_SEC };

static void send_line(const json_t *message, const json_t *cause G_GNUC_UNUSED,
                      void *data G_GNUC_UNUSED)
{
    json_lines_write(FD_STDOUT, message); /* a broken stdout shows in the next poll */
}

/* False at the end of stdin. */
static bool read_messages(LineReader *reader, McpSession *session)
{
    bool open = json_lines_fill(reader);
    for (;;) {
        json_auto_t *message = NULL;
        g_autoptr(GError) error = NULL;
        if (!json_lines_next(reader, &message, &error))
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
    g_autoptr(LineReader) reader = json_lines_new(fd_stdin(), LINES_MAX_REQUEST);
    int input = fd_stdin();
    Deadline grace = {0};
    for (;;) {
        int wait_ms = mcp_session_tick(session);
        if (input < 0 && (wait_ms < 0 || !deadline_left_ms(grace)))
            return;
        FdWatch fds[] = {{FD_STDOUT, FD_ABANDONED}, {mcp_session_fd(session)}, {input}};
        fd_poll(fds, G_N_ELEMENTS(fds), wait_ms);
        if (fds[0].ready)
            return;
        /* The daemon first: if it has gone, the next call must not be written to it. */
        if (fds[1].ready) {
            mcp_session_pump(session);
            self_trim_memory();
        }
        if (fds[2].ready && !read_messages(reader, session)) {
            input = -1;
            mcp_session_stop_jobs(session, PIPED_US);
            grace = deadline_in(GRACE_MS, NULL);
        }
    }
}
