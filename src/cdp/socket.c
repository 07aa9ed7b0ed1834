/* The transport to a browser's own DevTools socket. */
#include "cdp/transport.h"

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
