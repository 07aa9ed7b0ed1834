#include "chat/workspaces.h"

#include <errno.h>

#include "base/config_file.h"
#include "os/file.h"
#include "policy/url.h"

enum { WORKSPACES_VERSION = 1, RULES_MAX = 200 };

#define DEFAULT_DIR "~/bh-workspace"

static char *path_in(const char *state_dir)
{
    return g_build_filename(state_dir, "workspaces.json", NULL);
}

/* What follows the host and port. */
static const char *path_of(const char *url)
{
    const char *host = strstr(url, "://") ? strstr(url, "://") + 3 : url;
    return host + strcspn(host, "/?#");
}

/* A prefix ends where a segment does, unless it has a star. */
static bool path_matches(const char *prefix, const char *path)
{
    g_autofree char *wanted = g_uri_unescape_string(prefix, NULL) ?: g_strdup(prefix);
    g_autofree char *given = g_uri_unescape_string(path, NULL) ?: g_strdup(path);
    size_t size = strlen(wanted);
    size -= g_str_has_suffix(wanted, "/*") ? 2 : g_str_has_suffix(wanted, "/") ? 1 : 0;
    wanted[size] = '\0';
    if (!strchr(wanted, '*'))
        return g_str_has_prefix(given, wanted) && strchr("/?#&", given[size]);
    g_autofree char *open_ended = g_strconcat(wanted, "*", NULL);
    return g_pattern_match_simple(open_ended, given);
}

/* False when `pattern` is not one. */
static bool match(const char *pattern, const char *url, bool *matches)
{
    g_autofree char *origin = g_strndup(pattern, path_of(pattern) - pattern);
    const char *host = strstr(origin, "://") ? strstr(origin, "://") + 3 : origin;
    g_autofree char *below = g_strdup_printf("%.*s*.%s", (int)(host - origin), origin, host);
    if (!url_matches_rule(url, origin, matches))
        return false;
    if (!*matches)
        url_matches_rule(url, below, matches);
    *matches = *matches && path_matches(path_of(pattern), path_of(url));
    return true;
}

static bool is_directory_name(const char *dir)
{
    return g_path_is_absolute(dir) || (*dir == '~' && G_IS_DIR_SEPARATOR(dir[1]));
}

static json_t *mistake(int row, const char *field)
{
    return json_pack("{s:i,s:s}", "row", row, "field", field);
}

json_t *workspaces_check(const json_t *wanted)
{
    size_t i;
    json_t *rule;
    bool matches;
    json_array_foreach (json_object_get(wanted, "rules"), i, rule) {
        if (i == RULES_MAX)
            return mistake((int)i, "count");
        if (!match(json_get_text(rule, "pattern"), "http://localhost/", &matches))
            return mistake((int)i, "pattern");
        if (!is_directory_name(json_get_text(rule, "dir")))
            return mistake((int)i, "dir");
    }
    const char *fallback = json_get_text(wanted, "fallback");
    return *fallback && !is_directory_name(fallback) ? mistake(-1, "dir") : NULL;
}

static char *expand(const char *dir)
{
    return *dir == '~' ? g_canonicalize_filename(dir + 2, g_get_home_dir())
                       : g_canonicalize_filename(dir, "/");
}

static bool is_blocked_by_file(const char *dir)
{
    g_autofree char *path = *dir ? expand(dir) : NULL;
    if (!path)
        return false;
    FileKind kind = file_info(path).kind;
    return kind == FILE_ABSENT ? errno == ENOTDIR : kind != FILE_FOLDER;
}

json_t *workspaces_find_file(const json_t *wanted)
{
    size_t i;
    json_t *rule;
    json_array_foreach (json_object_get(wanted, "rules"), i, rule)
        if (is_blocked_by_file(json_get_text(rule, "dir")))
            return mistake((int)i, "file");
    return is_blocked_by_file(json_get_text(wanted, "fallback")) ? mistake(-1, "file") : NULL;
}

static json_t *normal_form(const json_t *given)
{
    json_t *rules = json_array(), *rule;
    size_t i;
    json_array_foreach (json_object_get(given, "rules"), i, rule)
        json_array_append_new(rules,
                              json_pack("{s:s,s:s}", "pattern", json_get_text(rule, "pattern"),
                                        "dir", json_get_text(rule, "dir")));
    const char *fallback = json_get_text(given, "fallback");
    return json_pack("{s:i,s:o,s:s}", "version", WORKSPACES_VERSION, "rules", rules, "fallback",
                     *fallback ? fallback : DEFAULT_DIR);
}

json_t *workspaces_read(const char *state_dir, GError **error)
{
    g_autofree char *path = path_in(state_dir);
    json_auto_t *stored = config_file_read(path, error);
    if (!stored)
        return NULL;
    json_auto_t *wrong = workspaces_check(stored);
    if (!wrong && json_get_int(stored, "version", WORKSPACES_VERSION) == WORKSPACES_VERSION)
        return normal_form(stored);
    error_set(error, E_BAD_ARG,
              "%s has a mistake, or is of another version of bh; correct it, or remove it", path);
    return NULL;
}

bool workspaces_write(const char *state_dir, const json_t *wanted, GError **error)
{
    g_autofree char *path = path_in(state_dir);
    json_auto_t *stored = normal_form(wanted);
    g_autofree char *text = json_dumps(stored, JSON_INDENT(2));
    return file_save(path, text, -1, SAVE_WHOLE, error);
}

char *workspaces_choose(const json_t *stored, const char *url)
{
    const char *dir = json_get_text(stored, "fallback");
    size_t i;
    json_t *rule;
    bool matches;
    json_array_foreach (json_object_get(stored, "rules"), i, rule) {
        if (match(json_get_text(rule, "pattern"), url, &matches) && matches) {
            dir = json_get_text(rule, "dir");
            break;
        }
    }
    return expand(dir);
}
