#include "page/locate/scanner.h"

json_t *scanner_fail(Scanner *scanner, const char *problem)
{
    scanner->problem = scanner->problem ?: problem;
    return NULL;
}

bool scanner_skip_blanks(Scanner *scanner)
{
    const char *start = scanner->at;
    while (g_ascii_isspace(*scanner->at))
        scanner->at++;
    return scanner->at > start;
}

bool scanner_take(Scanner *scanner, const char *word)
{
    size_t length = strlen(word);
    bool is_next = strncmp(scanner->at, word, length) == 0;
    scanner->at += is_next ? length : 0;
    return is_next;
}

char *scanner_word(Scanner *scanner)
{
    const char *start = scanner->at;
    while (g_ascii_isalnum(*scanner->at) || *scanner->at == '-' || *scanner->at == '_')
        scanner->at++;
    return g_strndup(start, scanner->at - start);
}

const char *scanner_string_end(const char *at)
{
    for (const char *end = at + 1; *end; end += 1 + (*end == '\\' && end[1]))
        if (*end == *at)
            return end + 1;
    return NULL;
}

gunichar scanner_hex_escape(const char **at)
{
    gunichar letter = 0;
    const char *digits = ++*at;
    for (; g_ascii_isxdigit(**at) && *at - digits < 6; ++*at)
        letter = letter * 16 + g_ascii_xdigit_value(**at);
    /* A blank ends the number, and is part of the escape. */
    *at += **at == ' ';
    return letter && g_unichar_validate(letter) ? letter : 0xfffd;
}

json_t *scanner_string(Scanner *scanner, bool is_css)
{
    const char *at = scanner->at;
    if (*at != '"' && *at != '\'')
        return scanner_fail(scanner, "text lacks its quotes");
    const char *end = scanner_string_end(at);
    if (!end)
        return scanner_fail(scanner, "a quote is not closed");
    g_autoptr(GString) text = g_string_new(NULL);
    for (at++; at < end - 1;) {
        if (is_css && *at == '\\' && g_ascii_isxdigit(at[1])) {
            g_string_append_unichar(text, scanner_hex_escape(&at));
        } else {
            at += *at == '\\';
            g_string_append_c(text, *at++);
        }
    }
    scanner->at = end;
    return json_text(text->str);
}
