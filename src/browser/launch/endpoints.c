#include "browser/launch/endpoints.h"

#include "browser/launch/launch.h"

static const struct {
    const char *id, *label;
    int port;
    bool only_auto;
} known[] = {
    {"chrome", "Google Chrome", 9331},
    {"edge", "Microsoft Edge", 9332},
    {"chrome-beta", "Google Chrome Beta", 9333},
    {"chromium", "Chromium", 9334},
    {"brave", "Brave", 9335},
    {"vivaldi", "Vivaldi", 9336},
    {"opera", "Opera", 9337},
    {"arc", "Arc", 9338},
    {"port-9222", "Standard port", 9222, true},
    {"port-9223", "Standard port", 9223, true},
};

static void endpoint_free(void *data)
{
    Endpoint *endpoint = data;
    g_free(endpoint->id);
    g_free(endpoint->label);
    g_free(endpoint->url);
    g_free(endpoint);
}

static void add(GPtrArray *list, const char *id, const char *label, const char *url,
                EndpointUse use)
{
    Endpoint *endpoint = g_new(Endpoint, 1);
    *endpoint = (Endpoint){g_strdup(id), g_strdup(label), g_strdup(url), use};
    g_ptr_array_add(list, endpoint);
}

static char *loopback_url(int port)
{
    return g_strdup_printf("http://127.0.0.1:%d", port);
}

/* NULL when it is missing or invalid. */
static json_t *read_registry(const Settings *settings)
{
    json_auto_t *registry =
        settings->registry_path ? json_load_file(settings->registry_path, 0, NULL) : NULL;
    bool valid = json_get_int(registry, "version", 0) == 1 &&
                 json_is_object(json_object_get(registry, "browsers"));
    return valid ? json_incref(registry) : NULL;
}

static int known_port(const char *id)
{
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (g_str_equal(known[i].id, id))
            return known[i].port;
    return 0;
}

static void add_entry(GPtrArray *list, const char *id, const json_t *entry, const char *selected)
{
    int port = json_get_int(entry, "port", known_port(id));
    const char *http_url = json_get_text(entry, "httpUrl");
    if (!json_is_object(entry) || (!*http_url && !port))
        return;
    g_autofree char *url = *http_url ? g_strdup(http_url) : loopback_url(port);
    EndpointUse use = !json_get_bool(entry, "enabled", true)   ? ENDPOINT_DISABLED
                      : selected && !g_str_equal(selected, id) ? ENDPOINT_UNSELECTED
                                                               : ENDPOINT_IN_TURN;
    add(list, id, json_get_string(entry, "label") ?: id, url, use);
}

static void add_registry(GPtrArray *list, const json_t *registry, const char *selected)
{
    json_t *browsers = json_object_get(registry, "browsers");
    const char *first = json_get_text(registry, "default"), *id;
    add_entry(list, first, json_object_get(browsers, first), selected);
    json_t *entry;
    json_object_foreach (browsers, id, entry)
        if (!g_str_equal(id, first))
            add_entry(list, id, entry, selected);
}

static bool is_listed(const GPtrArray *list, const char *id, const char *url)
{
    for (guint i = 0; i < list->len; i++) {
        const Endpoint *endpoint = list->pdata[i];
        if (g_str_equal(endpoint->id, id) || g_str_equal(endpoint->url, url))
            return true;
    }
    return false;
}

static void add_known(GPtrArray *list, const char *selector, bool has_registry)
{
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autofree char *url = loopback_url(known[i].port);
        bool automatic = g_strcmp0(selector, "auto") == 0;
        bool in_turn = selector && !automatic ? g_str_equal(selector, known[i].id)
                                              : !has_registry && !known[i].only_auto;
        if ((in_turn || automatic) && !is_listed(list, known[i].id, url))
            add(list, known[i].id, known[i].label, url,
                in_turn ? ENDPOINT_IN_TURN : ENDPOINT_FALLBACK);
    }
}

bool endpoints_are_open(const Settings *settings)
{
    return !settings_endpoint(settings) &&
           (!settings->browser || g_str_equal(settings->browser, "auto"));
}

/* A browser whose debugging was switched on from inside answers no probe. It writes its port and
 * its socket's path into its profile instead. NULL when `profile` holds no such file. */
static char *socket_of_profile(const char *profile)
{
    g_autofree char *path = g_build_filename(profile, "DevToolsActivePort", NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL) ||
        !g_regex_match_simple("^[0-9]{1,5}\\s+/[\\w/-]+\\s*$", text, G_REGEX_RAW, 0))
        return NULL;
    return g_strdup_printf("ws://127.0.0.1:%.*s%s", (int)strspn(text, "0123456789"), text,
                           g_strchomp(strchr(text, '/')));
}

GPtrArray *endpoints_list(const Settings *settings)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(endpoint_free);
    if (settings_use_users_browser(settings))
        return list;
    if (!settings->ws && settings->cdp_url && g_path_is_absolute(settings->cdp_url)) {
        g_autofree char *url = socket_of_profile(settings->cdp_url);
        if (url)
            add(list, "cdpUrl", "Configured profile", url, ENDPOINT_IN_TURN);
        return list;
    }
    if (settings_endpoint(settings)) {
        const char *id = settings->ws ? "ws" : settings->cdp_url ? "cdpUrl" : "webdriver";
        add(list, id, "Configured endpoint", settings_endpoint(settings), ENDPOINT_IN_TURN);
        return list;
    }
    bool open = endpoints_are_open(settings);
    g_autofree char *launched = open ? launch_find(settings) : NULL;
    if (launched)
        add(list, "launched", "Launched by bh", launched, ENDPOINT_IN_TURN);
    json_auto_t *registry = read_registry(settings);
    add_registry(list, registry, open ? NULL : settings->browser);
    add_known(list, settings->browser, registry);
    return list;
}
