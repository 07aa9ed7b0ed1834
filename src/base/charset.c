#include "base/charset.h"

#include "base/text.h"

enum { FIRSTS = 0xFF - 0x81, SECONDS = 0xFF - 0x40, QUADS = 39420, FIRST_ASTRAL_QUAD = 189000 };

static char *bare_name(const char *encoding)
{
    GString *name = g_string_new(NULL);
    for (; *encoding; encoding++)
        if (g_ascii_isalnum(*encoding))
            g_string_append_c(name, g_ascii_tolower(*encoding));
    return g_string_free(name, FALSE);
}

static const Charset *find(const char *encoding)
{
    g_autofree char *name = bare_name(encoding);
    for (const Charset *charset = charset_table; charset->names; charset++)
        if (text_has_word(charset->names, name))
            return charset;
    return NULL;
}

static bool is_first(guchar byte)
{
    return byte >= 0x81 && byte < 0xFF;
}

static gunichar read_quad(const Charset *charset, const guchar *at)
{
    if (!is_first(at[2]) || !g_ascii_isdigit(at[3]))
        return 0;
    int number = (((at[0] - 0x81) * 10 + at[1] - '0') * FIRSTS + at[2] - 0x81) * 10 + at[3] - '0';
    gunichar astral = number < FIRST_ASTRAL_QUAD ? 0 : 0x10000 + number - FIRST_ASTRAL_QUAD;
    return number < QUADS ? charset->quads[number] : g_unichar_validate(astral) ? astral : 0;
}

/* The character at `*at`, which is moved past it; or 0. */
static gunichar read_character(const Charset *charset, const guchar **at, const guchar *end)
{
    const guchar *start = (*at)++;
    if (*start < 0x80 || charset->single[*start - 0x80])
        return *start < 0x80 ? *start : charset->single[*start - 0x80];
    if (!charset->pairs || !is_first(*start) || *at == end)
        return 0;
    if (charset->quads && g_ascii_isdigit(start[1]) && end - start >= 4) {
        *at = start + 4;
        return read_quad(charset, start);
    }
    guchar second = *(*at)++;
    return second < 0x40 || second == 0xFF
               ? 0
               : charset->pairs[(*start - 0x81) * SECONDS + second - 0x40];
}

/* A byte-order mark overrules the name, and stays in the text. */
static char *decode_utf16(const guchar *bytes, size_t size, bool big_endian, gsize *length)
{
    if (size >= 2 && bytes[0] + bytes[1] == 0xFE + 0xFF)
        big_endian = bytes[0] == 0xFE;
    g_autofree gunichar2 *units = g_new0(gunichar2, size / 2 + 1);
    for (size_t i = 0; i < size / 2; i++)
        units[i] = bytes[2 * i + !big_endian] << 8 | bytes[2 * i + big_endian];
    glong read = 0, written = 0;
    g_autofree char *text = g_utf16_to_utf8(units, (glong)size / 2, &read, &written, NULL);
    *length = written;
    return (size_t)read * 2 == size ? g_steal_pointer(&text) : NULL;
}

char *charset_decode(const char *bytes, size_t size, const char *encoding, gsize *length)
{
    g_autofree char *name = bare_name(encoding);
    if (text_has_word("utf16 utf16le utf16be", name))
        return decode_utf16((const guchar *)bytes, size, g_str_has_suffix(name, "be"), length);
    const Charset *charset = find(encoding);
    if (!charset)
        return g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, length, NULL);
    g_autoptr(GString) text = g_string_sized_new(size);
    for (const guchar *at = (const guchar *)bytes, *end = at + size; at < end;) {
        gunichar c = read_character(charset, &at, end);
        if (!c)
            return NULL;
        g_string_append_unichar(text, c);
    }
    *length = text->len;
    return g_string_free(g_steal_pointer(&text), FALSE);
}

static int place_of(gunichar c, const guint16 *table, int count)
{
    while (--count >= 0 && table[count] != c)
        continue;
    return count;
}

char *charset_encode(const char *text, const char *encoding)
{
    const Charset *charset = find(encoding);
    g_autoptr(GString) bytes = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        int single = c < 0x80 ? (int)c - 0x80 : place_of(c, charset->single, 0x80);
        if (c < 0x80 || single >= 0) {
            g_string_append_c(bytes, (char)(single + 0x80));
            continue;
        }
        int pair = charset->pairs ? place_of(c, charset->pairs, FIRSTS * SECONDS) : -1;
        if (pair < 0)
            return NULL;
        g_string_append_c(bytes, (char)(0x81 + pair / SECONDS));
        g_string_append_c(bytes, (char)(0x40 + pair % SECONDS));
    }
    return g_string_free(g_steal_pointer(&bytes), FALSE);
}
