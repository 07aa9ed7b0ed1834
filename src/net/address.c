#include "net/address.h"

#include <netdb.h>
#include <nss.h>
#include <pthread.h>

/* A static glibc would try to load whatever modules nsswitch.conf names. */
static void use_builtin_lookup(void)
{
    __nss_configure_lookup("hosts", "files dns");
}

static GStrv look_up(const char *host)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, use_builtin_lookup);

    struct addrinfo *found = NULL;
    if (getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found) != 0)
        return NULL;
    GPtrArray *ips = g_ptr_array_new();
    for (struct addrinfo *each = found; each; each = each->ai_next) {
        char ip[NI_MAXHOST];
        if (getnameinfo(each->ai_addr, each->ai_addrlen, ip, sizeof ip, NULL, 0, NI_NUMERICHOST) ==
            0)
            g_ptr_array_insert(ips, each->ai_family == AF_INET ? 0 : -1, g_strdup(ip));
    }
    freeaddrinfo(found);
    if (!ips->len)
        return (GStrv)g_ptr_array_free(ips, TRUE);
    g_ptr_array_add(ips, NULL);
    return (GStrv)g_ptr_array_free(ips, FALSE);
}

Address *address_resolve(const char *url, const char *scheme, GError **error)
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
    GStrv ips = look_up(host);
    if (!ips) {
        error_set(error, E_NOT_CONNECTED, "its host name was not found");
        return NULL;
    }

    int port = g_uri_get_port(uri);
    GString *authority = g_string_new(NULL);
    g_string_printf(authority, strchr(host, ':') ? "[%s]" : "%s", host);
    if (port >= 0)
        g_string_append_printf(authority, ":%d", port);
    const char *path = g_uri_get_path(uri);
    Address *address = g_new(Address, 1);
    *address = (Address){
        .tls = tls,
        .port = port >= 0 ? port
                : tls     ? 443
                          : 80,
        .authority = g_string_free(authority, FALSE),
        .path = g_strjoin("?", *path ? path : "/", g_uri_get_query(uri), NULL),
        .ips = ips,
    };
    return address;
}

void address_free(Address *address)
{
    g_free(address->authority);
    g_free(address->path);
    g_strfreev(address->ips);
    g_free(address);
}
