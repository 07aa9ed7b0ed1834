#include "browser/launch/discovery.h"

#include "base/clock.h"
#include "base/lock.h"
#include "base/text.h"
#include "browser/launch/endpoints.h"
#include "browser/launch/launch.h"
#include "browser/launch/remote.h"
#include "browser/launch/webdriver.h"
#include "net/address.h"
#include "os/thread.h"

enum { PROBE_TIMEOUT_MS = 2500, FAR_PROBE_TIMEOUT_MS = 8000 };

typedef struct {
    const Settings *settings;
    const Endpoint *endpoint;
    Deadline deadline;
    pthread_t thread;
    bool threaded;
    char *socket_url, *product; /* of a live one */
    char *problem;              /* of one that is down */
} Probe;

static struct {
    Lock lock; /* guards all below */
    char *key;
    json_t *rows;
    gint64 at_us;
} cache = {LOCK_INIT(LOCK_DISCOVERY)};

static void probe_clear(Probe *probe)
{
    g_free(probe->socket_url);
    g_free(probe->product);
    g_free(probe->problem);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Probe, probe_clear)

/* The HTTP side of a socket's server. */
static char *base_of(const char *url)
{
    if (!remote_is_socket(url))
        return g_strdup(url);
    const char *authority = strstr(url, "//") + 2;
    int length = (int)(authority + strcspn(authority, "/?#") - url);
    return g_strdup_printf("http%.*s", length - 2, url + 2);
}

static void *run_probe(void *data)
{
    Probe *probe = data;
    const char *url = probe->endpoint->url;
    /* To ask over the pipe would take it from the connection that has it. */
    if (g_str_equal(url, LAUNCH_PIPE))
        probe->product = launch_product(probe->settings->state_dir);
    if (probe->product) {
        probe->socket_url = g_strdup(url);
        return NULL;
    }
    bool near = address_is_loopback(url) && !probe->settings->webdriver;
    Deadline deadline =
        deadline_within(probe->deadline, near ? PROBE_TIMEOUT_MS : FAR_PROBE_TIMEOUT_MS);
    g_autofree char *base = base_of(url);
    g_autoptr(GError) cause = NULL;
    json_auto_t *found = probe->settings->webdriver
                             ? webdriver_status(probe->settings, deadline, &cause)
                             : remote_version(probe->settings, base, deadline, &cause);
    /* A socket that asks the user before it opens refuses probes, which shows that it is there. */
    if (found || (remote_is_socket(url) && strstr(cause->message, "HTTP status")))
        probe->socket_url = g_strdup(json_get_string(found, "socket") ?: url);
    else
        probe->problem =
            g_strdup(error_code(cause) == E_TIMEOUT ? "it did not answer in time" : cause->message);
    probe->product = g_strdup(json_get_string(found, "product"));
    return NULL;
}

/* A Probe for each endpoint; those whose use is `least` or later are run, all at once. */
static GArray *probe_together(const Settings *settings, const GPtrArray *endpoints,
                              EndpointUse least, Deadline deadline)
{
    GArray *probes = g_array_new(FALSE, TRUE, sizeof(Probe));
    g_array_set_clear_func(probes, (GDestroyNotify)probe_clear);
    g_array_set_size(probes, endpoints->len);
    for (guint i = 0; i < probes->len; i++) {
        Probe *probe = &g_array_index(probes, Probe, i);
        *probe = (Probe){settings, endpoints->pdata[i], deadline};
        if (probe->endpoint->use < least)
            continue;
        probe->threaded = thread_start(&probe->thread, run_probe, probe);
        if (!probe->threaded)
            run_probe(probe);
    }
    for (guint i = 0; i < probes->len; i++)
        if (g_array_index(probes, Probe, i).threaded)
            pthread_join(g_array_index(probes, Probe, i).thread, NULL);
    return probes;
}

static void word_absence(const Settings *settings, const char *problem, GError **error)
{
    g_autofree char *id = text_quoted(settings->browser ?: "", 40);
    if (endpoints_are_open(settings))
        error_set(error, E_NO_BROWSER,
                  "no browser answers; run `bh launch`, or set cdpUrl to a running one");
    else if (settings->cdp_url &&
             (g_str_has_prefix(settings->cdp_url, "https:") || settings->headers))
        error_set(
            error, E_NO_BROWSER,
            "no browser at the configured endpoint: %s; mend that, then check with `bh doctor`",
            problem ?: "it is not a URL");
    else if (settings->ws || settings->cdp_url)
        error_set(
            error, E_NO_BROWSER,
            "no browser at the configured endpoint: %s; start it, or unset the endpoint and run "
            "`bh launch`. Chrome ignores a debugging port on its default profile: there, switch on "
            "chrome://inspect/#remote-debugging and set cdpUrl to the profile's directory",
            problem ?: "that directory has no usable DevToolsActivePort");
    else
        error_set(error, E_NO_BROWSER,
                  "no browser %s: %s; see `bh doctor`, or unset `browser` and run `bh launch`", id,
                  problem ?: "that id is unknown or disabled");
}

char *discovery_find(const Settings *settings, Deadline deadline, GError **error)
{
    g_autoptr(GPtrArray) endpoints = endpoints_list(settings);
    g_autofree char *problem = NULL;
    for (guint i = 0; i < endpoints->len; i++) {
        g_auto(Probe) probe = {settings, endpoints->pdata[i], deadline};
        if (probe.endpoint->use != ENDPOINT_IN_TURN)
            continue;
        if (settings->ws || remote_is_socket(probe.endpoint->url))
            return g_strdup(probe.endpoint->url);
        run_probe(&probe);
        if (probe.socket_url)
            return g_steal_pointer(&probe.socket_url);
        g_free(problem);
        problem = g_steal_pointer(&probe.problem);
    }
    g_autoptr(GArray) probes = probe_together(settings, endpoints, ENDPOINT_FALLBACK, deadline);
    for (guint i = 0; i < probes->len; i++)
        if (g_array_index(probes, Probe, i).socket_url)
            return g_strdup(g_array_index(probes, Probe, i).socket_url);
    if (deadline_check(deadline, "a browser", error))
        word_absence(settings, problem, error);
    return NULL;
}

bool discovery_is_open(const Settings *settings)
{
    return endpoints_are_open(settings);
}

char *discovery_key(const Settings *settings)
{
    g_autofree char *launched = endpoints_are_open(settings) ? launch_find(settings) : NULL;
    g_autofree char *headers = settings->headers ? g_strjoinv("\r", settings->headers) : NULL;
    return g_strjoin("\n", settings->ws ?: "", settings->cdp_url ?: "", settings->webdriver ?: "",
                     settings->browser ?: "", settings->registry_path ?: "", launched ?: "",
                     headers ?: "", settings->ca_file ?: "", NULL);
}

static json_t *describe(const Probe *probe)
{
    const Endpoint *endpoint = probe->endpoint;
    g_autoptr(GUri) uri = g_uri_parse(endpoint->url, G_URI_FLAGS_ENCODED, NULL);
    int port = uri ? g_uri_get_port(uri) : -1;
    bool enabled = endpoint->use != ENDPOINT_DISABLED;
    return json_pack("{s:s,s:s,s:o,s:b,s:s,s:s?,s:s*}", "id", endpoint->id, "label",
                     endpoint->label, "port", port < 0 ? json_null() : json_integer(port),
                     "enabled", enabled, "status",
                     !enabled            ? "disabled"
                     : probe->socket_url ? "live"
                                         : "down",
                     "browser", probe->product, "error", probe->problem);
}

static json_t *recall(const char *key, int max_age_ms)
{
    LOCK_SCOPE(&cache.lock);
    bool fresh =
        g_strcmp0(cache.key, key) == 0 && clock_now_us() - cache.at_us < (gint64)max_age_ms * 1000;
    return fresh ? json_deep_copy(cache.rows) : NULL;
}

json_t *discovery_probe_all(const Settings *settings, Deadline deadline)
{
    g_autofree char *key = discovery_key(settings);
    json_t *rows = recall(key, settings->endpoint_cache_ms);
    if (rows)
        return rows;

    g_autoptr(GPtrArray) endpoints = endpoints_list(settings);
    g_autoptr(GArray) probes = probe_together(settings, endpoints, ENDPOINT_UNSELECTED, deadline);
    rows = json_array();
    for (guint i = 0; i < probes->len; i++)
        json_array_append_new(rows, describe(&g_array_index(probes, Probe, i)));
    if (!deadline_check(deadline, "the endpoints", NULL))
        return rows;

    LOCK_SCOPE(&cache.lock);
    g_free(cache.key);
    json_decref(cache.rows);
    cache.key = g_steal_pointer(&key);
    cache.rows = json_deep_copy(rows);
    cache.at_us = clock_now_us();
    return rows;
}
