#include "policy/url.h"

#include "base/text.h"
#include "os/inet.h"

enum { ANY_PORT = -1, HOST_MAX = 1024 };

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Of a URL, or of a rule, where a NULL scheme and ANY_PORT match all. */
typedef struct {
    const char *scheme;
    char *host; /* as the browser writes it, but with no final dot */
    int port;
    bool and_below; /* a cookie's domain, which stands for the hosts below it too */
} Origin;

static void origin_clear(Origin *origin)
{
    g_free(origin->host);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Origin, origin_clear)

static bool starts_with(const char *text, const char *start)
{
    return g_ascii_strncasecmp(text, start, strlen(start)) == 0;
}

static bool is_blank(const char *url)
{
    return !*url || (starts_with(url, "about:blank") && strchr("#?", url[strlen("about:blank")]));
}

static const char *web_scheme(const char *url)
{
    return starts_with(url, "http://") ? "http" : starts_with(url, "https://") ? "https" : NULL;
}

static char *canonical_ipv6(const char *bracketed)
{
    g_autofree char *inner = g_strndup(bracketed + 1, strlen(bracketed) - 2);
    struct in6_addr address;
    char text[INET6_ADDRSTRLEN];
    if (inet_pton(AF_INET6, inner, &address) != 1)
        return NULL;
    if (IN6_IS_ADDR_V4MAPPED(&address))
        return g_strdup(inet_ntop(AF_INET, &address.s6_addr[12], text, sizeof text));
    return g_strdup_printf("[%s]", inet_ntop(AF_INET6, &address, text, sizeof text));
}

static char *canonical_host(const char *raw)
{
    if (*raw == '[')
        return g_str_has_suffix(raw, "]") ? canonical_ipv6(raw) : NULL;
    g_autofree char *host = strlen(raw) < HOST_MAX ? g_hostname_to_ascii(raw) : NULL;
    if (!host)
        return NULL;
    if (g_str_has_suffix(host, "."))
        host[strlen(host) - 1] = '\0';
    if (!*host || *host == '.' || g_str_has_suffix(host, ".") || strstr(host, "..") ||
        host[strspn(host, LETTERS DIGITS "-._")])
        return NULL;

    /* The browser reads 2130706433, 0x7f.1 and 0177.0.0.1 as addresses too. */
    const char *dot = strrchr(host, '.'), *last = dot ? dot + 1 : host;
    bool numeric = !last[strspn(last, DIGITS)] || starts_with(last, "0x");
    if (numeric && inet_pton(AF_INET, host, &(struct in_addr){0}) != 1)
        return NULL;
    return g_ascii_strdown(host, -1);
}

/* Reads "host" or "host:port", which it may change, and leaves the port alone if there is none. */
static bool read_host_port(char *text, Origin *origin)
{
    char *colon = strchr(strchr(text, ']') ?: text, ':');
    if (colon) {
        *colon++ = '\0';
        guint64 port = 0;
        if (*colon && !g_ascii_string_to_unsigned(colon, 10, 0, G_MAXUINT16, &port, NULL))
            return false;
        origin->port = *colon ? (int)port : origin->port;
    }
    origin->host = canonical_host(text);
    return origin->host != NULL;
}

/* Sets the scheme and its port if `text` has one, and returns the authority. */
static char *read_scheme(const char *text, Origin *origin)
{
    origin->scheme = web_scheme(text);
    origin->port = !origin->scheme ? ANY_PORT : g_str_equal(origin->scheme, "http") ? 80 : 443;
    const char *start = origin->scheme ? strstr(text, "//") + 2 : text;
    return g_strndup(start, strcspn(start, "/?#"));
}

static bool read_origin(const char *url, Origin *origin)
{
    g_autofree char *authority = read_scheme(url, origin);
    char *at = strchr(authority, '@');
    return !strpbrk(authority, "\\ ") && read_host_port(at ? at + 1 : authority, origin);
}

/* A rule is "*", or [scheme://][*.]host[:port], where the port may be "*". */
static bool rule_matches(const char *text, const Origin *origin, bool *matches, GError **error)
{
    g_auto(Origin) rule = {0};
    g_autofree char *authority = read_scheme(text, &rule);
    if (g_str_has_suffix(authority, ":*")) {
        authority[strlen(authority) - 2] = '\0';
        rule.port = ANY_PORT;
    }
    bool any_host = g_str_equal(authority, "*"), below = g_str_has_prefix(authority, "*.");
    const char *path = strchr(text + (rule.scheme ? strlen(rule.scheme) + 3 : 0), '/');
    if ((path && path[1]) || (!any_host && !read_host_port(authority + (below ? 2 : 0), &rule))) {
        g_autofree char *quoted = text_quoted(text, 80);
        return error_set(error, E_BAD_ARG,
                         "%s in allowedOrigins or blockedOrigins is not an origin; write it like "
                         "https://example.com, example.com:8080 or *.example.com",
                         quoted);
    }
    g_autofree char *suffix = g_strconcat(".", rule.host, NULL);
    g_autofree char *domain = g_strconcat(".", origin->host, NULL);
    *matches =
        (!rule.scheme || !origin->scheme || g_str_equal(rule.scheme, origin->scheme)) &&
        (rule.port == ANY_PORT || origin->port == ANY_PORT || rule.port == origin->port) &&
        (any_host || (origin->and_below && g_str_has_suffix(suffix, domain)) ||
         (below ? g_str_has_suffix(origin->host, suffix) : g_str_equal(origin->host, rule.host)));
    return true;
}

static bool any_rule_matches(GStrv rules, const Origin *origin, bool *matches, GError **error)
{
    *matches = false;
    for (char **rule = rules; rule && *rule && !*matches; rule++)
        if (!rule_matches(*rule, origin, matches, error))
            return false;
    return true;
}

static bool check_origin(const Origin *origin, const Settings *settings, GError **error)
{
    bool blocked, allowed;
    if (!any_rule_matches(settings->blocked_origins, origin, &blocked, error) ||
        !any_rule_matches(settings->allowed_origins, origin, &allowed, error))
        return false;
    if (blocked || (settings->allowed_origins && !allowed))
        return error_set(error, E_POLICY_DENIED,
                         "%s://%s:%d is %s; stay on the permitted sites, or ask the user",
                         origin->scheme, origin->host, origin->port,
                         blocked ? "in blockedOrigins" : "not in allowedOrigins");
    return true;
}

bool url_is_web(const char *url)
{
    return is_blank(url) || web_scheme(url);
}

bool url_has_rules(const Settings *settings)
{
    return settings->allowed_origins || (settings->blocked_origins && *settings->blocked_origins);
}

bool url_check(const char *url, const Settings *settings, GError **error)
{
    if (is_blank(url))
        return true;
    if (!web_scheme(url))
        return error_set(error, E_POLICY_DENIED,
                         "only http, https and about:blank pages are allowed; use such a URL");
    g_auto(Origin) origin = {0};
    if (!read_origin(url, &origin))
        return error_set(error, E_BAD_ARG,
                         "the URL's host or port is not valid; write it like "
                         "https://example.com/path");
    return check_origin(&origin, settings, error);
}

/* "localhost:3000" has none, but "javascript:1" has. */
static bool has_scheme(const char *input)
{
    static const char *const schemes[] = {"about", "blob",       "chrome", "data", "file",
                                          "http",  "javascript", "https",  "tel",  NULL};
    size_t length = strspn(input, LETTERS DIGITS "+.-");
    if (!g_ascii_isalpha(*input) || input[length] != ':')
        return false;
    g_autofree char *word = g_ascii_strdown(input, (gssize)length);
    const char *rest = input + length + 1;
    size_t digits = strspn(rest, DIGITS);
    return g_strv_contains(schemes, word) || !digits || !strchr("/?#", rest[digits]);
}

static char *with_scheme(const char *input)
{
    g_auto(Origin) origin = {0};
    g_autofree char *authority = read_scheme(input, &origin);
    if (!read_host_port(authority, &origin))
        return NULL;
    const char *host = origin.host;
    bool local = g_str_equal(host, "localhost") || g_str_has_suffix(host, ".localhost") ||
                 *host == '[' || g_hostname_is_ip_address(host);
    if (!local && origin.port == ANY_PORT && !strchr(host, '.'))
        return NULL;
    bool plain = origin.port == ANY_PORT ? local : origin.port != 443;
    return g_strconcat(plain ? "http://" : "https://", input, NULL);
}

static bool has_control(const char *text)
{
    while (*text && !g_ascii_iscntrl(*text))
        text++;
    return *text;
}

char *url_admit(const char *input, const Settings *settings, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(input));
    g_autofree char *url = has_scheme(trimmed) ? g_strdup(trimmed) : with_scheme(trimmed);
    bool slashless =
        url && !web_scheme(url) && (starts_with(url, "http:") || starts_with(url, "https:"));
    if (!url || slashless || (url_is_web(url) && has_control(url))) {
        error_set(error, E_BAD_ARG, "that is not a URL; write it like https://example.com/path");
        return NULL;
    }
    return url_check(url, settings, error) ? g_steal_pointer(&url) : NULL;
}

char *url_bare(const char *url)
{
    GString *bare = g_string_new_len(url, (gssize)strcspn(url, "?#"));
    const char *slashes = strstr(bare->str, "://");
    if (slashes) {
        const char *start = slashes + 3;
        const char *at = g_strrstr_len(start, (gssize)strcspn(start, "/"), "@");
        if (at)
            g_string_erase(bare, start - bare->str, at + 1 - start);
    }
    return g_string_free(bare, FALSE);
}

char *url_origin(const char *url)
{
    if (!web_scheme(url))
        return NULL;
    char *origin = url_bare(url);
    char *authority = strstr(origin, "//") + 2;
    authority[strcspn(authority, "/")] = '\0';
    return origin;
}

char *url_site(const char *url)
{
    g_auto(Origin) origin = {0};
    if (!web_scheme(url) || !read_origin(url, &origin))
        return NULL;
    return origin.port == (g_str_equal(origin.scheme, "http") ? 80 : 443)
               ? g_strdup_printf("%s://%s", origin.scheme, origin.host)
               : g_strdup_printf("%s://%s:%d", origin.scheme, origin.host, origin.port);
}

bool url_matches_rule(const char *url, const char *rule, bool *matches)
{
    g_auto(Origin) origin = {0};
    *matches = false;
    return !web_scheme(url) || !read_origin(url, &origin) ||
           rule_matches(rule, &origin, matches, NULL);
}

bool url_allows_cookie_domain(const char *domain, const Settings *settings)
{
    if (!url_has_rules(settings))
        return true;
    g_auto(Origin) origin = {NULL, canonical_host(domain + (*domain == '.')), ANY_PORT};
    bool blocked, allowed;
    if (!origin.host || !any_rule_matches(settings->blocked_origins, &origin, &blocked, NULL))
        return false;
    origin.and_below = *domain == '.';
    return any_rule_matches(settings->allowed_origins, &origin, &allowed, NULL) && !blocked &&
           (allowed || !settings->allowed_origins);
}

bool url_is_listed(const char *url, GStrv rules)
{
    g_auto(Origin) origin = {0};
    bool listed;
    return web_scheme(url) && read_origin(url, &origin) &&
           any_rule_matches(rules, &origin, &listed, NULL) && listed;
}

char *url_place(const char *url)
{
    const char *host = strstr(url, "://");
    const char *path = host ? host + 3 + strcspn(host + 3, "/?#") : url;
    const char *route = strstr(path, "#/") ?: "";
    return g_strdup_printf("%.*s%.*s", (int)strcspn(path, "?#;"), path, (int)strcspn(route, "?"),
                           route);
}
