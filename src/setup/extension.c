#include "setup/extension.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/assets.h"

#define EMBEDDED "extension/client/"

static char *folder_of(const char *state_dir)
{
    return g_canonicalize_filename(EMBEDDED, state_dir);
}

char *extension_write(const char *state_dir, const Pairing *pairing, GError **error)
{
    g_autofree char *folder = folder_of(state_dir);
    g_mkdir_with_parents(folder, 0700);
    for (const Asset *asset = asset_table; asset->path; asset++) {
        g_autofree char *path = g_build_filename(state_dir, asset->path, NULL);
        if (g_str_has_prefix(asset->path, EMBEDDED) &&
            !g_file_set_contents_full(path, asset->data, (gssize)asset->size,
                                      G_FILE_SET_CONTENTS_NONE, 0600, error))
            return NULL;
    }
    return pairing_write(folder, pairing, error) ? g_steal_pointer(&folder) : NULL;
}

bool extension_remove(const char *state_dir, GError **error)
{
    g_autofree char *folder = folder_of(state_dir);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    return !dir || g_rmdir(folder) == 0 ||
           error_set(error, E_IO, "cannot remove %s (%s); remove it by hand", folder,
                     g_strerror(errno));
}

/* Half of the SHA-256 of the real path, with a to p for the hexadecimal digits. */
char *extension_id(const char *folder)
{
    enum { ID_CHARS = 32 };
    g_autofree char *real = realpath(folder, NULL);
    char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real ?: folder, -1);
    id[ID_CHARS] = '\0';
    for (char *at = id; *at; at++)
        *at = (char)('a' + g_ascii_xdigit_value(*at));
    return id;
}
