#include "setup/dsh_profiles.h"

#include "base/json.h"
#include "os/command_line.h"
#include "setup/dsh_patch.h"

/* The name in package.json. */
#define PACKAGE "bh-browser"

static void mount_clear(void *data)
{
    DshMount *mount = data;
    g_free(mount->profile);
    g_free(mount->undo);
    g_free(mount->directory);
}

static bool has_row(const char *path)
{
    g_autofree char *text = NULL;
    g_autofree char *module = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) &&
           dsh_patch_find(text, path, &module, NULL) && module;
}

/* The member `dsh.KIND.KEY` of a directory's package.json, or NULL. */
static json_t *read_dsh_member(const char *directory, const char *kind, const char *key)
{
    g_autofree char *path = g_build_filename(directory, "package.json", NULL);
    json_auto_t *package = json_load_file(path, 0, NULL);
    return json_incref(
        json_object_get(json_object_get(json_object_get(package, "dsh"), kind), key));
}

static void add_bundle(GArray *mounts, const char *profile, const char *directory, const char *name)
{
    g_autofree char *package = g_build_filename(directory, "node_modules", name, NULL);
    json_auto_t *declared = read_dsh_member(package, "bundle", "patch");
    g_autofree char *patch = g_build_filename(package, json_string_value(declared), NULL);
    bool ours = g_str_equal(name, PACKAGE);
    if (!ours && !has_row(patch))
        return;
    g_autofree char *command =
        command_line_for_shell(this_platform, (const char *[]){"dsh", "plugin", "--profile",
                                                               profile, "remove", name, NULL});
    DshMount mount = {g_strdup(profile), g_strdup_printf("run `%s`", command), ours,
                      ours ? g_build_filename(package, "plugin", NULL) : NULL};
    g_array_append_val(mounts, mount);
}

static void add_profile(GArray *mounts, const char *profiles, const char *profile)
{
    g_autofree char *directory = g_build_filename(profiles, profile, NULL);
    json_auto_t *bundles = read_dsh_member(directory, "profile", "bundles");
    size_t i;
    json_t *bundle;
    json_array_foreach (bundles, i, bundle)
        if (json_is_string(bundle))
            add_bundle(mounts, profile, directory, json_string_value(bundle));

    g_autofree char *patch = g_build_filename(directory, DSH_PATCH_FILE, NULL);
    if (has_row(patch)) {
        DshMount mount = {g_strdup(profile), g_strdup_printf("delete its row from %s", patch)};
        g_array_append_val(mounts, mount);
    }
}

static int by_profile(const void *a, const void *b)
{
    return g_strcmp0(((const DshMount *)a)->profile, ((const DshMount *)b)->profile);
}

GArray *dsh_profiles_mounts(const char *home)
{
    GArray *mounts = g_array_new(FALSE, FALSE, sizeof(DshMount));
    g_array_set_clear_func(mounts, mount_clear);
    g_autofree char *profiles = g_build_filename(home, "profiles", NULL);
    g_autoptr(GDir) listing = g_dir_open(profiles, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        add_profile(mounts, profiles, name);
    g_array_sort(mounts, by_profile);
    return mounts;
}
