#include "store/lane_file.h"

#include "os/file.h"

#include <glib/gstdio.h>
#include <stdatomic.h>

#define PREFIX "state-"
#define SUFFIX ".json"

enum { FILE_MAX = 4 << 20 };

static char *path_of(const char *dir, const char *lane)
{
    return g_strconcat(dir, "/" PREFIX, lane, SUFFIX, NULL);
}

GStrv lane_file_list(const char *dir)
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

bool lane_file_exists(const char *dir, const char *lane)
{
    g_autofree char *path = path_of(dir, lane);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

json_t *lane_file_read(const char *dir, const char *lane, const char **problem)
{
    g_autofree char *path = path_of(dir, lane);
    FileInfo file = file_own_info(path);
    *problem = NULL;
    if (file.kind == FILE_ABSENT)
        return NULL;
    bool plain = file.kind == FILE_REGULAR && file.size <= FILE_MAX;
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

char *lane_file_set_aside(const char *dir, const char *lane, GError **error)
{
    g_autofree char *path = path_of(dir, lane);
    g_autofree char *aside = g_strdup_printf("%s.aside-%" G_GINT64_FORMAT, path, g_get_real_time());
    if (file_rename(path, aside))
        return g_steal_pointer(&aside);
    fail(dir, g_strerror(errno), error);
    return NULL;
}

static atomic_bool stopped;

void lane_file_stop_writing(void)
{
    stopped = true;
}

/* No fsync: the file must outlive the daemon, but what takes the machine down takes the tabs too.
 * The draft has one name, so a killed daemon leaves at most one, which the next write uses up. */
bool lane_file_write(const char *dir, const char *lane, const json_t *state, GError **error)
{
    if (stopped)
        return true;
    g_autofree char *path = path_of(dir, lane);
    g_autofree char *draft = g_strconcat(path, ".draft", NULL);
    g_autofree char *text = json_to_text(state);
    g_autoptr(GError) cause = NULL;
    if (file_make_folder(dir) && file_save(draft, text, -1, SAVE_IN_PLACE, &cause) &&
        file_rename(draft, path))
        return true;
    fail(dir, cause ? cause->message : g_strerror(errno), error);
    g_unlink(draft);
    return false;
}

void lane_file_remove(const char *dir, const char *lane)
{
    g_autofree char *path = path_of(dir, lane);
    if (!stopped)
        g_unlink(path);
}

char *lane_file_now(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *seconds = g_date_time_format(now, "%FT%T");
    return g_strdup_printf("%s.%03dZ", seconds, g_date_time_get_microsecond(now) / 1000);
}
