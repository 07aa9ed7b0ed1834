/* The transports over a socket: a browser's own WebSocket, or the local one that lends its pipe. */
#include "cdp/transport.h"

#include "net/json_lines.h"
#include "net/local_link.h"
#include "os/fd.h"
#include "os/local_socket.h"

static void send_text(void *link, const char *text, size_t size)
{
    link_send(*(Link **)link, text, size);
}

static void close_link(void *link)
{
    g_clear_pointer((Link **)link, link_close);
    g_free(link);
}

static void on_message(char *text, size_t size, void *cdp)
{
    cdp_received(cdp, text, size);
}

static void on_too_large(const char *start, size_t size, void *cdp)
{
    cdp_too_large(cdp, start, size);
}

static void on_closed(void *cdp)
{
    cdp_closed(cdp);
}

Cdp *cdp_connect(const LinkRequest *request, Deadline deadline, GError **error)
{
    Link **link = g_new0(Link *, 1);
    g_autoptr(Cdp) cdp = cdp_new((CdpTransport){send_text, close_link, link}, error);
    if (!cdp)
        return NULL;
    *link =
        link_open(request, (LinkSink){on_message, on_closed, cdp, on_too_large}, deadline, error);
    return *link ? g_steal_pointer(&cdp) : NULL;
}

static void send_local(void *link, const char *text, size_t size)
{
    local_link_send(*(LocalLink **)link, text, size);
}

static void close_local(void *link)
{
    g_clear_pointer((LocalLink **)link, local_link_close);
    g_free(link);
}

/* The session that the lender gives us. */
static char *read_greeting(int fd, Deadline deadline, GError **error)
{
    g_autoptr(LineReader) reader = json_lines_new(fd, LINES_MAX_REQUEST);
    json_auto_t *greeting = json_lines_read(reader, deadline, NULL);
    char *session = g_strdup(json_get_filled(greeting, "sessionId"));
    if (!session && deadline_check(deadline, "the browser", error))
        error_set(error, E_NOT_CONNECTED, "it closed the connection");
    return session;
}

Cdp *cdp_borrow(const char *path, Deadline deadline, GError **error)
{
    AUTO_FD int fd = local_socket_connect(path);
    if (fd < 0) {
        error_set(error, E_NOT_CONNECTED, "it did not answer, or refused the connection");
        return NULL;
    }
    g_autofree char *session = read_greeting(fd, deadline, error);
    if (!session)
        return NULL;
    LocalLink **link = g_new0(LocalLink *, 1);
    g_autoptr(Cdp) cdp = cdp_new((CdpTransport){send_local, close_local, link, session}, error);
    if (!cdp)
        return NULL;
    *link = local_link_new(g_steal_fd(&fd), (LinkSink){on_message, on_closed, cdp, on_too_large},
                           error);
    return *link ? g_steal_pointer(&cdp) : NULL;
}
