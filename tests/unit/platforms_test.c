/* The pure code that differs by system, for every system. */
#include "browser/launch/installs.h"
#include "os/command_line.h"
#include "page/input/keys.h"
#include "setup/clients.h"
#include "store/path.h"

static void assert_taken(char *taken, const char *expected)
{
    g_assert_cmpstr(taken, ==, expected);
    g_free(taken);
}

static void test_lines(void)
{
    const char *const words[] = {
        "C:\\Program Files\\bh.exe", "--", "it's", "$x", "a’b", "--ok", NULL};
    assert_taken(command_line_for_shell(PLATFORM_WINDOWS, words),
                 "& 'C:\\Program Files\\bh.exe' '--' 'it''s' '$x' 'a’’b' --ok");
    assert_taken(command_line_for_shell(PLATFORM_MACOS, words + 1),
                 "-- 'it'\\''s' '$x' 'a’b' --ok");
    assert_taken(command_line_for_batch((const char *[]){"a.cmd", "x & y", "C:\\", NULL}),
                 "\"a.cmd\" \"x & y\" \"C:\\\\\"");
    for (const char *const *word = (const char *const[]){"\"&calc", "%PATH%", "a\nb", NULL}; *word;
         word++)
        g_assert_null(command_line_for_batch((const char *[]){"a.cmd", *word, NULL}));
}

static void test_plain_paths(void)
{
    for (const char *const *name =
             (const char *const[]){"NUL", "nul.txt", "a\\COM1", "con .txt", "lpt¹", "aux\\a",
                                   "CONOUT$", "a:b", "a.", "a \\b", "a?", NULL};
         *name; name++)
        g_assert_true(!path_is_plain(PLATFORM_WINDOWS, *name) &&
                      path_is_plain(PLATFORM_LINUX, *name));
    for (const char *const *name =
             (const char *const[]){"null", "console.log", "a\\com10", "报告 1.csv", ".a", NULL};
         *name; name++)
        g_assert_true(path_is_plain(PLATFORM_WINDOWS, *name));
}

static void assert_listed(GStrv taken, const char *wanted)
{
    g_assert_true(g_strv_contains((const char *const *)taken, wanted));
    g_strfreev(taken);
}

static void test_installs(void)
{
    char *env[] = {"HOME=/Users/a", "PROGRAMFILES(X86)=C:\\P", "LOCALAPPDATA=C:\\L", NULL};
    assert_listed(installs_programs(PLATFORM_WINDOWS, env),
                  "C:\\P\\Microsoft\\Edge\\Application\\msedge.exe");
    assert_listed(installs_programs(PLATFORM_WINDOWS, env),
                  "C:\\L\\BraveSoftware\\Brave-Browser\\Application\\brave.exe");
    assert_listed(installs_programs(PLATFORM_MACOS, env),
                  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
    assert_listed(installs_settings(PLATFORM_MACOS, "/Users/a", ""),
                  "/Users/a/Library/Application Support/Google/Chrome");
    assert_listed(installs_settings(PLATFORM_WINDOWS, "", ""), "Software\\Microsoft\\Edge");
    assert_listed(installs_settings(PLATFORM_LINUX, "", "/c"), "/c/vivaldi");
}

static void test_mac_keys(void)
{
    const struct {
        const char *chord, *command;
        Modifiers held;
    } rows[] = {{"Control+a", "selectAll", KEY_META},
                {"Meta+Shift+z", "redo", KEY_META | KEY_SHIFT},
                {"ControlOrMeta+k", NULL, KEY_META},
                {"Control+Tab", NULL, KEY_CONTROL},
                {"Control+Meta+a", NULL, KEY_CONTROL | KEY_META}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        Key key;
        g_assert_true(key_parse(rows[i].chord, NULL, &key, NULL));
        key_adapt_to_mac(&key);
        g_assert_cmpstr(key.command, ==, rows[i].command);
        g_assert_cmpint(key.modifiers, ==, rows[i].held);
    }
}

static void test_setup(void)
{
    json_auto_t *steps = clients_describe(PLATFORM_WINDOWS, "claude",
                                          (const char *[]){"C:\\My Apps\\bh.exe", "mcp", NULL});
    g_assert_cmpstr(json_get_text(steps, "command"), ==,
                    "claude mcp add --scope user bh '--' 'C:\\My Apps\\bh.exe' mcp");
    g_assert_cmpstr(
        json_get_text(steps, "skillCommand"), ==,
        "& 'C:\\My Apps\\bh.exe' skill --save \"$HOME/.claude/skills/browser-harness/SKILL.md\"");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/platforms/command-lines", test_lines);
    g_test_add_func("/platforms/devices-and-streams", test_plain_paths);
    g_test_add_func("/platforms/where-browsers-are", test_installs);
    g_test_add_func("/platforms/command-for-control", test_mac_keys);
    g_test_add_func("/platforms/setup-in-powershell", test_setup);
    return g_test_run();
}
