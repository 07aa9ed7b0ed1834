#include "page/input/keys.h"

static Key parse(const char *chord, const char *modifiers)
{
    Key key;
    g_assert_true(key_parse(chord, modifiers, &key, NULL));
    return key;
}

static void test_chords(void)
{
    Key key = parse("ctrl+A", NULL);
    g_assert_cmpstr(key.key, ==, "a");
    g_assert_cmpstr(key.text, ==, "");
    g_assert_cmpint(key.modifiers, ==, KEY_CONTROL);
    g_assert_cmpstr(parse("Shift+a", NULL).text, ==, "A");
    g_assert_cmpstr(parse("Control++", NULL).code, ==, "Equal");
    g_assert_cmpstr(parse("+", NULL).text, ==, "+");
    g_assert_cmpint(parse("Tab", "Shift, Command").modifiers, ==, KEY_SHIFT | KEY_META);
    g_assert_cmpstr(parse("esc", NULL).key, ==, "Escape");
    g_assert_cmpstr(parse("Space", NULL).text, ==, " ");
    g_assert_cmpint(parse("F12", NULL).key_code, ==, 123);
    g_assert_cmpstr(parse("é", NULL).text, ==, "é");
}

static void test_refusals(void)
{
    static const char *const chords[] = {"", "Hello", "Hyper+a", "F13", "Control+", "\t"};
    for (size_t i = 0; i < G_N_ELEMENTS(chords); i++) {
        Key key;
        g_autoptr(GError) error = NULL;
        g_assert_false(key_parse(chords[i], NULL, &key, &error));
        g_assert_cmpint(error_code(error), ==, E_BAD_ARG);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keys/chords", test_chords);
    g_test_add_func("/keys/refusals", test_refusals);
    return g_test_run();
}
