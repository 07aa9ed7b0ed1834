#include "setup/dsh.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/assets.h"
#include "os/file.h"
#include "os/program.h"
#include "setup/dsh_patch.h"
#include "setup/dsh_profiles.h"

/* Not in the state directory, which people delete: DSH does not boot without a module. */
#define PLUGIN_FOLDER "browser-harness-plugin"
#define ASSET_PREFIX "plugin/"
/* Release f1f1e7a linked the program under this name. */
#define RELEASED_LINK "bh"

typedef struct {
    char *patch_path, *folder, *program_file;
    char *module;  /* what our row names */
    char *patch;   /* the file's text; "" when there is none */
    char *mounted; /* what its row with our id names, or NULL */
    GArray *mounts;
} Home;

static void home_clear(Home *home)
{
    g_free(home->patch_path);
    g_free(home->folder);
    g_free(home->program_file);
    g_free(home->module);
    g_free(home->patch);
    g_free(home->mounted);
    g_array_unref(home->mounts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Home, home_clear)

static bool refuse_io(const char *action, const char *path, GError **error)
{
    return error_set(error, E_IO, "cannot %s %s (%s); check its owner and mode, or set DSH_HOME",
                     action, path, g_strerror(errno));
}

static bool home_read(Home *home, const char *directory, GError **error)
{
    home->patch_path = g_build_filename(directory, DSH_PATCH_FILE, NULL);
    home->folder = g_build_filename(directory, PLUGIN_FOLDER, NULL);
    home->program_file = g_build_filename(home->folder, PLUGIN_PROGRAM_FILE, NULL);
    home->mounts = dsh_profiles_mounts(directory);
    /* A URL, because Node would cut a path at a # or a ?. */
    g_autofree char *index = g_build_filename(home->folder, "index.js", NULL);
    home->module = g_filename_to_uri(index, NULL, NULL);

    gsize size = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(home->patch_path, &home->patch, &size, &cause)) {
        if (cause->code != G_FILE_ERROR_NOENT)
            return error_set(error, E_IO, "%s; make it a readable file", cause->message);
        home->patch = g_strdup("");
    }
    if (!g_utf8_validate_len(home->patch, size, NULL))
        return error_set(error, E_BAD_ARG, "%s is not UTF-8; save it so", home->patch_path);
    return dsh_patch_find(home->patch, home->patch_path, &home->mounted, error);
}

static bool is_mounted(const Home *home)
{
    return g_strcmp0(home->mounted, home->module) == 0;
}

static bool holds(const char *path, const char *text)
{
    g_autofree char *present = NULL;
    return g_file_get_contents(path, &present, NULL, NULL) && g_str_equal(present, text);
}

/* Whole or not at all, keeping the file's mode, and a link to it such as dotfile managers make. A
 * running DSH watches its files, so one that would not change is left alone. */
static bool write_file(const char *path, const char *text, GError **error)
{
    if (holds(path, text))
        return true;
    g_autofree char *real = file_real_path(path) ?: g_strdup(path);
    if (file_info(real).kind != FILE_ABSENT && !file_is_writable(real))
        return refuse_io("write", real, error);
    g_autoptr(GError) cause = NULL;
    return file_save(real, text, -1, SAVE_KEEP_ACCESS, &cause) ||
           error_set(error, E_IO, "%s; mend that, and run this again", cause->message);
}

/* Where `asset` goes, or NULL if it is not the plugin's. */
static char *place_of(const Home *home, const Asset *asset)
{
    return g_str_has_prefix(asset->path, ASSET_PREFIX)
               ? g_build_filename(home->folder, asset->path + strlen(ASSET_PREFIX), NULL)
               : NULL;
}

static void remove_released_link(const Home *home)
{
    g_autofree char *link = g_build_filename(home->folder, RELEASED_LINK, NULL);
    g_unlink(link);
}

static bool write_folder(const Home *home, const char *program, GError **error)
{
    if (!file_make_folder(home->folder))
        return refuse_io("make", home->folder, error);
    for (const Asset *asset = asset_table; asset->path; asset++) {
        g_autofree char *path = place_of(home, asset);
        if (path && !write_file(path, asset->data, error))
            return false;
    }
    remove_released_link(home);
    return write_file(home->program_file, program, error);
}

static bool refuse_foreign_row(const Home *home, GError **error)
{
    return error_set(error, E_BAD_ARG,
                     "%s has a row " DSH_PLUGIN_ID
                     " outside the block of `bh setup dsh`; delete that row, and run this again",
                     home->patch_path);
}

char *dsh_install(const char *directory, const char *program, GError **error)
{
    g_auto(Home) home = {0};
    if (!home_read(&home, directory, error))
        return NULL;
    if (home.mounts->len) {
        const DshMount *mount = &g_array_index(home.mounts, DshMount, 0);
        error_set(error, E_BAD_ARG,
                  "the profile %s has this plugin already, by another route; keep that, or %s and "
                  "then this again, to have it in every profile",
                  mount->profile, mount->undo);
        return NULL;
    }
    if (home.mounted && !is_mounted(&home) && !dsh_patch_has_block(home.patch)) {
        refuse_foreign_row(&home, error);
        return NULL;
    }
    g_autofree char *patch = is_mounted(&home)
                                 ? g_strdup(home.patch)
                                 : dsh_patch_add(home.patch, home.patch_path, home.module, error);
    if (!patch || !write_folder(&home, program, error) ||
        !write_file(home.patch_path, patch, error))
        return NULL;
    return g_strdup_printf("%s the plugin for every DSH profile\n"
                           "  code: %s\n  row:  %s\n  runs: %s\n"
                           "Restart DSH if it is running, and ask it to open a page.",
                           is_mounted(&home) ? "updated" : "installed", home.folder,
                           home.patch_path, program);
}

/* Only what we put there. */
static void remove_folder(const Home *home)
{
    for (const Asset *asset = asset_table; asset->path; asset++) {
        g_autofree char *path = place_of(home, asset);
        if (path)
            g_unlink(path);
    }
    g_unlink(home->program_file);
    remove_released_link(home);
    g_rmdir(home->folder);
}

static bool remove_row(const Home *home, GError **error)
{
    g_autofree char *patch = dsh_patch_remove(home->patch, home->patch_path, error);
    g_autofree char *left = NULL;
    if (!patch || !dsh_patch_find(patch, home->patch_path, &left, error))
        return false;
    if (g_strcmp0(left, home->module) == 0)
        return refuse_foreign_row(home, error);
    if (g_str_equal(patch, home->patch))
        return true;
    /* DSH refuses an empty file. */
    if (*patch || g_file_test(home->patch_path, G_FILE_TEST_IS_SYMLINK))
        return write_file(home->patch_path, *patch ? patch : "[]\n", error);
    return g_unlink(home->patch_path) == 0 || refuse_io("delete", home->patch_path, error);
}

char *dsh_remove(const char *directory, GError **error)
{
    g_auto(Home) home = {0};
    if (!home_read(&home, directory, error) || !remove_row(&home, error))
        return NULL;
    remove_folder(&home);
    GString *report = g_string_new(
        dsh_patch_has_block(home.patch)
            ? "removed the plugin; your settings, the browser's profile and downloads are kept"
            : "`bh setup dsh` had installed nothing here");
    for (guint i = 0; i < home.mounts->len; i++) {
        const DshMount *mount = &g_array_index(home.mounts, DshMount, i);
        g_string_append_printf(report, "\nthe profile %s has it by another route; for that, %s",
                               mount->profile, mount->undo);
    }
    return g_string_free(report, FALSE);
}

static DshState say(char **detail, DshState state, const char *format, ...) G_GNUC_PRINTF(3, 4);
static DshState say(char **detail, DshState state, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    *detail = g_strdup_vprintf(format, args);
    va_end(args);
    return state;
}

/* As plugin/program.js looks for it. */
static bool finds_program(const char *folder)
{
    g_autofree char *file = g_build_filename(folder, PLUGIN_PROGRAM_FILE, NULL), *named = NULL;
    g_autofree char *carried = g_build_filename(folder, "bin", NULL);
    g_autofree char *on_path = program_find_here("bh");
    return on_path || file_info(carried).kind == FILE_FOLDER ||
           (g_file_get_contents(file, &named, NULL, NULL) && file_is_program(named));
}

static DshState check_ours(const Home *home, char **detail)
{
    if (home->mounts->len) {
        const DshMount *mount = &g_array_index(home->mounts, DshMount, 0);
        return say(detail, DSH_BROKEN,
                   "the profile %s has the plugin twice, so %s; run `bh setup dsh --remove`, or %s",
                   mount->profile,
                   mount->gives_way ? "its own settings for it are ignored" : "it cannot boot",
                   mount->undo);
    }
    for (const Asset *asset = asset_table; asset->path; asset++) {
        g_autofree char *path = place_of(home, asset);
        if (path && (!is_mounted(home) || !holds(path, asset->data)))
            return say(detail, DSH_BROKEN,
                       "the plugin's files are missing, moved or of another version; run `bh setup "
                       "dsh` again");
    }
    if (!finds_program(home->folder))
        return say(detail, DSH_BROKEN,
                   "the bh that the plugin ran is gone; run `bh setup dsh` again");
    return say(detail, DSH_READY, "the plugin is in every profile, from %s", home->folder);
}

static DshState check_profiles(const Home *home, char **detail)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < home->mounts->len; i++) {
        const DshMount *mount = &g_array_index(home->mounts, DshMount, i);
        if (!mount->directory)
            return say(detail, DSH_ABSENT,
                       "the profile %s has another plugin named " DSH_PLUGIN_ID
                       "; to use this one, %s and then `bh setup dsh`",
                       mount->profile, mount->undo);
        if (!finds_program(mount->directory))
            return say(detail, DSH_BROKEN,
                       "the plugin in the profile %s finds no bh; put this program on PATH",
                       mount->profile);
        g_string_append_printf(names, "%s%s", i ? ", " : "", mount->profile);
    }
    return say(detail, DSH_READY, "the plugin is in these profiles: %s", names->str);
}

DshState dsh_check(const char *directory, char **detail)
{
    g_auto(Home) home = {0};
    g_autoptr(GError) error = NULL;
    if (!home_read(&home, directory, &error))
        return say(detail, DSH_BROKEN, "%s", error->message);
    if (is_mounted(&home) || (home.mounted && dsh_patch_has_block(home.patch)))
        return check_ours(&home, detail);
    if (home.mounted)
        return say(detail, DSH_ABSENT, "%s mounts a " DSH_PLUGIN_ID " that bh did not install",
                   home.patch_path);
    if (home.mounts->len)
        return check_profiles(&home, detail);
    return say(detail, DSH_ABSENT, "the plugin is not installed; to use DSH, run `bh setup dsh`");
}
