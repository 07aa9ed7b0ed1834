#include "page/input/fill_compare.h"

#include "base/text.h"

static char *letters_and_digits(const char *text)
{
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_ALL_COMPOSE);
    g_autofree char *folded = g_utf8_casefold(normal, -1);
    GString *kept = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        /* A mask adds and drops punctuation; it does not drop a letter, a digit or an emoji. */
        if (g_unichar_isalnum(c) || g_unichar_type(c) == G_UNICODE_OTHER_SYMBOL)
            g_string_append_unichar(kept, c);
    }
    return g_string_free(kept, FALSE);
}

bool form_read_amount(const char *text, double *amount)
{
    g_autoptr(GString) bare = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (*at != ',' && *at != ' ' && *at != '%' &&
            g_unichar_type(g_utf8_get_char(at)) != G_UNICODE_CURRENCY_SYMBOL)
            g_string_append_c(bare, *at);
    char *end;
    *amount = g_ascii_strtod(bare->str, &end);
    return bare->len && !*end && bare->len < 16 && !bare->str[strspn(bare->str, "-.0123456789")];
}

FillOutcome form_compare(const char *text, const char *value)
{
    if (g_str_equal(text, value))
        return FILL_EXACT;
    g_autofree char *wanted = letters_and_digits(text), *held = letters_and_digits(value);
    double one, other;
    /* 12.50 that became 1250, or -5 that became 5, has its digits and is still wrong. */
    if (form_read_amount(text, &one) && form_read_amount(value, &other) && !strchr(text, ',') &&
        !(strchr(value, ',') && !strchr(value, '.') && strchr(text, '.')))
        return one == other ? FILL_REFORMATTED : FILL_LOST;
    if (!*wanted) {
        g_autofree char *marks = text_collapse(text);
        return !*held && strstr(value, marks) ? FILL_REFORMATTED : FILL_LOST;
    }
    /* Numbers are regrouped freely, but an address or a path needs its marks. */
    bool numeric = !wanted[strspn(wanted, "0123456789")];
    for (const char *mark = "@./:"; *mark && !numeric; mark++)
        if (strchr(text, *mark) && !strchr(value, *mark))
            return FILL_LOST;
    /* A mask may add a country code or a unit to a number; old text that stayed is no format. */
    return strstr(held, wanted) && strlen(held) - strlen(wanted) <= (numeric ? 3 : 0)
               ? FILL_REFORMATTED
               : FILL_LOST;
}

bool form_is_handed_on(const char *text, const char *value, const json_t *drawn)
{
    g_autofree char *wanted = letters_and_digits(text), *held = letters_and_digits(value);
    if (!g_str_has_suffix(wanted, held))
        return false;
    wanted[strlen(wanted) - strlen(held)] = '\0';
    const char *rest = wanted;
    for (size_t i = 0; i < json_array_size(drawn); i++) {
        g_autofree char *piece =
            letters_and_digits(json_string_value(json_array_get(drawn, i)) ?: "");
        if (*piece && g_str_has_prefix(rest, piece))
            rest += strlen(piece);
    }
    return *wanted && !*rest;
}
