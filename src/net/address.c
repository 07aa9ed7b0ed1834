#include "net/address.h"

#include "net/lookup.h"
#include "os/inet.h"

static bool has_tls(GUri *uri)
{
    return g_str_equal(g_uri_get_scheme(uri), "https") || g_str_equal(g_uri_get_scheme(uri), "wss");
}

static int port_of(GUri *uri)
{
    return g_uri_get_port(uri) >= 0 ? g_uri_get_port(uri) : has_tls(uri) ? 443 : 80;
}

static char *login_of(GUri *uri)
{
    g_autofree char *plain = g_uri_unescape_string(g_uri_get_userinfo(uri), NULL);
    if (!plain)
        return NULL;
    g_autofree char *pair = g_strconcat(plain, strchr(plain, ':') ? "" : ":", NULL);
    g_autofree char *encoded = g_base64_encode((guchar *)pair, strlen(pair));
    return g_strconcat("Authorization: Basic ", encoded, NULL);
}

static GUri *parse(const char *url)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    return uri && g_uri_get_host(uri) ? g_steal_pointer(&uri) : NULL;
}

/* In any spelling that a lookup takes, such as 127.1. */
static bool read_ipv4(const char *host, struct in_addr *address)
{
    address->s_addr = inet_addr(host);
    return *host && address->s_addr != INADDR_NONE;
}

bool address_is_loopback(const char *url)
{
    g_autoptr(GUri) uri = parse(url);
    const char *host = uri ? g_uri_get_host(uri) : "";
    struct in_addr v4;
    struct in6_addr v6;
    if (read_ipv4(host, &v4))
        return !v4.s_addr || ntohl(v4.s_addr) >> 24 == 127;
    if (inet_pton(AF_INET6, host, &v6) == 1)
        return IN6_IS_ADDR_LOOPBACK(&v6) || IN6_IS_ADDR_UNSPECIFIED(&v6);
    return g_ascii_strcasecmp(host, "localhost") == 0;
}

bool address_same_server(const char *url, const char *other)
{
    g_autoptr(GUri) a = parse(url), b = parse(other);
    return a && b && has_tls(a) == has_tls(b) && port_of(a) == port_of(b) &&
           g_ascii_strcasecmp(g_uri_get_host(a), g_uri_get_host(b)) == 0;
}

char *address_under(const char *base, const char *scheme, const char *path)
{
    g_autoptr(GUri) uri = parse(base);
    if (!uri)
        return g_strdup(base); /* address_resolve will say what is wrong with it */
    const char *start = strchr(base, ':'), *query = strchr(path, '?') ? NULL : g_uri_get_query(uri);
    int length = (int)strcspn(start, "?#");
    while (start[length - 1] == '/')
        length--;
    return g_strdup_printf("%s%s%.*s%s%s%s", scheme, has_tls(uri) ? "s" : "", length, start, path,
                           query ? "?" : "", query ?: "");
}

Address *address_resolve(const char *url, const char *scheme, Deadline deadline, GError **error)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    const char *host = uri ? g_uri_get_host(uri) : NULL;
    g_autofree char *secure = g_strconcat(scheme, "s", NULL);
    bool tls = uri && g_str_equal(g_uri_get_scheme(uri), secure);
    if (!host || !*host || strpbrk(url, " \t\r\n") ||
        !(tls || g_str_equal(g_uri_get_scheme(uri), scheme))) {
        error_set(error, E_BAD_ARG, "it is not a valid %s or %s URL", scheme, secure);
        return NULL;
    }
    GStrv ips = lookup_host(host, deadline, error);
    if (!ips)
        return NULL;

    int port = g_uri_get_port(uri);
    GString *authority = g_string_new(NULL);
    g_string_printf(authority, strchr(host, ':') ? "[%s]" : "%s", host);
    if (port >= 0)
        g_string_append_printf(authority, ":%d", port);
    const char *path = g_uri_get_path(uri);
    Address *address = g_new(Address, 1);
    *address = (Address){
        .tls = tls,
        .port = port_of(uri),
        .authority = g_string_free(authority, FALSE),
        .path = g_strjoin("?", *path ? path : "/", g_uri_get_query(uri), NULL),
        .login = login_of(uri),
        .ips = ips,
    };
    return address;
}

void address_free(Address *address)
{
    g_free(address->authority);
    g_free(address->path);
    g_free(address->login);
    g_strfreev(address->ips);
    g_free(address);
}
