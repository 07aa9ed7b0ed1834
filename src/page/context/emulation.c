#include "page/context/emulation.h"

#include "page/internal.h"

typedef struct {
    const char *method;
    json_t *params;
} Command;

static Command screen(const json_t *values)
{
    int width = json_get_int(values, "width", 0), height = json_get_int(values, "height", 0);
    double dpr = json_get_number(values, "dpr", 0);
    bool mobile = json_get_bool(values, "mobile", false);
    if (!width && !height && dpr == 0 && !mobile)
        return (Command){"Emulation.clearDeviceMetricsOverride"};
    return (Command){"Emulation.setDeviceMetricsOverride",
                     json_pack("{s:i,s:i,s:f,s:b}", "width", width, "height", height,
                               "deviceScaleFactor", dpr, "mobile", mobile)};
}

static Command touch(const json_t *values)
{
    return (Command){"Emulation.setTouchEmulationEnabled",
                     json_pack("{s:b}", "enabled", json_get_bool(values, "mobile", false))};
}

static Command locale(const json_t *values)
{
    return (Command){"Emulation.setLocaleOverride",
                     json_pack("{s:s*}", "locale", json_get_string(values, "locale"))};
}

static Command agent(const json_t *values)
{
    return (Command){"Emulation.setUserAgentOverride",
                     json_pack("{s:s,s:s*}", "userAgent", json_get_text(values, "userAgent"),
                               "acceptLanguage", json_get_string(values, "locale"))};
}

static Command time_zone(const json_t *values)
{
    return (Command){"Emulation.setTimezoneOverride",
                     json_pack("{s:s}", "timezoneId", json_get_text(values, "timezone"))};
}

static Command media(const json_t *values)
{
    return (Command){
        "Emulation.setEmulatedMedia",
        json_pack("{s:s,s:[{s:s,s:s},{s:s,s:s}]}", "media", json_get_text(values, "media"),
                  "features", "name", "prefers-color-scheme", "value",
                  json_get_text(values, "colorScheme"), "name", "prefers-reduced-motion", "value",
                  json_get_bool(values, "reducedMotion", false) ? "reduce" : "")};
}

static Position position_in(const json_t *values)
{
    return (Position){json_get_number(values, "latitude", 0),
                      json_get_number(values, "longitude", 0), .accuracy_m = 10};
}

/* For a site that has the real permission, which could get around the stand-in. */
static Command position(const json_t *values)
{
    if (!json_object_get(values, "latitude"))
        return (Command){"Emulation.clearGeolocationOverride"};
    Position at = position_in(values);
    return (Command){"Emulation.setGeolocationOverride",
                     json_pack("{s:f,s:f,s:f}", "latitude", at.latitude, "longitude", at.longitude,
                               "accuracy", at.accuracy_m)};
}

static Command processor(const json_t *values)
{
    return (Command){"Emulation.setCPUThrottlingRate",
                     json_pack("{s:f}", "rate", json_get_number(values, "cpuSlowdown", 1))};
}

/* The figures of DevTools' presets of the same names, in bytes a second. */
static json_t *conditions(const json_t *values)
{
    static const struct {
        const char *name;
        double latency_ms, down, up;
    } networks[] = {{"3g", 2000, 50000, 50000},
                    {"slow4g", 562.5, 180000, 84375},
                    {"fast4g", 165, 1012500, 168750},
                    {NULL, 0, -1, -1}};
    size_t i = 0;
    while (networks[i].name && !json_member_is(values, "network", networks[i].name))
        i++;
    return json_pack("{s:b,s:f,s:f,s:f}", "offline", json_get_bool(values, "offline", false),
                     "latency", networks[i].latency_ms, "downloadThroughput", networks[i].down,
                     "uploadThroughput", networks[i].up);
}

static Command network_rules(const json_t *values)
{
    json_t *rule = conditions(values);
    json_object_set_new(rule, "urlPattern", json_string(""));
    bool offline = json_get_bool(values, "offline", false);
    return (Command){"Network.emulateNetworkConditionsByRule",
                     json_pack("{s:b,s:b,s:[o]}", "offline", offline, "emulateOfflineServiceWorker",
                               offline, "matchedNetworkConditions", rule)};
}

static Command network_state(const json_t *values)
{
    return (Command){"Network.overrideNetworkState", conditions(values)};
}

/* Deprecated, but all that a browser without those two has. */
static Command network_of_old(const json_t *values)
{
    return (Command){"Network.emulateNetworkConditions", conditions(values)};
}

typedef enum { ANY_BROWSER, WITH_RULES, WITHOUT_RULES } Browsers;

static const struct {
    Command (*command)(const json_t *values);
    const char *keys[5];
    bool whole_tab; /* the others hold for one process, so each cross-site frame needs them */
    Browsers browsers;
} parts[] = {
    {time_zone, {"timezone"}},
    {locale, {"locale"}},
    {agent, {"userAgent", "locale"}},
    {screen, {"width", "height", "dpr", "mobile"}, true},
    {touch, {"mobile"}},
    {media, {"colorScheme", "media", "reducedMotion"}},
    {processor, {"cpuSlowdown"}},
    {position, {"latitude", "longitude"}, true},
    {network_rules, {"offline", "network"}, .browsers = WITH_RULES},
    {network_state, {"offline", "network"}, .browsers = WITH_RULES},
    {network_of_old, {"offline", "network"}, .browsers = WITHOUT_RULES},
};

static bool differs(const Page *page, size_t part, const json_t *before, const json_t *after)
{
    if (parts[part].browsers == (page->emulation.lacks_rules ? WITH_RULES : WITHOUT_RULES))
        return false;
    for (const char *const *key = parts[part].keys; *key; key++) {
        const json_t *a = json_object_get(before, *key), *b = json_object_get(after, *key);
        if ((a || b) && !json_equal(a, b))
            return true;
    }
    return false;
}

static void send_difference(Page *page, CdpSession session, const json_t *before,
                            const json_t *after)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!differs(page, i, before, after) ||
            (parts[i].whole_tab && !g_str_equal(session.id, page->session.id)))
            continue;
        Command command = parts[i].command(after);
        cdp_send(session, command.method, command.params);
    }
}

static void follow(Page *page, CdpSession session)
{
    send_difference(page, session, NULL, page->emulation.values);
}

json_t *emulation_current(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return json_deep_copy(page->emulation.values) ?: json_object();
}

static bool change_main_frame(Page *page, const json_t *before, const json_t *after,
                              Deadline deadline, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!differs(page, i, before, after))
            continue;
        Command command = parts[i].command(after);
        g_autoptr(GError) cause = NULL;
        if (cdp_do(page->session, command.method, command.params, deadline, &cause))
            continue;
        if (parts[i].browsers == WITH_RULES && error_code(cause) == E_CDP) {
            LOCK_SCOPE(&page->lock);
            page->emulation.lacks_rules = true;
            continue;
        }
        send_difference(page, page->session, after, before);
        if (error_code(cause) != E_CDP)
            return error_pass(error, g_steal_pointer(&cause));
        return error_set(error, E_BAD_ARG, "the browser refused %s (%s); give another value",
                         parts[i].keys[0], cause->message);
    }
    return true;
}

bool emulation_change(Page *page, json_t *changes, Deadline deadline, GError **error)
{
    json_auto_t *before = emulation_current(page);
    json_auto_t *after = json_deep_copy(before);
    const char *key;
    json_t *value;
    json_object_foreach (changes, key, value)
        json_is_null(value) ? json_object_del(after, key) : json_object_set(after, key, value);
    if (!change_main_frame(page, before, after, deadline, error))
        return false;
    Position at = position_in(after);
    stand_ins_set_position(page, json_object_get(after, "latitude") ? &at : NULL);

    LOCK_SCOPE(&page->lock);
    json_decref(page->emulation.values);
    page->emulation.values = json_deep_copy(after);
    GHashTableIter each;
    g_hash_table_iter_init(&each, page->frame_sessions);
    for (CdpSession *session; g_hash_table_iter_next(&each, NULL, (void **)&session);)
        send_difference(page, *session, before, after);
    return true;
}

static void stop(Page *page)
{
    /* Detaching does not end all of them: a position stays. */
    send_difference(page, page->session, page->emulation.values, NULL);
    json_decref(page->emulation.values);
}

const PagePart emulation_part = {.follow = follow, .stop = stop};
