#include "browser/download_folder.h"

#include "browser/launch/launch.h"
#include "os/file.h"

/* A file's time lags by up to a tick of the kernel, or by two seconds where it has no fraction. */
enum { TICK_US = 20 * 1000, COARSE_US = 2 * G_USEC_PER_SEC };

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

static bool fits(const char *path, DownloadClues clues)
{
    FileInfo file = file_own_info(path);
    gint64 slack_us = file.changed_us % G_USEC_PER_SEC ? TICK_US : COARSE_US;
    return file.kind == FILE_REGULAR && file.size == clues.bytes &&
           file.changed_us >= clues.since_us - slack_us;
}

static bool is_named(const char *found, const char *name)
{
    const char *number = g_strrstr(found, " (");
    size_t digits = number ? strspn(number + 2, "0123456789") : 0;
    return g_str_equal(found, name) ||
           (digits && number[2 + digits] == ')' && !strncmp(found, name, number - found) &&
            g_str_equal(number + 3 + digits, name + (number - found)));
}

static void add_fitting(GPtrArray *paths, const char *folder, DownloadClues clues)
{
    g_autofree char *real = file_real_path(folder);
    g_autoptr(GDir) dir = real ? g_dir_open(real, 0, NULL) : NULL;
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(real, name, NULL);
        if (is_named(name, clues.name) && fits(path, clues) &&
            !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
}

/* The browser may have given the file another name than it suggested, but then none has that. */
static char *check_told(const char *told, DownloadClues clues)
{
    g_autofree char *folder = g_path_get_dirname(told), *name = g_path_get_basename(told);
    g_autofree char *real = g_path_is_absolute(told) ? file_real_path(folder) : NULL;
    g_autofree char *path = real ? g_build_filename(real, name, NULL) : NULL;
    if (!path || !fits(path, clues))
        return NULL;
    g_autoptr(GPtrArray) rivals = g_ptr_array_new_with_free_func(g_free);
    if (!is_named(name, clues.name))
        add_fitting(rivals, real, clues);
    return rivals->len ? NULL : g_steal_pointer(&path);
}

char *download_find(const char *told, GStrv folders, DownloadClues clues)
{
    if (told)
        return check_told(told, clues);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (; *folders; folders++)
        add_fitting(paths, *folders, clues);
    return paths->len == 1 ? g_strdup(paths->pdata[0]) : NULL;
}
