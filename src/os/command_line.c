#include "os/command_line.h"

#include <stdbool.h>
#include <string.h>

static bool is_plain(const char *word, const char *punctuation)
{
    for (const char *at = word; *at; at++)
        if (!g_ascii_isalnum(*at) && !strchr(punctuation, *at))
            return false;
    return *word;
}

/* PowerShell takes the curly single quotes for straight ones. Doubled, each is itself. */
static char *powershell_quote(const char *word)
{
    GString *out = g_string_new("'");
    for (const char *at = word; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '\'' || (c >= 0x2018 && c <= 0x201B))
            g_string_append_unichar(out, c);
        g_string_append_unichar(out, c);
    }
    return g_string_free(g_string_append_c(out, '\''), FALSE);
}

char *command_line_for_shell(Platform platform, const char *const *words)
{
    bool powershell = platform == PLATFORM_WINDOWS;
    GString *line = g_string_new(NULL);
    for (const char *const *word = words; *word; word++) {
        /* PowerShell keeps a bare -- for itself when the program is a script, as npm's are. */
        bool plain = powershell ? is_plain(*word, "_-./:\\") && !g_str_equal(*word, "--")
                                : is_plain(*word, "_-./:,+@");
        g_autofree char *quoted = powershell ? powershell_quote(*word) : g_shell_quote(*word);
        /* Without the &, a quoted first word is only a string. */
        g_string_append(line, word > words ? " " : powershell && !plain ? "& " : "");
        g_string_append(line, plain ? *word : quoted);
    }
    return g_string_free(line, FALSE);
}

/* Backslashes escape only where a quote follows them, the closing one too. */
static void append_quoted(GString *line, const char *word)
{
    g_string_append(line, line->len ? " \"" : "\"");
    for (const char *at = word; *at;) {
        size_t slashes = strspn(at, "\\");
        at += slashes;
        size_t written = *at == '"' ? 2 * slashes + 1 : *at ? slashes : 2 * slashes;
        for (size_t i = 0; i < written; i++)
            g_string_append_c(line, '\\');
        if (*at)
            g_string_append_c(line, *at++);
    }
    g_string_append_c(line, '"');
}

char *command_line_for_program(const char *const *words)
{
    GString *line = g_string_new(NULL);
    for (const char *const *word = words; *word; word++)
        append_quoted(line, *word);
    return g_string_free(line, FALSE);
}

char *command_line_for_batch(const char *const *words)
{
    for (const char *const *word = words; *word; word++)
        if (strpbrk(*word, "\"%\r\n"))
            return NULL;
    return command_line_for_program(words);
}
