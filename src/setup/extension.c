#include "setup/extension.h"

#include <errno.h>
#include <ftw.h>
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
    for (const Asset *asset = asset_table; asset->path; asset++) {
        if (!g_str_has_prefix(asset->path, EMBEDDED))
            continue;
        g_autofree char *path = g_build_filename(state_dir, asset->path, NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        g_mkdir_with_parents(parent, 0700);
        if (!g_file_set_contents_full(path, asset->data, (gssize)asset->size,
                                      G_FILE_SET_CONTENTS_NONE, 0600, error))
            return NULL;
    }
    return pairing_write(folder, pairing, error) ? g_steal_pointer(&folder) : NULL;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *place)
{
    return g_remove(path);
}

bool extension_remove(const char *state_dir, GError **error)
{
    enum { OPEN_DIRS = 8 };
    g_autofree char *folder = folder_of(state_dir);
    return nftw(folder, remove_entry, OPEN_DIRS, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT ||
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
