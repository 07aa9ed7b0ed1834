#include "chat/own_dsh.h"

#include <errno.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/deadline.h"
#include "base/process.h"
#include "base/settings.h"

enum { OUTPUT_BYTES = 1500, GRACE_MS = 5000 };

#define PROFILE "bh-panel"

struct OwnDsh {
    pthread_t thread;
    GStrv argv, env;
    char *dir;
    int stop; /* readable when it must end */
    OwnDshEnded ended;
};

static bool write_below(const char *dir, const char *name, const char *bytes, gssize size,
                        GError **error)
{
    g_autofree char *path = g_build_filename(dir, name, NULL), *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    return g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

/* DSH's base, with no web server. The profile's own patch file is the user's. */
static bool write_profile(const json_t *source, GError **error)
{
    g_autofree char *home = settings_dsh_home(source);
    g_autofree char *path = g_build_filename(home, "profiles", PROFILE, "package.json", NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ||
           write_below("/", path,
                       "{\"name\": \"dsh-profile-" PROFILE "\", \"private\": true,\n"
                       " \"dsh\": {\"profile\": {\"bundles\": [\"@deepseek-ai/dsh-base\"]}}}\n",
                       -1, error);
}

/* Our copy of the plugin, which is of our version, stands in for any that the user installed. */
static bool write_plugin(const char *dir, GError **error)
{
    for (const Asset *asset = asset_table; asset->path; asset++)
        if (g_str_has_prefix(asset->path, "plugin/") &&
            !write_below(dir, asset->path, asset->data, (gssize)asset->size, error))
            return false;
    g_autofree char *link = g_build_filename(dir, "plugin/bh", NULL);
    g_autofree char *self = g_strdup_printf("/proc/%d/exe", getpid());
    unlink(link);
    if (symlink(self, link) != 0)
        return error_set(error, E_IO, "cannot link %s (%s); remove it", link, g_strerror(errno));

    g_autofree char *entry = g_build_filename(dir, "plugin/panel.js", NULL);
    g_autofree char *module = g_filename_to_uri(entry, NULL, NULL);
    json_auto_t *patch = json_pack(
        "[{s:s,s:b},{s:s,s:b},{s:s,s:{s:s+}},{s:[{s:s,s:s},{s:s,s:s}]}]", "id", "browser-harness",
        "disabled", true, "id", "hmr", "disabled", true, "id", "session-persistence-jsonl",
        "config", "root", dir, "/sessions", "insert", "id", "bh-panel-questions", "name",
        "@deepseek-ai/dsh-tool-ask-user", "id", "bh-panel", "name", module);
    g_autofree char *text = json_to_text(patch);
    return write_below(dir, "patch.yml", text, -1, error);
}

/* The daemon's own, less the settings of whichever client started it. The Node that runs DSH is
 * often beside it, and not on the PATH of a daemon that the browser started. */
static GStrv environment_for(const char *program, const char *state_dir)
{
    GStrv env = g_get_environ();
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_str_has_prefix(*name, "BH_"))
            env = g_environ_unsetenv(env, *name);
    g_autofree char *beside = g_path_get_dirname(program);
    g_autofree char *path = g_strjoin(":", beside, g_getenv("PATH"), NULL);
    return g_environ_setenv(g_environ_setenv(env, "PATH", path, TRUE), "BH_STATE_DIR", state_dir,
                            TRUE);
}

static bool read_output(int fd, GString *output)
{
    char bytes[4096];
    ssize_t size = read(fd, bytes, sizeof bytes);
    g_string_append_len(output, bytes, MAX(size, 0));
    g_string_erase(output, 0, MAX((gssize)output->len - OUTPUT_BYTES, 0));
    return size > 0;
}

static void follow(const OwnDsh *dsh, pid_t pid, int err, GString *output)
{
    AUTO_FD int ended = process_watch(pid);
    struct pollfd fds[] = {{err, POLLIN}, {ended, POLLIN}, {dsh->stop, POLLIN}};
    while (ended >= 0 && !fds[2].revents && (fds[0].revents || !fds[1].revents)) {
        poll(fds, G_N_ELEMENTS(fds), -1);
        if (fds[0].revents && !read_output(err, output))
            fds[0].fd = -1;
    }
    process_stop(pid, SIGTERM, GRACE_MS);
    kill(-pid, SIGKILL);
    waitpid(pid, NULL, 0);
}

/* The child is tied to this thread. */
static void *supervise(void *data)
{
    const OwnDsh *dsh = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) output = g_string_new(NULL);
    AUTO_FD int err = -1;
    pid_t pid = process_spawn_tied_in(dsh->dir, dsh->argv, dsh->env, &err, &error);
    if (pid)
        follow(dsh, pid, err, output);
    dsh->ended(pid ? output->str : error->message);
    return NULL;
}

static char *find_program(const Settings *settings, bool *missing, GError **error)
{
    char *program = g_find_program_in_path(settings->dsh_path ?: "dsh");
    *missing = !program;
    if (!program)
        error_set(error, E_DAEMON, "%s is not %s", settings->dsh_path ?: "dsh",
                  settings->dsh_path ? "a program" : "on the daemon's PATH");
    return program;
}

static void release(OwnDsh *dsh)
{
    fd_close(&dsh->stop);
    g_strfreev(dsh->argv);
    g_strfreev(dsh->env);
    g_free(dsh->dir);
    g_free(dsh);
}

OwnDsh *own_dsh_start(const char *state_dir, OwnDshEnded ended, bool *missing, GError **error)
{
    json_auto_t *source = json_pack("{s:{s:s},s:{s:o}}", "flags", "stateDir", state_dir, "env",
                                    "DSH_HOME", json_text(g_getenv("DSH_HOME") ?: ""));
    *missing = false;
    g_autoptr(Settings) settings = settings_resolve(source, error);
    g_autofree char *program = settings ? find_program(settings, missing, error) : NULL;
    g_autofree char *dir = g_build_filename(state_dir, "dsh", NULL);
    if (!program || !write_profile(source, error) || !write_plugin(dir, error))
        return NULL;

    g_autofree char *patch = g_build_filename(dir, "patch.yml", NULL);
    OwnDsh *dsh = g_new(OwnDsh, 1);
    /* Where a tool has no session, DSH's sandbox lets it write in the working directory. */
    *dsh = (OwnDsh){
        .argv = g_strdupv((char *[]){program, "--profile", PROFILE, "--patch", patch, NULL}),
        .env = environment_for(program, state_dir),
        .dir = g_build_filename(dir, "empty", NULL),
        .stop = eventfd(0, EFD_CLOEXEC),
        .ended = ended,
    };
    g_mkdir_with_parents(dsh->dir, 0700);
    if (dsh->stop >= 0 && pthread_create(&dsh->thread, NULL, supervise, dsh) == 0)
        return dsh;
    release(dsh);
    error_set(error, E_LIMIT, "the daemon cannot start a thread; try again later");
    return NULL;
}

void own_dsh_interrupt(OwnDsh *dsh)
{
    eventfd_write(dsh->stop, 1);
}

void own_dsh_free(OwnDsh *dsh)
{
    own_dsh_interrupt(dsh);
    pthread_join(dsh->thread, NULL);
    release(dsh);
}

bool own_dsh_adopt(const char *state_dir, const char *log, GError **error)
{
    /* A log is ROOT/PROJECT/SESSION/FILE. */
    g_autofree char *session = g_path_get_dirname(log), *project = g_path_get_dirname(session),
                    *root = g_path_get_dirname(project), *bytes = NULL;
    g_autofree char *ours = g_build_filename(state_dir, "dsh/sessions", NULL);
    gsize size;
    return g_file_get_contents(log, &bytes, &size, error) &&
           write_below(ours, log + strlen(root), bytes, (gssize)size, error);
}
