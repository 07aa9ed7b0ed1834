/* The file names that a model or a page gives. An input is one name, tried in a directory that has
 * symlinks to the outside.
 * Covers: src/store/path.c */
#include <unistd.h>

#include "fuzz.h"
#include "store/path.h"

static void check_inside(const char *root, const char *path)
{
    g_autofree char *real = realpath(path, NULL), *real_root = realpath(root, NULL);
    g_assert_true(g_str_has_prefix(real, real_root) && real[strlen(real_root)] == '/');
    g_assert_true(g_file_test(real, G_FILE_TEST_IS_REGULAR));
}

static void check_content(const char *path, const char *expected)
{
    g_autofree char *content = NULL;
    g_file_get_contents(path, &content, NULL, NULL);
    g_assert_cmpstr(content, ==, expected);
}

static void link_to(const char *target, const char *root, const char *name)
{
    g_autofree char *path = g_build_filename(root, name, NULL);
    g_assert_no_errno(symlink(target, path));
}

static void check_download(const char *root, const char *suggested)
{
    g_autofree char *safe = path_safe_name(suggested);
    g_assert_true(g_utf8_validate(safe, -1, NULL) && *safe && !strchr(".- ", *safe));
    g_assert_null(strpbrk(safe, "/\\\n\r\t"));
    g_assert_cmpuint(strlen(safe), <=, 200);
    for (int twice = 0; twice < 2; twice++) {
        g_autofree char *source = fuzz_write("arrived", "new", -1);
        g_autofree char *path = path_move_unique(source, root, suggested, NULL);
        check_inside(root, path);
        check_content(path, "new");
    }
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    g_autofree char *outside = fuzz_write("a/out/private", "private", -1);
    g_autofree char *kept = fuzz_write("a/root/kept.txt", "kept", -1);
    g_autofree char *root = g_path_get_dirname(kept);
    link_to("../out", root, "door");
    link_to("../out/private", root, "leak");
    link_to("kept.txt", root, "alias");
    link_to("../out/absent", root, "dangling");

    /* A leading ~ stands for the directory, whose name differs from run to run. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *name = *valid == '~' ? g_strconcat(root, valid + 1, NULL) : g_strdup(valid);
    GError *error = NULL;
    g_autofree char *found = path_resolve_file(root, name, &error);
    if (fuzz_outcome(found, &error))
        check_content(found, "kept");

    /* A mistake in the code under test must still not write outside the scratch directory. */
    g_autofree char *aim = g_canonicalize_filename(name, root);
    g_autofree char *fence = g_strconcat(fuzz_dir(), "/", NULL);
    if (g_str_has_prefix(aim, fence) && strlen(aim) < 1000) {
        g_autofree char *made = path_write_new(root, name, "new", 3, &error);
        if (fuzz_outcome(made, &error))
            check_inside(root, made);
    }
    check_download(root, text);
    check_content(outside, "private");
    check_content(kept, "kept");
}
