#include "browser/download_folder.h"

#include "browser/launch/launch.h"
#include "os/file.h"

/* File times are coarse, and we hear of a download a little after it has begun. */
enum { CLOCK_SLACK_US = 2 * G_USEC_PER_SEC };

GStrv download_folders(const Settings *settings, bool isolated)
{
    const char *home = g_environ_getenv(settings->environment, "HOME") ?: g_get_home_dir();
    GStrv folders = g_new0(char *, 3);
    if (isolated) {
        folders[0] = launch_folder(settings, "downloading");
        file_make_folder(folders[0]);
        return folders;
    }
    const char *localised = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    folders[0] = g_build_filename(home, "Downloads", NULL);
    folders[1] = g_strcmp0(localised, folders[0]) ? g_strdup(localised) : NULL;
    return folders;
}

/* Its size, or -1. A browser on another machine may name a file that we have too. */
static gint64 size_if_fitting(const char *path, const DownloadClues *clues)
{
    FileInfo file = file_own_info(path);
    bool fits = file.kind == FILE_REGULAR && file.changed_us >= clues->since_us - CLOCK_SLACK_US &&
                (clues->bytes < 0 || clues->bytes == file.size);
    return fits ? file.size : -1;
}

static bool is_named(const char *found, const char *name)
{
    const char *number = g_strrstr(found, " (");
    size_t digits = number ? strspn(number + 2, "0123456789") : 0;
    return g_str_equal(found, name) ||
           (digits && number[2 + digits] == ')' && !strncmp(found, name, number - found) &&
            g_str_equal(number + 3 + digits, name + (number - found)));
}

char *download_find(const char *told, GStrv folders, DownloadClues *clues)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (told)
        g_ptr_array_add(paths, g_strdup(told));
    for (; !told && *folders; folders++) {
        g_autoptr(GDir) dir = g_dir_open(*folders, 0, NULL);
        for (const char *name; dir && (name = g_dir_read_name(dir));) {
            g_autofree char *path = g_build_filename(*folders, name, NULL);
            if (is_named(name, clues->name) && size_if_fitting(path, clues) >= 0)
                g_ptr_array_add(paths, g_steal_pointer(&path));
        }
    }
    gint64 bytes = paths->len == 1 ? size_if_fitting(paths->pdata[0], clues) : -1;
    if (bytes < 0)
        return NULL;
    clues->bytes = bytes;
    return g_strdup(paths->pdata[0]);
}
