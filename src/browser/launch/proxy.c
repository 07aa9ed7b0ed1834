#include "browser/launch/proxy.h"

enum { MOST_REMEMBERED = 1000 };

/* Used only by the event worker. */
struct Proxy {
    GUri *uri;
    GHashTable *answered; /* ids of the requests that were given the password */
};

static GUri *parse(const char *setting)
{
    g_autofree char *url = g_strconcat(strstr(setting, "://") ? "" : "http://", setting, NULL);
    return g_uri_parse(url, G_URI_FLAGS_HAS_PASSWORD, NULL);
}

char *proxy_server(const char *setting, GError **error)
{
    static const char *const schemes[] = {"http", "https", "socks4", "socks5", NULL};
    g_autoptr(GUri) uri = parse(setting);
    if (!uri || !g_strv_contains(schemes, g_uri_get_scheme(uri)) || !*g_uri_get_host(uri) ||
        strlen(g_uri_get_path(uri)) > 1 || g_uri_get_query(uri) || g_uri_get_fragment(uri))
        error_set(error, E_BAD_ARG,
                  "proxy is not valid; write http://user:password@host:port, with special "
                  "characters percent-encoded");
    else if (g_uri_get_user(uri) && g_str_has_prefix(g_uri_get_scheme(uri), "socks"))
        error_set(error, E_BAD_ARG, "Chromium cannot log in to a SOCKS proxy; use an HTTP one");
    else
        return g_uri_join(G_URI_FLAGS_NONE, g_uri_get_scheme(uri), NULL, g_uri_get_host(uri),
                          g_uri_get_port(uri), "", NULL, NULL);
    return NULL;
}

static json_t *answer_to(Proxy *proxy, const json_t *params)
{
    if (!json_member_is(json_object_get(params, "authChallenge"), "source", "Proxy"))
        return json_pack("{s:s}", "response", "Default");
    if (g_hash_table_size(proxy->answered) >= MOST_REMEMBERED)
        g_hash_table_remove_all(proxy->answered);
    /* Asked twice, the password is wrong, and would be asked for without end. */
    if (!g_hash_table_add(proxy->answered, g_strdup(json_get_text(params, "requestId"))))
        return json_pack("{s:s}", "response", "CancelAuth");
    return json_pack("{s:s,s:o,s:o}", "response", "ProvideCredentials", "username",
                     json_text(g_uri_get_user(proxy->uri)), "password",
                     json_text(g_uri_get_password(proxy->uri) ?: ""));
}

static void on_event(CdpSession session, const char *method, json_t *params, void *data)
{
    const char *id = json_get_text(params, "requestId");
    if (g_str_equal(method, "Fetch.requestPaused"))
        cdp_send(session, "Fetch.continueRequest", json_pack("{s:s}", "requestId", id));
    else if (g_str_equal(method, "Fetch.authRequired"))
        cdp_send(session, "Fetch.continueWithAuth",
                 json_pack("{s:s,s:o}", "requestId", id, "authChallengeResponse",
                           answer_to(data, params)));
}

Proxy *proxy_answer(Cdp *cdp, const char *setting, Deadline deadline)
{
    g_autoptr(GUri) uri = setting ? parse(setting) : NULL;
    if (!uri || !g_uri_get_user(uri))
        return NULL;
    /* A session of its own, as guard.c turns Fetch on and off in the browser's first one. */
    json_auto_t *attached =
        cdp_call(cdp_session(cdp, NULL), "Target.attachToBrowserTarget", NULL, deadline, NULL);
    if (!attached)
        return NULL;
    Proxy *proxy = g_new(Proxy, 1);
    *proxy = (Proxy){g_steal_pointer(&uri),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    CdpSession session = cdp_session(cdp, json_get_text(attached, "sessionId"));
    cdp_listen(session, on_event, proxy);
    (void)cdp_do(session, "Fetch.enable", json_pack("{s:b}", "handleAuthRequests", true), deadline,
                 NULL);
    return proxy;
}

void proxy_free(Proxy *proxy)
{
    g_uri_unref(proxy->uri);
    g_hash_table_unref(proxy->answered);
    g_free(proxy);
}
