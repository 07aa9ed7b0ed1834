#include "net/splitter.h"

static void note_message(char *text, size_t size, void *log)
{
    g_assert_cmpuint(strlen(text), ==, size);
    g_string_append_printf(log, "<%s>", text);
    g_free(text);
}

static void note_too_large(const char *start, size_t size, void *log)
{
    g_string_append_printf(log, "<%.*s...>", (int)size, start);
}

static void test_any_cut(void)
{
    static const char bytes[] = "one\0\0fits!\0too long\0last\0begun";
    for (size_t piece = 1; piece < sizeof bytes; piece++) {
        g_autoptr(GString) log = g_string_new(NULL);
        g_auto(Splitter) splitter = {{note_message, NULL, log, note_too_large}, 5};
        for (size_t at = 0; at < sizeof bytes - 1; at += piece)
            splitter_feed(&splitter, bytes + at, MIN(piece, sizeof bytes - 1 - at));
        g_assert_cmpstr(log->str, ==, "<one><><fits!><too l...><last>");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/splitter/the-same-messages-wherever-bytes-are-cut", test_any_cut);
    return g_test_run();
}
