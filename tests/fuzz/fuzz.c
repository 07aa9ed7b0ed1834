#include "fuzz.h"

#include <ftw.h>
#include <stdio.h>
#include <sys/socket.h>

#include "browser/launch/launch.h"
#include "net/listener.h"
#include "tools/catalog.h"

static char *scratch;
static bool scratch_used;

/* Whatever an input says, a target reaches no socket, starts no program and signals nobody. */
int socket(int domain G_GNUC_UNUSED, int type G_GNUC_UNUSED, int protocol G_GNUC_UNUSED)
{
    g_error("a fuzz target asked for a socket");
}

char *no_launch(const Settings *, Deadline, GError **) IN_PLACE_OF(launch_start);
char *no_launch(const Settings *settings G_GNUC_UNUSED, Deadline deadline G_GNUC_UNUSED,
                GError **error)
{
    error_set(error, E_NO_BROWSER, "nothing is launched here");
    return NULL;
}

int no_listener(int, ListenerHooks, GError **) IN_PLACE_OF(listener_start);
int no_listener(int port G_GNUC_UNUSED, ListenerHooks hooks G_GNUC_UNUSED, GError **error)
{
    return error_set(error, E_IO, "nothing listens here");
}

int no_signal(pid_t, int) IN_PLACE_OF(kill);
int no_signal(pid_t pid G_GNUC_UNUSED, int number G_GNUC_UNUSED)
{
    return 0;
}

/* The real one keeps each value for good, so one input would change the next. */
void no_scrub(const char *) IN_PLACE_OF(scrub_add);
void no_scrub(const char *value G_GNUC_UNUSED)
{
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *place)
{
    return place->level ? remove(path) : 0;
}

const char *fuzz_dir(void)
{
    scratch_used = true;
    return scratch;
}

char *fuzz_write(const char *name, const char *bytes, gssize size)
{
    char *path = g_build_filename(fuzz_dir(), name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    g_assert_true(
        g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

json_t *fuzz_json_lines(char *text)
{
    json_t *values = json_array();
    for (char *line = text, *end; *line; line = end + (*end != '\0')) {
        end = strchrnul(line, '\n');
        json_array_append_new(values, json_parse_repaired(line, end - line, NULL));
    }
    return values;
}

bool fuzz_outcome(bool succeeded, GError **error)
{
    g_assert_cmpint(succeeded, ==, *error == NULL);
    if (*error)
        g_assert_true(error_code(*error) != ERROR_NONE && *(*error)->message);
    g_clear_error(error);
    return succeeded;
}

void fuzz_check_json(const json_t *value)
{
    g_autofree char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    g_assert_nonnull(text);
    g_assert_true(g_utf8_validate(text, -1, NULL));
}

void fuzz_check_reply(const json_t *reply)
{
    fuzz_check_json(reply);
    g_assert_true(json_is_boolean(json_object_get(reply, "ok")));
    if (json_get_bool(reply, "ok", false))
        return;
    const char *code = json_get_text(json_object_get(reply, "error"), "code");
    g_assert_true(g_str_has_prefix(code, "E_"));
    g_assert_true(g_str_has_prefix(json_get_text(reply, "text"), code));
}

static void remove_scratch(void)
{
    remove(scratch);
}

int LLVMFuzzerInitialize(int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED)
{
    error_init();
    catalog_register();
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    scratch = g_dir_make_tmp("bh-fuzz-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    g_setenv("HOME", scratch, TRUE);
    return atexit(remove_scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autofree char *text = g_malloc0(size + 1);
    memcpy(text, bytes, size);
    fuzz_one(text, size);
    if (scratch_used)
        nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    scratch_used = false;
    return 0;
}
