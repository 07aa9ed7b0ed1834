#include "chat/own_dsh.h"

#include "base/assets.h"
#include "base/settings.h"
#include "os/file.h"
#include "os/self.h"

#define PROFILE "bh-panel"

static bool write_below(const char *dir, const char *name, const char *bytes, gssize size,
                        GError **error)
{
    g_autofree char *path = g_build_filename(dir, name, NULL), *parent = g_path_get_dirname(path);
    file_make_folder(parent);
    return file_save(path, bytes, size, SAVE_WHOLE, error);
}

/* DSH's base, with no web server. The profile's own patch file is the user's. */
static bool write_profile(const json_t *source, GError **error)
{
    g_autofree char *home = settings_dsh_home(source);
    g_autofree char *path = g_build_filename(home, "profiles", PROFILE, "package.json", NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ||
           write_below("", path,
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
    g_autofree char *self = self_running_program();
    if (!write_below(dir, "plugin/" PLUGIN_PROGRAM_FILE, self, -1, error))
        return false;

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

AgentProcess *own_dsh_start(const char *program, const char *state_dir,
                            void (*ended)(int number, const char *output), GError **error)
{
    json_auto_t *source =
        json_pack("{s:{s:o}}", "env", "DSH_HOME", json_text(g_getenv("DSH_HOME") ?: ""));
    g_autofree char *dir = g_build_filename(state_dir, "dsh", NULL);
    if (!write_profile(source, error) || !write_plugin(dir, error))
        return NULL;
    /* Where a tool has no session, DSH's sandbox lets it write in the working directory. */
    g_autofree char *empty = g_build_filename(dir, "empty", NULL);
    g_autofree char *patch = g_build_filename(dir, "patch.yml", NULL);
    file_make_folder(empty);
    char *argv[] = {(char *)program, "--profile", PROFILE, "--patch", patch, NULL};
    return agent_process_start((AgentPlan){empty, state_dir, argv, .ended = ended}, error);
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
