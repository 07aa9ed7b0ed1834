#include "base/settings.h"

#include <string.h>

#include "base/config_file.h"
#include "base/names.h"
#include "base/setting_table.h"
#include "base/text.h"
#include "os/file.h"
#include "os/platform.h"

/* A layer is an object of checked values under their rows' names, with absolute paths. */

/* Beginnings of the variables that a desktop browser needs. It gets none of the client's others,
 * which may be secrets. */
static const char *const launch_variables[] = {
    "PATH=",         "HOME=",       "USER=",         "LOGNAME=",
    "TMPDIR=",       "TZ=",         "LANG",          "LC_",
    "DISPLAY=",      "XAUTHORITY=", "WAYLAND_",      "XDG_",
    "DBUS_",         "GTK_",        "GDK_",          "QT_",
    "XMODIFIERS=",   "FONTCONFIG_", "CHROME_",       "http_proxy=",
    "https_proxy=",  "all_proxy=",  "no_proxy=",     "HTTP_PROXY=",
    "HTTPS_PROXY=",  "ALL_PROXY=",  "NO_PROXY=",     "DESKTOP_SESSION=",
    "KDE_",          "SYSTEM",      "WINDIR=",       "PROGRAM",
    "COMMONPROGRAM", "APPDATA=",    "LOCALAPPDATA=", "USERPROFILE=",
    "USERNAME=",     "USERDOMAIN=", "TEMP=",         "TMP=",
    "COMSPEC=",      "PATHEXT=",
};

static bool launch_needs(const char *assignment)
{
    for (size_t i = 0; i < G_N_ELEMENTS(launch_variables); i++)
        if (g_str_has_prefix(assignment, launch_variables[i]))
            return true;
    return false;
}

json_t *settings_source_new(json_t *flags)
{
    json_t *env = json_object();
    g_auto(GStrv) assignments = g_get_environ();
    for (char **at = assignments; *at; at++) {
        char *equals = strchr(*at, '=');
        /* Windows spells these names in any case. */
        for (char *letter = *at; this_platform == PLATFORM_WINDOWS && equals && letter < equals;
             letter++)
            *letter = g_ascii_toupper(*letter);
        if (equals && (g_str_has_prefix(*at, "BH_") || g_str_has_prefix(*at, "DSH_HOME=") ||
                       launch_needs(*at))) {
            *equals = '\0';
            json_object_set_new(env, *at, json_text(equals + 1));
        }
    }
    g_autofree char *cwd = g_get_current_dir();
    return json_pack("{s:O*, s:o, s:o}", "flags", flags, "env", env, "cwd", json_text(cwd));
}

/* NULL when it is unset or empty. */
static const char *variable(const json_t *source, const char *name)
{
    const char *value = json_get_text(json_object_get(source, "env"), name);
    return *value ? value : NULL;
}

static const char *working_dir(const json_t *source)
{
    const char *cwd = json_get_text(source, "cwd");
    return g_path_is_absolute(cwd) ? cwd : "/";
}

/* No shell expands a tilde in config.json or in an MCP client's entry, so we do. */
static char *absolute(const json_t *source, const char *path, const char *base)
{
    if (path[0] != '~' || (path[1] && !G_IS_DIR_SEPARATOR(path[1])))
        return file_absolute_path(path, base);
    g_autofree char *expanded =
        g_strconcat(variable(source, "HOME") ?: g_get_home_dir(), path + 1, NULL);
    return file_absolute_path(expanded, base);
}

char *settings_dsh_home(const json_t *source)
{
    return absolute(source, variable(source, "DSH_HOME") ?: "~/.dsh", working_dir(source));
}

static char *under_dsh_home(const json_t *source, const char *path)
{
    g_autofree char *home = settings_dsh_home(source);
    return g_build_filename(home, path, NULL);
}

static bool refuse_unknown(const char *name, const char *place, GError **error)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (const Setting *setting = setting_table; setting->name; setting++)
        g_ptr_array_add(known, (char *)setting->name);
    g_autofree char *quoted = text_quoted(name, 60);
    const char *nearest = names_nearest(name, known);
    if (nearest)
        return error_set(error, E_BAD_ARG, "%s in %s is not a setting; did you mean %s?", quoted,
                         place, nearest);
    return error_set(error, E_BAD_ARG,
                     "%s in %s is not a setting; remove it (see `bh help settings`)", quoted,
                     place);
}

typedef struct {
    const json_t *source;
    const char *place; /* for messages */
    const char *base;  /* where relative paths start */
} Origin;

static bool layer_set(json_t *layer, const Setting *setting, const json_t *raw, Origin origin,
                      GError **error)
{
    if (json_is_null(raw) || (json_is_string(raw) && !json_string_length(raw)))
        return true;
    json_auto_t *value = setting_coerce(setting, raw, origin.place, error);
    if (!value)
        return false;
    if (setting->type == SETTING_PATH) {
        g_autofree char *path = absolute(origin.source, json_string_value(value), origin.base);
        json_object_set_new(layer, setting->name, json_text(path));
    } else {
        json_object_set(layer, setting->name, value);
    }
    return true;
}

static json_t *layer_of_object(json_t *object, Origin origin, GError **error)
{
    json_auto_t *layer = json_object();
    const char *name;
    json_t *raw;
    json_object_foreach (object, name, raw) {
        const Setting *setting = setting_find(name);
        if (!(setting ? layer_set(layer, setting, raw, origin, error)
                      : refuse_unknown(name, origin.place, error)))
            return NULL;
    }
    return json_incref(layer);
}

static json_t *layer_of_variables(const json_t *source, GError **error)
{
    json_auto_t *layer = json_object();
    json_t *env = json_object_get(source, "env");
    const char *name;
    json_t *raw;
    json_object_foreach (env, name, raw) {
        const Setting *setting = g_str_has_prefix(name, "BH_") ? setting_find(name + 3) : NULL;
        Origin origin = {source, name, working_dir(source)};
        if (setting && !layer_set(layer, setting, raw, origin, error))
            return NULL;
    }
    return json_incref(layer);
}

static json_t *layer_of_config(const json_t *source, const char *state_dir, GError **error)
{
    g_autofree char *path = g_build_filename(state_dir, "config.json", NULL);
    json_auto_t *config = config_file_read(path, error);
    json_auto_t *layer =
        config ? layer_of_object(config, (Origin){source, path, state_dir}, error) : NULL;
    if (json_object_get(layer, "stateDir")) {
        error_set(error, E_BAD_ARG,
                  "stateDir cannot be set in %s, which is found through it; use BH_STATE_DIR",
                  path);
        return NULL;
    }
    return json_incref(layer);
}

static json_t *layer_of_defaults(const char *state_dir)
{
    json_t *layer = json_pack("{s:o}", "stateDir", json_text(state_dir));
    for (const Setting *setting = setting_table; setting->name; setting++) {
        json_auto_t *raw = json_text(setting->fallback);
        layer_set(layer, setting, raw, (Origin){NULL, "the defaults", state_dir}, NULL);
    }
    return layer;
}

static bool names_endpoint(const json_t *layer)
{
    for (const Setting *setting = setting_table; setting->name; setting++)
        if (setting->rule == RULE_ENDPOINT && json_object_get(layer, setting->name))
            return true;
    return false;
}

static void layer_cover(json_t *lower, json_t *upper)
{
    bool hides = names_endpoint(upper) && names_endpoint(lower);
    for (const Setting *setting = setting_table; setting->name; setting++)
        if (hides && (setting->rule == RULE_ENDPOINT || setting->rule == RULE_WITH_ENDPOINT))
            json_object_del(lower, setting->name);
    json_object_update(lower, upper);
}

/* The variables, under the flags. */
static json_t *layer_of_client(const json_t *source, GError **error)
{
    json_auto_t *layer = layer_of_variables(source, error);
    Origin origin = {source, json_get_string(source, "flagsPlace") ?: "the flags",
                     working_dir(source)};
    json_auto_t *flags =
        layer ? layer_of_object(json_object_get(source, "flags"), origin, error) : NULL;
    if (!flags)
        return NULL;
    layer_cover(layer, flags);
    return json_incref(layer);
}

/* Whether every origin that `narrow` allows is allowed by `wide`. When in doubt, no. */
static bool origin_covers(const char *wide, const char *narrow)
{
    const char *authority = strstr(narrow, "://") ? strstr(narrow, "://") + 3 : narrow;
    if (g_ascii_strcasecmp(wide, narrow) == 0)
        return true;
    if (strpbrk(authority, "/\\@?#"))
        return false;
    /* A bare host stands for every scheme and port. */
    g_autofree char *host = g_strndup(authority, strcspn(authority, ":"));
    return g_pattern_match_simple(wide, strchr(wide, ':') ? narrow : host);
}

/* Adds to `out` each of `candidates` that one of `limits` covers. */
static void keep_covered(json_t *out, const json_t *candidates, const json_t *limits)
{
    size_t i, j;
    json_t *candidate, *limit;
    json_array_foreach (candidates, i, candidate) {
        json_array_foreach (limits, j, limit) {
            if (origin_covers(json_string_value(limit), json_string_value(candidate))) {
                json_array_append(out, candidate);
                break;
            }
        }
    }
}

/* Takes out of `client` whatever would loosen `config`. */
static void layer_tighten(json_t *client, const json_t *config)
{
    for (const Setting *setting = setting_table; setting->name; setting++) {
        json_t *limit = json_object_get(config, setting->name);
        json_t *asked = json_object_get(client, setting->name);
        if (setting->rule == RULE_FILE_ONLY)
            json_object_del(client, setting->name);
        if (!limit || !asked || setting->rule == RULE_FILE_ONLY)
            continue;
        if ((setting->rule == RULE_SAFE_TRUE && json_is_true(limit)) ||
            (setting->rule == RULE_SAFE_FALSE && json_is_false(limit)) ||
            (setting->rule == RULE_SAFE_LATER &&
             strstr(setting->choices, json_string_value(asked)) <
                 strstr(setting->choices, json_string_value(limit))) ||
            (setting->rule == RULE_SAFE_ASK && g_strcmp0(json_string_value(limit), "ask") == 0)) {
            json_object_del(client, setting->name);
        } else if (setting->rule == RULE_ONLY_MORE) {
            json_array_extend(asked, limit);
        } else if (setting->rule == RULE_ONLY_FEWER) {
            json_t *kept = json_array();
            keep_covered(kept, asked, limit);
            json_object_set_new(client, setting->name, kept);
        }
    }
}

static GStrv launch_environment(const json_t *source)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(source, "env"), name, value) {
        g_autofree char *assignment = g_strconcat(name, "=", json_string_value(value), NULL);
        if (launch_needs(assignment))
            g_strv_builder_add(builder, assignment);
    }
    return g_strv_builder_end(builder);
}

static Settings *settings_of_layer(const json_t *layer)
{
    Settings *settings = g_new0(Settings, 1);
    settings->refs = 1;
    for (const Setting *setting = setting_table; setting->name; setting++) {
        const json_t *value = json_object_get(layer, setting->name);
        void *field = G_STRUCT_MEMBER_P(settings, setting->offset);
        if (setting->type == SETTING_INT)
            *(int *)field = (int)json_integer_value(value);
        else if (setting->type == SETTING_BOOL)
            *(bool *)field = json_is_true(value);
        else if (setting->type == SETTING_LIST)
            *(GStrv *)field = json_to_strv(value);
        else
            *(char **)field = g_strdup(json_string_value(value));
    }
    return settings;
}

Settings *settings_new_default(const char *state_dir)
{
    json_auto_t *layer = layer_of_defaults(state_dir);
    Settings *settings = settings_of_layer(layer);
    settings->registry_path = g_build_filename(state_dir, "browser-cdp/registry.json", NULL);
    settings->working_dir = g_strdup(state_dir);
    settings->environment = launch_environment(NULL);
    return settings;
}

static char *state_dir_of(const json_t *source, const json_t *client)
{
    return g_strdup(json_get_string(client, "stateDir"))
               ?: under_dsh_home(source, "browser-harness");
}

char *settings_state_dir(const json_t *source, GError **error)
{
    json_auto_t *client = layer_of_client(source, error);
    return client ? state_dir_of(source, client) : NULL;
}

Settings *settings_resolve(const json_t *source, GError **error)
{
    json_auto_t *client = layer_of_client(source, error);
    if (!client)
        return NULL;
    g_autofree char *state_dir = state_dir_of(source, client);
    json_auto_t *config = layer_of_config(source, state_dir, error);
    Origin origin = {source, "the client's defaults", state_dir};
    json_auto_t *defaults =
        config ? layer_of_object(json_object_get(source, "defaults"), origin, error) : NULL;
    if (!defaults)
        return NULL;

    json_auto_t *layer = layer_of_defaults(state_dir);
    layer_cover(layer, defaults);
    layer_cover(layer, config);
    layer_tighten(client, config);
    layer_cover(layer, client);
    if (json_member_is(layer, "tools", "page") && !json_object_get(layer, "browser"))
        json_object_set_new(layer, "browser", json_string("user"));
    if (json_object_get(layer, "ws") || json_object_get(layer, "cdpUrl"))
        json_object_del(layer, "webdriver");

    Settings *settings = settings_of_layer(layer);
    settings->registry_path = under_dsh_home(source, "browser-cdp/registry.json");
    settings->working_dir = g_strdup(working_dir(source));
    settings->environment = launch_environment(source);
    return settings;
}

const char *settings_endpoint(const Settings *settings)
{
    return settings->ws ?: settings->cdp_url ?: settings->webdriver;
}

bool settings_use_users_browser(const Settings *settings)
{
    return !settings_endpoint(settings) && g_strcmp0(settings->browser, "user") == 0;
}

bool settings_ask_consent(const Settings *settings)
{
    return settings_use_users_browser(settings) || g_str_equal(settings->approvals, "ask");
}

WritesMode settings_writes(const Settings *settings)
{
    const char *mode = settings->writes ?: settings_ask_consent(settings) ? "ask" : "allow";
    return g_str_equal(mode, "deny")  ? WRITES_DENY
           : g_str_equal(mode, "ask") ? WRITES_ASK
                                      : WRITES_ALLOW;
}

Settings *settings_ref(const Settings *settings)
{
    Settings *shared = (Settings *)settings;
    shared->refs++;
    return shared;
}

static void settings_clear(void *data)
{
    Settings *settings = data;
    for (const Setting *setting = setting_table; setting->name; setting++) {
        void *field = G_STRUCT_MEMBER_P(settings, setting->offset);
        if (setting->type == SETTING_LIST)
            g_strfreev(*(GStrv *)field);
        else if (setting->type == SETTING_STRING || setting->type == SETTING_PATH)
            g_free(*(char **)field);
    }
    g_free(settings->registry_path);
    g_free(settings->working_dir);
    g_strfreev(settings->environment);
}

void settings_unref(Settings *settings)
{
    if (!settings || --settings->refs)
        return;
    settings_clear(settings);
    g_free(settings);
}
