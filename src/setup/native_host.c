#include "setup/native_host.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/json.h"
#include "browser/launch/installs.h"
#include "os/command_line.h"
#include "os/file.h"
#include "os/registry.h"
#include "setup/program_path.h"

/* extension/client/daemon_link.js has it too. */
#define HOST_NAME "browser_harness.start"

static const bool uses_registry = this_platform == PLATFORM_WINDOWS;

/* A manifest can name a program, but no arguments. */
static char *script_path(const char *state_dir)
{
    return g_build_filename(state_dir, uses_registry ? "native-host.cmd" : "native-host", NULL);
}

static GStrv list_browsers(void)
{
    return installs_settings(this_platform, g_get_home_dir(), g_get_user_config_dir());
}

static char *key_of(const char *browser)
{
    return g_strconcat(browser, "\\NativeMessagingHosts\\" HOST_NAME, NULL);
}

/* A browser on Windows has a key that names the manifest, which may then be anywhere. */
static char *manifest_path(const char *browser, const char *state_dir)
{
    return uses_registry
               ? g_build_filename(state_dir, HOST_NAME ".json", NULL)
               : g_build_filename(browser, "NativeMessagingHosts", HOST_NAME ".json", NULL);
}

/* cmd.exe reads each line in the console's code page, and takes %% for a percent sign. */
static char *batch_script(const char *program)
{
    g_autoptr(GString) escaped = g_string_new(program);
    g_string_replace(escaped, "%", "%%", 0);
    return g_strdup_printf("@chcp 65001 >nul\r\n@\"%s\" native-host --state-dir \"%%~dp0.\"\r\n",
                           escaped->str);
}

static char *shell_script(const char *program, const char *state_dir)
{
    g_autofree char *line = command_line_for_shell(
        this_platform, (const char *[]){program, "native-host", "--state-dir", state_dir, NULL});
    return g_strdup_printf("#!/bin/sh\nexec %s\n", line);
}

static bool write_script(const char *state_dir, GError **error)
{
    g_autofree char *program = program_path(error);
    if (!program)
        return false;
    g_autofree char *text =
        uses_registry ? batch_script(program) : shell_script(program, state_dir);
    g_autofree char *path = script_path(state_dir);
    return file_save(path, text, -1, SAVE_PROGRAM, error);
}

static bool write_key(const char *key, const char *value, GError **error)
{
    return registry_write(key, value) ||
           error_set(error, E_IO,
                     "cannot change the registry key HKEY_CURRENT_USER\\%s; ask your "
                     "administrator, or use --no-autostart",
                     key);
}

static bool write_manifest(const char *browser, const char *state_dir, const char *text,
                           GError **error)
{
    g_autofree char *path = manifest_path(browser, state_dir), *key = key_of(browser);
    g_autofree char *folder = g_path_get_dirname(path);
    file_make_folder(folder);
    return file_save(path, text, -1, SAVE_WHOLE, error) &&
           (!uses_registry || write_key(key, path, error));
}

bool native_host_register(const char *state_dir, const char *extension_id, GError **error)
{
    g_autofree char *script = script_path(state_dir);
    json_auto_t *manifest =
        json_pack("{s:s,s:s,s:o,s:s,s:[s++]}", "name", HOST_NAME, "description",
                  "Starts the bh daemon", "path", json_text(script), "type", "stdio",
                  "allowed_origins", "chrome-extension://", extension_id, "/");
    g_autofree char *text = json_to_text(manifest);
    if (!write_script(state_dir, error))
        return false;
    g_auto(GStrv) browsers = list_browsers();
    for (char **browser = browsers; *browser; browser++) {
        bool wanted =
            uses_registry || browser == browsers || file_info(*browser).kind == FILE_FOLDER;
        if (wanted && !write_manifest(*browser, state_dir, text, error))
            return false;
    }
    return true;
}

bool native_host_is_registered(const char *state_dir)
{
    g_autofree char *script = script_path(state_dir);
    return g_file_test(script, G_FILE_TEST_EXISTS);
}

static bool remove_file(const char *path, GError **error)
{
    return g_unlink(path) == 0 || errno == ENOENT ||
           error_set(error, E_IO, "cannot remove %s (%s); remove it by hand", path,
                     g_strerror(errno));
}

bool native_host_remove(const char *state_dir, GError **error)
{
    g_autofree char *script = script_path(state_dir);
    g_auto(GStrv) browsers = list_browsers();
    for (char **browser = browsers; *browser; browser++) {
        g_autofree char *path = manifest_path(*browser, state_dir), *key = key_of(*browser);
        g_autofree char *registered = registry_read(key);
        if (g_strcmp0(registered, path) == 0 && !write_key(key, NULL, error))
            return false;
        json_auto_t *manifest = json_load_file(path, 0, NULL);
        if (json_member_is(manifest, "path", script) && !remove_file(path, error))
            return false;
    }
    return remove_file(script, error);
}
