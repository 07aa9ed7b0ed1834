#include "net/http.h"

#include "net/link.h"

static void keep_body(char *text, size_t size G_GNUC_UNUSED, void *body)
{
    *(char **)body = text;
}

char *http_get(const char *url, Deadline deadline, GError **error)
{
    g_autofree char *body = NULL;
    Link *link = link_open(url, LINK_GET, (LinkSink){keep_body, NULL, &body}, deadline, error);
    if (!link)
        return NULL;
    link_close(link);
    return g_steal_pointer(&body);
}
