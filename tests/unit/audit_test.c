#include "store/audit.h"

#include "os/platform.h"

#include <glib/gstdio.h>

static void test_cap_and_redaction(void)
{
    enum { ENTRIES = 300, ENTRY_BYTES = 10000 };
    g_autofree char *dir = g_dir_make_tmp("bh-test-XXXXXX", NULL);
    g_autofree char *filler = g_strnfill(ENTRY_BYTES, ' ');
    for (int i = 1; i <= ENTRIES; i++)
        g_assert_true(audit_add(dir, i % 2 ? "odd" : "even",
                                json_pack("{s:i,s:s,s:s}", "n", i, "filler", filler, "what",
                                          "Open https://a.test/?token=hunter2"),
                                NULL));

    json_auto_t *all = audit_read(dir, NULL, ENTRIES);
    g_assert_cmpuint(json_array_size(all), >, LOG_FILE_MAX / ENTRY_BYTES);
    g_assert_cmpuint(json_array_size(all), <, 2 * LOG_FILE_MAX / ENTRY_BYTES + 2);
    json_auto_t *odd = audit_read(dir, "odd", 2);
    g_assert_cmpuint(json_array_size(odd), ==, 2);
    g_assert_cmpint(json_get_int(json_array_get(odd, 1), "n", 0), ==, ENTRIES - 1);
    g_assert_null(strstr(json_get_text(json_array_get(odd, 1), "what"), "hunter2"));

    for (const char *const *name = (const char *const[]){"audit.jsonl", "audit.1.jsonl", NULL};
         *name; name++) {
        g_autofree char *path = g_build_filename(dir, *name, NULL);
        GStatBuf file;
        g_assert_cmpint(g_stat(path, &file), ==, 0);
        g_assert_true(this_platform == PLATFORM_WINDOWS || (file.st_mode & 0777) == 0600);
        g_unlink(path);
    }
    g_assert_cmpint(g_rmdir(dir), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/audit/cap-and-redaction", test_cap_and_redaction);
    return g_test_run();
}
