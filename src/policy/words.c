#include "policy/words.h"

#include <stdatomic.h>

static bool is_unspaced(gunichar c)
{
    return c >= 0x2E80;
}

char *words_plain(const char *text, const char *gap)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    GString *out = g_string_new(NULL);
    gunichar last = ' ';
    for (const char *at = normal; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_iszerowidth(c) || c == 0xAD)
            continue;
        bool begins_word = !g_unichar_isalnum(last) || is_unspaced(c) != is_unspaced(last) ||
                           (g_unichar_islower(last) && g_unichar_isupper(c));
        if (g_unichar_isalnum(c))
            g_string_append_unichar(g_string_append(out, begins_word && out->len ? gap : ""),
                                    g_unichar_tolower(c));
        last = c;
    }
    return g_string_free(out, FALSE);
}

GRegex *pattern_regex(Pattern *pattern)
{
    GRegex *none = NULL;
    if (!pattern->compiled) {
        GRegex *made = g_regex_new(pattern->source, G_REGEX_CASELESS, 0, NULL);
        if (!atomic_compare_exchange_strong(&pattern->compiled, &none, made))
            g_regex_unref(made);
    }
    return pattern->compiled;
}

bool pattern_finds(Pattern *pattern, const char *text)
{
    return g_regex_match(pattern_regex(pattern), text, 0, NULL);
}

char *pattern_remove(Pattern *pattern, const char *text)
{
    return g_regex_replace_literal(pattern_regex(pattern), text, -1, 0, " ", 0, NULL);
}
