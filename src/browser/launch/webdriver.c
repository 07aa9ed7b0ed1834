#include "browser/launch/webdriver.h"

#include "base/text.h"
#include "browser/launch/remote.h"
#include "net/address.h"
#include "net/http.h"
#include "policy/redact.h"

enum { WORDS_SHOWN_MAX = 300, DEBUGGER_TIMEOUT_MS = 8000 };

/* The answer's `value`, or JSON null. A status other than 200 fails only if `status` is NULL. */
static json_t *ask(const Settings *settings, const char *method, const char *path,
                   const json_t *body, int *status, Deadline deadline, GError **error)
{
    g_autofree char *url = address_under(settings->webdriver, "http", path);
    g_autofree char *text = body ? json_to_text(body) : NULL;
    LinkRequest request = remote_link(settings, url, method);
    request.body = text;
    request.status = status;
    json_auto_t *answer = http_fetch(&request, deadline, error);
    return answer ? json_incref(json_object_get(answer, "value")) ?: json_null() : NULL;
}

/* `cause` is that of ask, if it failed. */
static bool word_failure(const char *what, const GError *cause, int status, const json_t *value,
                         GError **error)
{
    if (cause && error_code(cause) != E_NOT_CONNECTED && error_code(cause) != E_BAD_ARG)
        return error_pass(error, g_error_copy(cause));
    if (cause)
        return error_set(
            error, E_NO_BROWSER,
            "the WebDriver server %s: %s; check the webdriver setting with `bh doctor`", what,
            cause->message);
    if (!json_get_string(value, "error"))
        return error_set(error, E_NO_BROWSER,
                         "the WebDriver server %s: it answered with HTTP status %d and no session; "
                         "check the %s setting",
                         what, status, status == 401 || status == 403 ? "headers" : "webdriver");
    g_autofree char *redacted = redact_text(json_get_text(value, "message"));
    g_autofree char *words = text_collapse(redacted);
    g_autofree char *quoted = text_quoted(words, WORDS_SHOWN_MAX);
    return error_set(error, E_NO_BROWSER,
                     "the WebDriver server %s: it says %s; check the server, and the capabilities "
                     "and headless settings",
                     what, quoted);
}

json_t *webdriver_status(const Settings *settings, Deadline deadline, GError **error)
{
    json_auto_t *value = ask(settings, "GET", "/status", NULL, NULL, deadline, error);
    if (json_is_boolean(json_object_get(value, "ready")))
        return json_pack("{s:s}", "product",
                         json_get_bool(value, "ready", false) ? "WebDriver" : "WebDriver (busy)");
    if (value)
        error_set(error, E_NOT_CONNECTED, "what answered is not a WebDriver server");
    return NULL;
}

/* The member `key` of `object`, which becomes `empty` (taken) unless it has that type. */
static json_t *ensure(json_t *object, const char *key, json_t *empty)
{
    json_auto_t *taken = empty;
    json_t *member = json_object_get(object, key);
    if (!member || json_typeof(member) != json_typeof(taken))
        json_object_set(object, key, member = taken);
    return member;
}

static json_t *wanted_capabilities(const Settings *settings)
{
    json_t *wanted = json_loads(settings->capabilities ?: "{}", 0, NULL);
    ensure(wanted, "browserName", json_string("chrome"));
    if (settings->headless) {
        bool edge = json_member_is(wanted, "browserName", "MicrosoftEdge");
        json_t *options =
            ensure(wanted, edge ? "ms:edgeOptions" : "goog:chromeOptions", json_object());
        json_array_append_new(ensure(options, "args", json_array()), json_string("--headless"));
    }
    return json_pack("{s:{s:o}}", "capabilities", "alwaysMatch", wanted);
}

static char *session_path(const char *id, const char *rest)
{
    g_autofree char *escaped = g_uri_escape_string(id, NULL, FALSE);
    return g_strconcat("/session/", escaped, rest, NULL);
}

json_t *webdriver_new_session(const Settings *settings, Deadline deadline, GError **error)
{
    json_auto_t *body = wanted_capabilities(settings);
    g_autoptr(GError) cause = NULL;
    int status = 0;
    json_auto_t *value = ask(settings, "POST", "/session", body, &status, deadline, &cause);
    if (status != 200 || !*json_get_text(value, "sessionId")) {
        word_failure("gave no browser", cause, status, value, error);
        return NULL;
    }
    const json_t *given = json_object_get(value, "capabilities");
    const json_t *options =
        json_object_get(given, "goog:chromeOptions") ?: json_object_get(given, "ms:edgeOptions");
    /* A Grid that passes no CDP still tells of a debugger, which is on some node. */
    bool direct = json_get_bool(given, "se:cdpEnabled", true);
    return json_pack("{s:s,s:s*,s:s*}", "id", json_get_text(value, "sessionId"), "socket",
                     json_get_string(given, "se:cdp"), "debugger",
                     direct ? json_get_string(options, "debuggerAddress") : NULL);
}

/* The driver's "localhost" is not ours, unless the driver is here. */
static char *debugger_url(const char *server, const char *address)
{
    g_autofree char *url = g_strconcat("http://", address, NULL);
    g_autoptr(GUri) driver = g_uri_parse(server, G_URI_FLAGS_ENCODED, NULL);
    g_autoptr(GUri) debugger = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    if (!driver || !debugger || address_is_loopback(server) || !address_is_loopback(url))
        return g_steal_pointer(&url);
    return g_uri_join(G_URI_FLAGS_ENCODED, "http", NULL, g_uri_get_host(driver),
                      g_uri_get_port(debugger), "", NULL, NULL);
}

static char *socket_of_debugger(const Settings *settings, const char *address, Deadline deadline,
                                GError **error)
{
    if (g_ascii_strncasecmp(settings->webdriver, "https:", strlen("https:")) == 0 &&
        !address_is_loopback(settings->webdriver)) {
        error_set(error, E_NO_BROWSER,
                  "the WebDriver server gives no se:cdp, and its browser's debugging port has no "
                  "TLS; put Selenium Grid before the driver");
        return NULL;
    }
    g_autofree char *url = debugger_url(settings->webdriver, address);
    g_autoptr(GError) cause = NULL;
    json_auto_t *version =
        remote_version(settings, url, deadline_within(deadline, DEBUGGER_TIMEOUT_MS), &cause);
    if (!version && deadline_check(deadline, "the session's browser", error))
        error_set(
            error, E_NO_BROWSER,
            "the session's debugging port cannot be reached: %s; a driver opens it only on its "
            "own machine, so run bh there, or put Selenium Grid before the driver",
            cause->message);
    return g_strdup(json_get_string(version, "socket"));
}

char *webdriver_socket(const Settings *settings, const json_t *session, Deadline deadline,
                       GError **error)
{
    /* A Grid names itself by an address that is often its container's. Its router has the path. */
    g_autofree char *routed = session_path(json_get_text(session, "id"), "/se/cdp");
    const char *named = json_get_text(session, "socket");
    char *socket = g_str_has_suffix(named, routed)
                       ? address_under(settings->webdriver, "ws", routed)
                       : remote_socket(settings->webdriver, named);
    if (socket)
        return socket;
    if (json_get_string(session, "debugger"))
        return socket_of_debugger(settings, json_get_text(session, "debugger"), deadline, error);
    error_set(error, E_NO_BROWSER,
              "the WebDriver session has no DevTools address; ask for Chrome or Edge in "
              "capabilities, and start a Grid's nodes with --enable-cdp true");
    return NULL;
}

bool webdriver_delete_session(const Settings *settings, const json_t *session, Deadline deadline,
                              GError **error)
{
    g_autofree char *path = session_path(json_get_text(session, "id"), "");
    g_autoptr(GError) cause = NULL;
    int status = 0;
    json_auto_t *value = ask(settings, "DELETE", path, NULL, &status, deadline, &cause);
    return (value && (status == 200 || status == 404)) ||
           word_failure("did not end the task's session", cause, status, value, error);
}
