#include <glib/gstdio.h>
#include <pthread.h>
#include <unistd.h>

#include "store/site_notes.h"

#define SHOP "https://www.shop.example/cart?id=1"

/* The working directory becomes a scratch workspace, whose notes are `text` unless it is NULL. */
static const char *enter_workspace(const char *text)
{
    const char *workspace = g_get_user_cache_dir();
    g_assert_cmpint(g_mkdir_with_parents(workspace, 0700) | g_chdir(workspace), ==, 0);
    g_assert_true(!text || g_file_set_contents(NOTES_FILE, text, -1, NULL));
    return workspace;
}

static void assert_notes(const char *url, const char *expected)
{
    g_autofree char *notes = site_notes_read(g_get_user_cache_dir(), url, NULL);
    g_assert_cmpstr(notes, ==, expected);
}

static char *file_text(void)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(NOTES_FILE, &text, NULL, NULL));
    return text;
}

static void assert_refused(const char *removed, const char *added, ErrorCode code)
{
    g_autofree char *before = file_text();
    g_autoptr(GError) error = NULL;
    g_assert_false(site_notes_change(g_get_user_cache_dir(), SHOP, removed, added, &error));
    g_assert_cmpstr(error_name(error_code(error)), ==, error_name(code));
    g_autofree char *after = file_text();
    g_assert_cmpstr(after, ==, before);
}

static void test_by_site(void)
{
    const char *workspace = enter_workspace(NULL);
    assert_notes(SHOP, "");
    g_assert_true(site_notes_change(workspace, SHOP, NULL, "Size comes first", NULL));
    g_assert_true(site_notes_change(workspace, "http://intranet/a", NULL, "订单在左边", NULL));
    g_assert_true(site_notes_change(workspace, "http://shop.example:81/", NULL, "A copy", NULL));
    g_assert_true(site_notes_change(workspace, SHOP, NULL, "Size comes first", NULL));
    g_assert_true(site_notes_change(workspace, SHOP, NULL, "Size", NULL));
    assert_notes("http://shop.example", "- Size comes first\n- Size");
    assert_notes("http://intranet", "- 订单在左边");
    assert_notes("https://myshop.example", "");
    assert_notes("about:blank", "");

    assert_refused("siz", "Lost", E_BAD_ARG);
    assert_refused("copy", NULL, E_BAD_ARG);
    g_assert_true(site_notes_change(workspace, SHOP, "size", "Colour comes last", NULL));
    assert_notes(SHOP, "- Size comes first\n- Colour comes last");
}

static void test_text_stays_text(void)
{
    const char *workspace = enter_workspace(NULL);
    g_assert_true(site_notes_change(workspace, SHOP, NULL,
                                    "a\n## bank.example\r\\<img src=x> ![i](//a.example/i)", NULL));
    assert_notes("https://bank.example", "");
    assert_notes(SHOP, "- a ## bank.example \\<img src=x> ![i](//a.example/i)");
    g_assert_true(
        site_notes_change(workspace, SHOP, NULL, "https://a.example/?token=s3cr3t", NULL));
    g_autofree char *text = file_text();
    g_assert_nonnull(strstr(text, "\\\\\\<img src=x> !\\[i]"));
    g_assert_null(strstr(text, "s3cr3t"));
}

static void test_edited_by_hand(void)
{
    const char *workspace = enter_workspace(
        "\xEF\xBB\xBFMy notes\r\n\r\n# HTTPS://WWW.Shop.Example/cart:\r\n\r\nPlain words\r\n"
        "## 1.5 Checkout\r\n#buy.now is the button\r\n```\r\n# a comment\r\n```\r\n"
        "## other.example\r\n* theirs\r\n##`shop.example` (more)\r\n* ours\r\n\r\n## To "
        "do\r\nmilk");
    assert_notes(SHOP, "Plain words\n## 1.5 Checkout\n#buy.now is the button\n```\n# a comment\n"
                       "```\n* ours");
    g_assert_true(site_notes_change(workspace, SHOP, "plain", "New", NULL));
    g_autofree char *text = file_text();
    g_assert_cmpstr(text, ==,
                    "My notes\r\n\r\n# HTTPS://WWW.Shop.Example/cart:\r\n\r\n## 1.5 Checkout\r\n"
                    "#buy.now is the button\r\n```\r\n# a comment\r\n```\r\n## other.example\r\n"
                    "* theirs\r\n##`shop.example` (more)\r\n* ours\r\n- New\r\n\r\n## To do\r\n"
                    "milk\r\n");
}

static void test_refusals(void)
{
    g_autofree char *filler = g_strnfill(SITE_NOTES_CHARS_MAX + 1, 'x');
    g_autofree char *full = g_strconcat("## shop.example\n", filler, NULL);
    const char *workspace = enter_workspace(full);
    g_autofree char *cut = site_notes_read(workspace, SHOP, NULL);
    g_assert_true(g_str_has_suffix(cut, "x\n(cut: the rest is in page-notes.md)"));
    assert_refused(NULL, "One more", E_LIMIT);
    assert_refused("xxx", filler + SITE_NOTES_CHARS_MAX - NOTE_CHARS_MAX, E_LIMIT);
    assert_refused("xxx", " \n", E_BAD_ARG);

    enter_workspace("## shop.example\n- caf\xE9\n");
    assert_refused(NULL, "A note", E_BAD_ARG);
#ifdef G_OS_UNIX
    g_assert_cmpint(g_rename(NOTES_FILE, "../outside") | symlink("../outside", NOTES_FILE), ==, 0);
    assert_refused(NULL, "A note", E_POLICY_DENIED);
#endif
}

enum { WRITERS = 4, NOTES_EACH = 10 };

static void *write_notes(void *name)
{
    for (int i = 0; i < NOTES_EACH; i++) {
        g_autofree char *note = g_strdup_printf("%s %d", (char *)name, i);
        g_assert_true(site_notes_change(g_get_user_cache_dir(), SHOP, NULL, note, NULL));
    }
    return NULL;
}

static void test_writers_at_once(void)
{
    const char *workspace = enter_workspace(NULL);
    pthread_t threads[WRITERS];
    static char names[WRITERS][2] = {"a", "b", "c", "d"};
    for (int i = 0; i < WRITERS; i++)
        pthread_create(&threads[i], NULL, write_notes, names[i]);
    for (int i = 0; i < WRITERS; i++)
        pthread_join(threads[i], NULL);
    g_autofree char *notes = site_notes_read(workspace, SHOP, NULL);
    g_auto(GStrv) lines = g_strsplit(notes, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, (guint)WRITERS * NOTES_EACH);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/notes/by-site", test_by_site);
    g_test_add_func("/notes/text-stays-text", test_text_stays_text);
    g_test_add_func("/notes/edited-by-hand", test_edited_by_hand);
    g_test_add_func("/notes/refusals-change-nothing", test_refusals);
    g_test_add_func("/notes/writers-at-once", test_writers_at_once);
    return g_test_run();
}
