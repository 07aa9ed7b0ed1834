#include "setup/extension.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/assets.h"
#include "browser/launch/launch.h"
#include "os/file.h"
#include "os/platform.h"

#define EMBEDDED "extension/client/"

/* The folder that has been paired stays, since the extension's id follows from it. */
static char *folder_of(const Settings *settings)
{
    char *usual = g_canonicalize_filename(EMBEDDED, settings->state_dir);
    if (file_info(usual).kind == FILE_FOLDER)
        return usual;
    g_free(usual);
    return launch_folder(settings, EMBEDDED);
}

char *extension_write(const Settings *settings, const Pairing *pairing, GError **error)
{
    g_autofree char *folder = folder_of(settings);
    for (const Asset *asset = asset_table; asset->path; asset++) {
        if (!g_str_has_prefix(asset->path, EMBEDDED))
            continue;
        g_autofree char *path = g_build_filename(folder, asset->path + strlen(EMBEDDED), NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        file_make_folder(parent);
        if (!file_save(path, asset->data, (gssize)asset->size, SAVE_IN_PLACE, error))
            return NULL;
    }
    return pairing_write(folder, pairing, error) ? g_steal_pointer(&folder) : NULL;
}

/* The browser still has it loaded, and its pages must be able to say that it is not paired. */
bool extension_unpair(const Settings *settings, GError **error)
{
    g_autofree char *folder = folder_of(settings);
    g_autofree char *path = g_build_filename(folder, "pairing.json", NULL);
    return g_remove(path) == 0 || errno == ENOENT ||
           error_set(error, E_IO, "cannot remove %s (%s); remove it by hand", path,
                     g_strerror(errno));
}

/* Half of the SHA-256 of the real path, which on Windows is UTF-16, with a to p for the hexadecimal
 * digits. */
char *extension_id(const char *folder)
{
    enum { ID_CHARS = 32 };
    g_autofree char *real = file_real_path(folder);
    const char *path = real ?: folder;
    glong units = 0;
    g_autofree gunichar2 *wide = g_utf8_to_utf16(path, -1, NULL, &units, NULL);
    char *id =
        this_platform == PLATFORM_WINDOWS
            ? g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)wide, units * sizeof *wide)
            : g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
    id[ID_CHARS] = '\0';
    for (char *at = id; *at; at++)
        *at = (char)('a' + g_ascii_xdigit_value(*at));
    return id;
}
