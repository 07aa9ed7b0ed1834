#include "policy/scrub.h"

#include <stdbool.h>

#include "base/charset.h"
#include "base/lock.h"
#include "base/text.h"

enum {
    ENDS_MAX = 16,
    BACKSLASHES_MAX = 7,
    NESTING_MAX = 3,
    CUT_START_MIN = 3,
    ESCAPE_CHARS_MAX = 20
};

static Lock lock = LOCK_INIT(LOCK_SCRUB); /* guards `values` */
static GPtrArray *values;                 /* longest first */

static GHashTable
    *origins; /* a value that is too short to be unique -> its origins, with blanks between */

enum { SHORTEST_UNIQUE = 8 };

/* Where the spellings of a value's start end. Several do when it holds %, & or a backslash. */
typedef struct {
    const char *at[ENDS_MAX];
    int count;
} Ends;

static void add_end(Ends *ends, const char *end)
{
    for (int i = 0; i < ends->count; i++)
        if (ends->at[i] == end)
            return;
    if (end && ends->count < ENDS_MAX)
        ends->at[ends->count++] = end;
}

static const char *past(const char *at, const char *word)
{
    return at && g_ascii_strncasecmp(at, word, strlen(word)) == 0 ? at + strlen(word) : NULL;
}

static const char *past_number(const char *at, const char *format, guint number)
{
    char word[16];
    g_snprintf(word, sizeof word, format, number);
    return past(at, word);
}

static const char *past_backslashes(const char *at)
{
    size_t count = 0;
    while (at && count < BACKSLASHES_MAX && at[count] == '\\')
        count++;
    return count ? at + count : NULL;
}

/* `format` spells one byte. */
static const char *past_bytes(const char *at, const char *bytes, size_t size, const char *format)
{
    for (size_t i = 0; i < size; i++)
        at = past_number(at, format, (guchar)bytes[i]);
    return at;
}

static void add_escapes(Ends *ends, const char *at, const char *character)
{
    gunichar c = g_utf8_get_char(character);
    const char *escaped = past_backslashes(at);
    add_end(ends, c == '\t' ? past(escaped, "t") : NULL);
    if (c < 0x10000) {
        add_end(ends, past_number(escaped, "u%04x", c));
        return;
    }
    const char *high = past_number(escaped, "u%04x", 0xD7C0 + (c >> 10));
    add_end(ends, past_number(past_backslashes(high), "u%04x", 0xDC00 + (c & 0x3FF)));
}

/* An entity's own ampersand may have been escaped again. */
static void add_entities(Ends *ends, const char *at, gunichar c)
{
    static const char *const names[] = {['&'] = "amp;",  ['<'] = "lt;",    ['>'] = "gt;",
                                        ['"'] = "quot;", ['\''] = "apos;", [' '] = "nbsp;"};
    at++;
    for (int depth = 0; at && depth < NESTING_MAX; depth++, at = past(at, "amp;")) {
        add_end(ends, c < G_N_ELEMENTS(names) && names[c] ? past(at, names[c]) : NULL);
        add_end(ends, past_number(at, "#%u;", c) ?: past_number(at, "#%03u;", c));
        add_end(ends, past_number(at, "#x%x;", c));
    }
}

/* As it is, or for a URL or HTML. */
static void add_encodings(Ends *ends, const char *at, const char *character)
{
    size_t size = g_utf8_next_char(character) - character;
    if (strncmp(at, character, size) == 0)
        add_end(ends, at + size);
    if (*at == '%') {
        add_end(ends, past_bytes(at, character, size, "%%%02x"));
        add_end(ends, past_bytes(at, character, size, "%%25%02x"));
    } else if (*at == '&') {
        add_entities(ends, at, g_utf8_get_char(character));
    }
}

static void add_spellings(Ends *ends, const char *at, const char *character)
{
    size_t size = g_utf8_next_char(character) - character;
    gunichar c = g_utf8_get_char(character);
    /* What was escaped for JSON or Markdown may then be encoded, backslash and all. */
    const char *next = at;
    for (int count = 0; next && count <= BACKSLASHES_MAX; count++) {
        add_encodings(ends, next, character);
        next = *next == '\\' ? next + 1 : *next == '%' ? past(next, "%5C") : NULL;
    }
    if (c == ' ')
        add_end(ends, *at == '+' ? at + 1 : past(at, "%2B"));
    /* A view shows any run of white space as one blank. */
    if (g_unichar_isspace(c) && *at == ' ')
        add_end(ends, at + 1);
    if (g_unichar_isspace(c) && g_ascii_isspace(character[size]))
        add_end(ends, at);
    if (*at == '\\')
        add_escapes(ends, at, character);
}

/* The ellipsis at `at`, or after the start of an escape there; else NULL. */
static const char *find_cut(const char *at)
{
    size_t length = 0;
    while (strchr("%&\\", *at) && length < ESCAPE_CHARS_MAX && at[length] &&
           (g_ascii_isalnum(at[length]) || strchr("%&\\#;", at[length])))
        length++;
    return past(at + length, "…") ? at + length : NULL;
}

/* The end of the longest spelling of `value` that starts at `at`, or NULL. */
static const char *match(const char *at, const char *value)
{
    Ends ends = {{at}, 1};
    const char *cut = NULL;
    for (int taken = 0; *value && ends.count; value = g_utf8_next_char(value), taken++) {
        Ends next = {0};
        for (int i = 0; i < ends.count; i++) {
            if (taken >= CUT_START_MIN && find_cut(ends.at[i]))
                cut = find_cut(ends.at[i]);
            add_spellings(&next, ends.at[i], value);
        }
        ends = next;
    }
    for (int i = 0; i < ends.count; i++)
        cut = MAX(cut, ends.at[i]);
    return cut;
}

static int longest_first(const void *a, const void *b)
{
    return (int)strlen(*(char *const *)b) - (int)strlen(*(char *const *)a);
}

static void add_value(const char *value)
{
    g_autofree char *bare = g_strstrip(g_strdup(value));
    LOCK_SCOPE(&lock);
    values = values ?: g_ptr_array_new();
    if (!*bare || g_ptr_array_find_with_equal_func(values, bare, g_str_equal, NULL))
        return;
    g_ptr_array_add(values, g_steal_pointer(&bare));
    g_ptr_array_sort(values, longest_first);
}

/* `value` as a form in `encoding` sends it; NULL if that cannot hold it. */
static char *percent_encoded_in(const char *value, const char *encoding)
{
    g_autofree char *bytes = charset_encode(value, encoding);
    GString *out = bytes ? g_string_new(NULL) : NULL;
    for (const guchar *at = (const guchar *)bytes; at && *at; at++)
        g_string_append_printf(out, *at < 0x80 ? "%c" : "%%%02X", *at);
    return out ? g_string_free(out, FALSE) : NULL;
}

void scrub_add(const char *value)
{
    static const char *const legacy[] = {"GBK",  "WINDOWS-1252", "WINDOWS-1251",
                                         "BIG5", "SHIFT_JIS",    "EUC-KR"};
    add_value(value);
    for (size_t i = 0;
         !g_str_is_ascii(value) && g_utf8_validate(value, -1, NULL) && i < G_N_ELEMENTS(legacy);
         i++) {
        g_autofree char *encoded = percent_encoded_in(value, legacy[i]);
        if (encoded)
            add_value(encoded);
    }
}

void scrub_note_origin(const char *value, const char *origin)
{
    g_autofree char *bare = g_strstrip(g_strdup(value));
    LOCK_SCOPE(&lock);
    origins = origins ?: g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const char *known = g_hash_table_lookup(origins, bare) ?: "";
    if (strlen(bare) < SHORTEST_UNIQUE && !text_has_word(known, origin))
        g_hash_table_insert(origins, g_strdup(bare), g_strconcat(origin, " ", known, NULL));
}

static bool is_date(const char *text)
{
    return strnlen(text, 40) < 40 &&
           g_regex_match_simple("^(\\d{4}-[01]\\d-[0-3]\\d|[0-3]?\\d[./][0-3]?\\d[./]\\d{4})([T "
                                "][\\d:.+Z-]{5,20})?\\z",
                                text, 0, 0);
}

/* `origin` is NULL where every value counts. */
static bool counts(const char *value, const char *text, const char *origin)
{
    const char *homes = origin && origins ? g_hash_table_lookup(origins, value) : NULL;
    return !homes || (text_has_word(homes, origin) && !is_date(text));
}

char *scrub_text(const char *text)
{
    return scrub_data(text, NULL);
}

char *scrub_data(const char *text, const char *origin)
{
    LOCK_SCOPE(&lock);
    GString *out = NULL;
    const char *copied = text;
    for (const char *at = text; values && *at;) {
        const char *end = NULL;
        for (guint i = 0; !end && i < values->len; i++) {
            if (*at == *(char *)values->pdata[i] || *at == '%' || *at == '&' || *at == '\\')
                end = match(at, values->pdata[i]);
            end = end && counts(values->pdata[i], text, origin) ? end : NULL;
        }
        if (!end) {
            at++;
            continue;
        }
        out = g_string_append_len(out ?: g_string_new(NULL), copied, at - copied);
        g_string_append(out, "[secret]");
        copied = at = end;
    }
    return out ? g_string_free(g_string_append(out, copied), FALSE) : NULL;
}
