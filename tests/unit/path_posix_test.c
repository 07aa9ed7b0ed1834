#include <glib/gstdio.h>
#include <unistd.h>

#include "store/path.h"

/* The working directory becomes a scratch one, holding in/ and in-side/secret. Returns in/. */
static char *enter_scratch(void)
{
    const char *scratch = g_get_user_cache_dir();
    g_assert_cmpint(g_mkdir_with_parents(scratch, 0700), ==, 0);
    g_assert_cmpint(g_chdir(scratch) | g_mkdir("in", 0700) | g_mkdir("in-side", 0700), ==, 0);
    g_assert_true(g_file_set_contents("in-side/secret", "kept", -1, NULL));
    g_assert_cmpint(symlink("../in-side", "in/door") | symlink("../in-side/secret", "in/link") |
                        symlink("../in-side/new", "in/dangling"),
                    ==, 0);
    return realpath("in", NULL);
}

static void assert_file(const char *path, const char *expected, int mode)
{
    g_autofree char *content = NULL;
    GStatBuf status;
    g_assert_true(g_file_get_contents(path, &content, NULL, NULL));
    g_assert_cmpstr(content, ==, expected);
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_true(!mode || (int)(status.st_mode & 0777) == mode);
}

static void test_write(void)
{
    g_autofree char *dir = enter_scratch();
    g_autofree char *expected = g_build_filename(dir, "a/b.txt", NULL);
    g_autofree char *path = path_write_new(dir, "./a/x/../b.txt", "one", 3, NULL);
    g_assert_cmpstr(path, ==, expected);
    assert_file(path, "one", 0600);
    g_autofree char *absolute = g_build_filename(dir, "c.txt", NULL);
    g_autofree char *second = path_write_new(dir, absolute, "two", 3, NULL);
    assert_file(second, "two", 0600);
}

static void test_write_refusals(void)
{
    g_autofree char *dir = enter_scratch();
    g_assert_true(g_file_set_contents("in/old", "kept", -1, NULL));
    g_autofree char *sibling = g_strconcat(dir, "-side/new", NULL);
    const char *names[] = {"../in-side/new", sibling, "",         ".",   "door/new",
                           "door/sub/new",   "link",  "dangling", "old", "old/new"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(path_write_new(dir, names[i], "x", 1, &error));
        g_assert_cmpint(error_code(error), ==, E_POLICY_DENIED);
    }
    assert_file("in/old", "kept", 0);
    assert_file("in-side/secret", "kept", 0);
    g_assert_false(g_file_test("in-side/new", G_FILE_TEST_EXISTS) ||
                   g_file_test("in-side/sub", G_FILE_TEST_EXISTS));
}

static void test_resolve(void)
{
    g_autofree char *dir = enter_scratch();
    g_autofree char *written = path_write_new(dir, "sub/a", "x", 1, NULL);
    g_autofree char *resolved = path_resolve_file(dir, "sub/a", NULL);
    g_assert_cmpstr(resolved, ==, written);
    const struct {
        const char *name;
        ErrorCode code;
    } rows[] = {
        {"link", E_POLICY_DENIED},
        {"door/secret", E_POLICY_DENIED},
        {"../in-side/secret", E_POLICY_DENIED},
        {"../in-side/absent", E_POLICY_DENIED},
        {"absent", E_BAD_ARG},
        {"sub", E_BAD_ARG},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(path_resolve_file(dir, rows[i].name, &error));
        g_assert_cmpint(error_code(error), ==, rows[i].code);
    }
}

static void test_safe_names(void)
{
    const char *rows[][2] = {
        {"../../a.csv", "a.csv"},
        {"..\\..\\a.csv", "a.csv"},
        {"..", "download"},
        {"", "download"},
        {".profile", "profile"},
        {"a\nb:c. ", "a_b_c"},
        {"a\xe2\x80\x8f.exe", "a_.exe"},
        {"报告 1.pdf", "报告 1.pdf"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *name = path_safe_name(rows[i][0]);
        g_assert_cmpstr(name, ==, rows[i][1]);
    }
    g_autoptr(GString) long_name = g_string_new(".csv");
    while (long_name->len < 1000)
        g_string_prepend(long_name, "报");
    g_autofree char *cut = path_safe_name(long_name->str);
    g_assert_true(strlen(cut) <= 200 && g_str_has_suffix(cut, "报.csv") &&
                  g_utf8_validate(cut, -1, NULL));
}

static void test_move(void)
{
    g_autofree char *dir = enter_scratch();
    const char *rows[][2] = {
        {"../a.csv", "a.csv"}, {"a.csv", "a (2).csv"}, {"dangling", "dangling (2)"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_assert_true(g_file_set_contents("source", rows[i][1], -1, NULL));
        g_autofree char *path = path_move_unique("source", dir, rows[i][0], NULL);
        g_autofree char *expected = g_build_filename(dir, rows[i][1], NULL);
        g_assert_cmpstr(path, ==, expected);
        assert_file(path, rows[i][1], 0600);
    }
    assert_file("in/a.csv", "a.csv", 0600);
}

/* What a process that is killed at this moment would leave must not have the file's name. */
static GBytes *chunk_unless_named(void *data, G_GNUC_UNUSED GError **error)
{
    static int chunks;
    g_assert_false(g_file_test(data, G_FILE_TEST_EXISTS));
    return chunks++ < 2 ? g_bytes_new_static("ab", 2) : NULL;
}

static void test_named_when_whole(void)
{
    g_autofree char *folder = g_dir_make_tmp("bh-test-XXXXXX", NULL);
    g_autofree char *wanted = g_build_filename(folder, "a.pdf", NULL), *bytes = NULL;
    g_autofree char *written = path_write_chunks(folder, "a.pdf", chunk_unless_named, wanted, NULL);
    g_assert_true(g_file_get_contents(written, &bytes, NULL, NULL));
    g_assert_cmpstr(bytes, ==, "abab");
    g_assert_cmpint(g_unlink(written) + g_rmdir(folder), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/path/write", test_write);
    g_test_add_func("/path/write-refusals", test_write_refusals);
    g_test_add_func("/path/resolve-for-upload", test_resolve);
    g_test_add_func("/path/safe-names", test_safe_names);
    g_test_add_func("/path/move-keeps-what-is-there", test_move);
    g_test_add_func("/path/named-when-whole", test_named_when_whole);
    return g_test_run();
}
