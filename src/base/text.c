#include "base/text.h"

#include <stdio.h>
#include <string.h>

void text_quote_cut(GString *out, const char *text, glong max_chars)
{
    g_string_append_c(out, '"');
    const char *at = text;
    for (glong count = 0; *at && count < max_chars; count++) {
        const char *next = g_utf8_next_char(at);
        gunichar c = g_utf8_get_char(at);
        if (c == '"' || c == '\\')
            g_string_append_printf(out, "\\%c", *at);
        else if (c == '\n' || c == '\t')
            g_string_append(out, c == '\n' ? "\\n" : "\\t");
        else if (c < ' ' || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029)
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_len(out, at, next - at);
        at = next;
    }
    g_string_append(out, *at ? "…\"" : "\"");
}

void text_quote(GString *out, const char *text)
{
    text_quote_cut(out, text, G_MAXLONG);
}

char *text_quoted(const char *text, glong max_chars)
{
    GString *out = g_string_new(NULL);
    text_quote_cut(out, text, max_chars);
    return g_string_free(out, FALSE);
}

char *text_collapse(const char *text)
{
    GString *out = g_string_sized_new(strlen(text));
    bool gap = false;
    for (const char *at = text, *next; *at; at = next) {
        next = g_utf8_next_char(at);
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_isspace(c)) {
            gap = out->len > 0;
        } else if (c != 0x200b && c != 0xad && c != 0xfeff) { /* these take no room */
            if (gap)
                g_string_append_c(out, ' ');
            g_string_append_len(out, at, next - at);
            gap = false;
        }
    }
    return g_string_free(out, FALSE);
}

char *text_fold(const char *text)
{
    g_autofree char *collapsed = text_collapse(text);
    return g_utf8_casefold(collapsed, -1);
}

bool text_has_word(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = list; length && (at = strstr(at, word)); at += length)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

/* Costs are in twelfths of a token. A word starts a token, and so does each change of kind in an
 * identifier or a hash; long and unspeakable words split; other scripts cost by the character. */
enum { TOKEN = 12 };

static int cost(const char *at, char before, int run, int consonants)
{
    if (g_ascii_islower(*at))
        return !g_ascii_isalpha(before) ? TOKEN : consonants > 3 ? 8 : run > 4 ? 4 : 0;
    if (g_ascii_isupper(*at))
        return g_ascii_isupper(before) ? 6 : TOKEN;
    if (g_ascii_isdigit(*at))
        return g_ascii_isdigit(before) ? 4 : before == ' ' ? 2 * TOKEN : TOKEN;
    if (*at == ' ')
        return before == ' ' || before == '\n' ? 5 : 0;
    if (!(*at & 0x80))
        return g_ascii_ispunct(before) ? 7 : TOKEN;
    gunichar c = g_utf8_get_char(at);
    return c < 0x800 ? 8 : c < 0x10000 ? 16 : 3 * TOKEN;
}

static size_t measure(const char *text, gint64 limit, gint64 *total)
{
    const char *at = text;
    char before = '\0';
    for (int run = 0, consonants = 0; *at; at = g_utf8_next_char(at)) {
        run = g_ascii_isalpha(*at) ? run + 1 : 0;
        consonants = run && !strchr("aeiouy", *at) ? consonants + 1 : 0;
        *total += cost(at, before, run, consonants);
        if (*total > limit)
            break;
        before = *at;
    }
    return at - text;
}

int text_tokens(const char *text)
{
    gint64 total = 0;
    measure(text, G_MAXINT, &total);
    return (int)((total + TOKEN - 1) / TOKEN);
}

size_t text_fit_tokens(const char *text, int max_tokens)
{
    gint64 total = 0;
    return measure(text, (gint64)max_tokens * TOKEN, &total);
}

static bool starts_as_ours(const char *line, size_t size)
{
    g_autofree char *start = g_utf8_make_valid(line, (gssize)MIN(size, 200));
    return g_regex_match_simple("^[\\s\\p{Cf}]*(E_[A-Z_]+:|([+~-] +)?e\\d+ [a-z]+( \"| [a-z]+=|$))",
                                start, 0, 0);
}

void text_append_defused(GString *out, const char *text, size_t size)
{
    for (const char *at = text, *end = text + size; at < end; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if ((at == text || at[-1] == '\n') &&
            starts_as_ours(at, MIN(strcspn(at, "\n"), (size_t)(end - at))))
            g_string_append_c(out, '\\');
        if (g_unichar_iscntrl(c) && c != '\n' && c != '\t' && !(c == '\r' && at[1] == '\n'))
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
    }
}

const char *text_find_caseless(const char *text, const char *sought)
{
    size_t size = strlen(sought);
    char first = g_ascii_tolower(*sought);
    for (; *text; text++)
        if (g_ascii_tolower(*text) == first && g_ascii_strncasecmp(text, sought, size) == 0)
            return text;
    return NULL;
}

bool text_version_reaches(const char *version, const char *least)
{
    int has[3] = {0}, needs[3] = {0};
    /* NOLINTBEGIN(cert-err34-c): nine digits cannot overflow, and a part that is absent is 0. */
    sscanf(version + strspn(version, G_CSET_a_2_z), "%9d.%9d.%9d", &has[0], &has[1], &has[2]);
    sscanf(least, "%9d.%9d.%9d", &needs[0], &needs[1], &needs[2]);
    /* NOLINTEND(cert-err34-c) */
    int part = 0;
    while (part < 2 && has[part] == needs[part])
        part++;
    return has[part] >= needs[part];
}

void text_copy(char *to, const char *text, size_t size)
{
    const char *end;
    if (g_strlcpy(to, text, size) >= size && !g_utf8_validate(to, -1, &end))
        to[end - to] = '\0';
}
