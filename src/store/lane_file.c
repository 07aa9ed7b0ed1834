#include "store/lane_file.h"

#include <glib/gstdio.h>
#include <time.h>

#define PREFIX "state-"
#define SUFFIX ".json"

enum { FILE_MAX = 4 << 20 };

static char *path_of(const char *dir, const char *lane)
{
    return g_strconcat(dir, "/" PREFIX, lane, SUFFIX, NULL);
}

GStrv state_list(const char *dir)
{
    g_autoptr(GStrvBuilder) lanes = g_strv_builder_new();
    g_autoptr(GDir) entries = g_dir_open(dir, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (!g_str_has_prefix(name, PREFIX) || !g_str_has_suffix(name, SUFFIX))
            continue;
        g_autofree char *lane =
            g_strndup(name + strlen(PREFIX), strlen(name) - strlen(PREFIX SUFFIX));
        g_strv_builder_add(lanes, lane);
    }
    return g_strv_builder_end(lanes);
}

static bool is_absent_or(const json_t *state, const char *key, json_type type)
{
    const json_t *member = json_object_get(state, key);
    return !member || json_is_null(member) || json_typeof(member) == type;
}

static bool is_well_formed(const json_t *state)
{
    size_t i;
    json_t *tab;
    json_array_foreach (json_object_get(state, "ownedTabs"), i, tab)
        if (!*json_get_text(tab, "targetId"))
            return false;
    return json_get_int(state, "version", 0) > 0 && json_get_int(state, "nextRef", 1) > 0 &&
           is_absent_or(state, "ownedTabs", JSON_ARRAY) &&
           is_absent_or(state, "task", JSON_OBJECT) &&
           is_absent_or(state, "current", JSON_OBJECT) &&
           is_absent_or(state, "group", JSON_OBJECT) &&
           is_absent_or(state, "nextRef", JSON_INTEGER);
}

json_t *state_read(const char *dir, const char *lane, const char **problem)
{
    g_autofree char *path = path_of(dir, lane);
    GStatBuf status;
    *problem = NULL;
    if (g_lstat(path, &status) < 0)
        return NULL;
    bool plain = S_ISREG(status.st_mode) && status.st_size <= FILE_MAX;
    json_auto_t *state = plain ? json_load_file(path, 0, NULL) : NULL;
    if (json_get_int(state, "version", 0) > STATE_VERSION)
        *problem = "was written by a newer version of bh";
    else if (!is_well_formed(state))
        *problem = "is damaged";
    return *problem ? NULL : json_incref(state);
}

static bool fail(const char *dir, const char *reason, GError **error)
{
    return error_set(error, E_LEASE_FAILED,
                     "the task's state could not be stored in %s: %s; check its space and "
                     "permissions",
                     dir, reason);
}

char *state_set_aside(const char *dir, const char *lane, GError **error)
{
    g_autofree char *path = path_of(dir, lane);
    g_autofree char *aside = g_strdup_printf("%s.aside-%" G_GINT64_FORMAT, path, g_get_real_time());
    if (g_rename(path, aside) == 0)
        return g_steal_pointer(&aside);
    fail(dir, g_strerror(errno), error);
    return NULL;
}

/* No fsync: the file must outlive the daemon, but what takes the machine down takes the tabs too.
 * The draft has one name, so a killed daemon leaves at most one, which the next write uses up. */
bool state_write(const char *dir, const char *lane, const json_t *state, GError **error)
{
    g_autofree char *path = path_of(dir, lane);
    g_autofree char *draft = g_strconcat(path, ".draft", NULL);
    g_autofree char *text = json_to_text(state);
    g_autoptr(GError) cause = NULL;
    if (g_mkdir_with_parents(dir, 0700) == 0 &&
        g_file_set_contents_full(draft, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, &cause) &&
        g_rename(draft, path) == 0)
        return true;
    fail(dir, cause ? cause->message : g_strerror(errno), error);
    g_unlink(draft);
    return false;
}

void state_remove(const char *dir, const char *lane)
{
    g_autofree char *path = path_of(dir, lane);
    g_unlink(path);
}

char *state_now(void)
{
    gint64 now_ms = g_get_real_time() / 1000;
    struct tm utc;
    char seconds[32];
    strftime(seconds, sizeof seconds, "%FT%T", gmtime_r(&(time_t){now_ms / 1000}, &utc));
    return g_strdup_printf("%s.%03dZ", seconds, (int)(now_ms % 1000));
}
