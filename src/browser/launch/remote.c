#include "browser/launch/remote.h"

#include "net/address.h"
#include "net/http.h"
#include "policy/redact.h"
#include "policy/scrub.h"

/* A shorter word would be taken out of pages too. */
enum { TOKEN_CHARS_MIN = 8 };

/* A server may repeat a token in its words. One that is not named like a token has a digit. */
static void hide_token(const char *name, const char *value)
{
    const char *word = strrchr(value, ' ') ? strrchr(value, ' ') + 1 : value;
    if (strlen(word) >= TOKEN_CHARS_MIN && g_utf8_validate(word, -1, NULL) &&
        (redact_is_secret_item(name, value) || strpbrk(word, G_CSET_DIGITS)))
        scrub_add(word);
}

static void hide_tokens(const Settings *settings)
{
    for (char **header = settings->headers; header && *header; header++) {
        g_auto(GStrv) parts = g_strsplit(*header, ":", 2);
        hide_token(parts[0], g_strstrip(parts[1]));
    }
    g_autoptr(GUri) uri = g_uri_parse(settings_endpoint(settings), G_URI_FLAGS_HAS_PASSWORD, NULL);
    if (uri && g_uri_get_password(uri))
        hide_token("password", g_uri_get_password(uri));
}

LinkRequest remote_link(const Settings *settings, const char *url, const char *method)
{
    bool named =
        settings_endpoint(settings) && address_same_server(settings_endpoint(settings), url);
    if (named)
        hide_tokens(settings);
    return (LinkRequest){url, named ? settings->headers : NULL, settings->ca_file, method};
}

bool remote_is_socket(const char *url)
{
    return g_str_has_prefix(url, "ws://") || g_str_has_prefix(url, "wss://");
}

/* A browser behind a proxy does not know of it. It names its own loopback address, or the proxy's
 * without the TLS, the login and the start of the path; and it must not talk us out of TLS. */
char *remote_socket(const char *base, const char *named)
{
    if (!remote_is_socket(named))
        return NULL;
    bool secure = g_ascii_strncasecmp(base, "https:", strlen("https:")) == 0;
    g_autofree char *socket =
        secure ? g_strconcat("wss", strchr(named, ':'), NULL) : g_strdup(named);
    const char *authority = strstr(named, "//") + 2, *path = authority + strcspn(authority, "/?#");
    bool hidden = address_is_loopback(named) && (secure || !address_is_loopback(base));
    if (!hidden && !address_same_server(base, socket))
        return g_steal_pointer(&socket);
    if (g_str_has_prefix(path, "/devtools/"))
        return address_under(base, "ws", path);
    /* Any other path is the server's own, and whole. */
    g_autofree char *root = g_strdup(base);
    char *cut = strstr(root, "//") ? strstr(root, "//") + 2 : root;
    cut += strcspn(cut, "/?#");
    const char *query = cut + strcspn(cut, "?#");
    memmove(cut, query, strlen(query) + 1);
    return address_under(root, "ws", path);
}

json_t *remote_version(const Settings *settings, const char *base, Deadline deadline,
                       GError **error)
{
    g_autofree char *url = address_under(base, "http", "/json/version");
    LinkRequest request = remote_link(settings, url, "GET");
    json_auto_t *version = http_fetch(&request, deadline, error);
    if (!version)
        return NULL;
    g_autofree char *socket = remote_socket(base, json_get_text(version, "webSocketDebuggerUrl"));
    if (!socket) {
        error_set(error, E_NOT_CONNECTED, "what answered is not a browser's DevTools endpoint");
        return NULL;
    }
    return json_pack("{s:s,s:s}", "socket", socket, "product", json_get_text(version, "Browser"));
}
