#include "setup/native_host.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/json.h"
#include "base/process.h"

/* extension/client/link.js has it too. */
#define HOST_NAME "browser_harness.start"

static const char *const browsers[] = {"google-chrome", "google-chrome-beta", "chromium",
                                       "microsoft-edge"};

/* A manifest can name a program, but no arguments. */
static char *script_path(const char *state_dir)
{
    return g_build_filename(state_dir, "native-host", NULL);
}

static char *manifest_path(const char *browser)
{
    return g_build_filename(g_get_user_config_dir(), browser, "NativeMessagingHosts",
                            HOST_NAME ".json", NULL);
}

static bool write_script(const char *state_dir, GError **error)
{
    g_autofree char *program = process_program(error);
    if (!program)
        return false;
    g_autofree char *quoted_program = g_shell_quote(program);
    g_autofree char *quoted_dir = g_shell_quote(state_dir);
    g_autofree char *text = g_strdup_printf("#!/bin/sh\nexec %s native-host --state-dir %s\n",
                                            quoted_program, quoted_dir);
    g_autofree char *path = script_path(state_dir);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0700, error);
}

static bool write_manifest(const char *browser, const char *text, GError **error)
{
    g_autofree char *path = manifest_path(browser);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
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
    bool any = false;
    for (size_t i = 0; i < G_N_ELEMENTS(browsers); i++) {
        g_autofree char *folder = g_build_filename(g_get_user_config_dir(), browsers[i], NULL);
        if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
            continue;
        if (!write_manifest(browsers[i], text, error))
            return false;
        any = true;
    }
    return any || write_manifest(browsers[0], text, error);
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
    for (size_t i = 0; i < G_N_ELEMENTS(browsers); i++) {
        g_autofree char *path = manifest_path(browsers[i]);
        json_auto_t *manifest = json_load_file(path, 0, NULL);
        if (json_member_is(manifest, "path", script) && !remove_file(path, error))
            return false;
    }
    return remove_file(script, error);
}
