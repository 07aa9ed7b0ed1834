#include "net/http.h"

static void keep_body(char *text, size_t size G_GNUC_UNUSED, void *body)
{
    *(char **)body = text;
}

json_t *http_fetch(const LinkRequest *request, Deadline deadline, GError **error)
{
    g_autofree char *body = NULL;
    Link *link = link_open(request, (LinkSink){keep_body, NULL, &body}, deadline, error);
    if (!link)
        return NULL;
    link_close(link);
    return json_parse_repaired(body, strlen(body), NULL) ?: json_null();
}
