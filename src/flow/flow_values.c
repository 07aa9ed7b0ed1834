#include "flow/flow_values.h"

#include "base/text.h"
#include "page/input/form.h"

typedef enum { ORDER_UNKNOWN, DAY_FIRST, MONTH_FIRST } Order;

static GStrv groups_of(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}

static int number_of(const char *digits)
{
    return (int)g_ascii_strtoll(digits, NULL, 10);
}

static int month_named(const char *word)
{
    static const char names[] =
        "january february march april may june july august september october november december";
    g_auto(GStrv) months = g_strsplit(names, " ", -1);
    for (int i = 0; months[i]; i++)
        if (g_ascii_strncasecmp(months[i], word, strlen(word)) == 0)
            return i + 1;
    return 0;
}

/* A spreadsheet may add midnight to a date. */
#define DATE_END "(?:[ T]0?0:00(?::00(?:\\.0+)?)?Z?| 12:00(?::00)? ?AM)?$"
#define TWO_AND_YEAR "^(\\d\\d?)([/.-]) ?(\\d\\d?)\\2 ?(\\d{4})" DATE_END

/* What this one date shows of the order. With dots, the day comes first everywhere. */
static Order order_of(const char *text)
{
    g_auto(GStrv) parts = groups_of(TWO_AND_YEAR, text);
    return !parts                                         ? ORDER_UNKNOWN
           : number_of(parts[3]) > 12                     ? MONTH_FIRST
           : number_of(parts[1]) > 12 || *parts[2] == '.' ? DAY_FIRST
                                                          : ORDER_UNKNOWN;
}

static char *as_date(const char *text, Order order, const char **problem)
{
    int year = 0, month = 0, day = 0;
    g_auto(GStrv) parts = NULL;
    if ((parts = groups_of("^(\\d{4})[/.年년-] ?(\\d\\d?)[/.月월-] ?(\\d\\d?)[日일.]?" DATE_END,
                           text)) ||
        (parts = groups_of("^(\\d{4})(\\d\\d)(\\d\\d)$", text))) {
        year = number_of(parts[1]), month = number_of(parts[2]), day = number_of(parts[3]);
    } else if ((parts = groups_of(
                    "^(\\d\\d?)(?:st|nd|rd|th|\\.)?[ -]([a-z]{3,9})[.,]?[ -](\\d{4})" DATE_END,
                    text))) {
        year = number_of(parts[3]), month = month_named(parts[2]), day = number_of(parts[1]);
    } else if ((parts = groups_of("^([a-z]{3,9})\\.? (\\d\\d?)(?:st|nd|rd|th)?,? (\\d{4})" DATE_END,
                                  text))) {
        year = number_of(parts[3]), month = month_named(parts[1]), day = number_of(parts[2]);
    } else if ((parts = groups_of(TWO_AND_YEAR, text))) {
        year = number_of(parts[4]), month = number_of(parts[order == MONTH_FIRST ? 1 : 3]),
        day = number_of(parts[order == MONTH_FIRST ? 3 : 1]);
        *problem = "may have its day or its month first; write it as 2027-03-04";
        if (order == ORDER_UNKNOWN && day != month)
            return NULL;
    }
    *problem = "is no date; write it as 2027-03-04";
    return g_date_valid_dmy(day, month, year) ? g_strdup_printf("%04d-%02d-%02d", year, month, day)
                                              : NULL;
}

/* The decimal mark that this one number shows, or 0. In 1,234 and 1.234 the mark may part
 * thousands. */
static char mark_of(const char *text)
{
    const char *comma = strrchr(text, ','), *point = strrchr(text, '.'), *last = MAX(comma, point);
    if (!last || (comma && point))
        return last ? *last : 0;
    if (strchr(text, *last) != last)
        return *last == ',' ? '.' : ',';
    const char *digits = text + strcspn(text, "0123456789.,");
    return strspn(last + 1, "0123456789") != 3 || *digits == '0' || last - digits > 3 ||
                   last == digits
               ? *last
               : 0;
}

static char *as_number(const char *text, char mark, const char **problem)
{
    g_auto(GStrv) parts = groups_of(
        "^([+−-]?) ?\\p{Sc}? "
        "?(-?)([\\d.,]\\d*(?:[\\s\\x{a0}\\x{202f}'’.,]\\d+)*)(e[+-]?\\d+)?[\\s\\x{a0}]?\\p{Sc}?$",
        text);
    *problem = "is no number; write digits with a decimal point, as 1234.5";
    if (!parts)
        return NULL;
    if (!mark && strchr(parts[3], ',')) {
        *problem = "may have a decimal comma or one between thousands; write it as 1234.5";
        return NULL;
    }
    g_autoptr(GString) number =
        g_string_new((*parts[1] && *parts[1] != '+') || *parts[2] ? "-" : "");
    bool has_point = false;
    for (const char *at = parts[3]; *at; at = g_utf8_next_char(at)) {
        bool is_mark = *at == (mark ?: '.');
        /* Whatever else stands among the digits parts thousands, or lakhs. */
        if (!g_ascii_isdigit(*at) &&
            (has_point || (!is_mark && !g_regex_match_simple("^(\\d\\d,)*\\d{3}(\\D|$)",
                                                             g_utf8_next_char(at), 0, 0))))
            return NULL;
        has_point |= is_mark;
        if (is_mark || g_ascii_isdigit(*at))
            g_string_append_c(number, is_mark ? '.' : *at);
    }
    if (!parts[4] || !*parts[4])
        return g_strdup(number->str);
    char plain[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(plain, sizeof plain, "%.15g",
                    g_ascii_strtod(g_string_append(number, parts[4])->str, NULL));
    return plain[strspn(plain, "-.0123456789")] ? NULL : g_strdup(plain);
}

bool flow_values_convert(json_t *texts, const char *type, size_t *bad, GError **error)
{
    bool is_date = g_str_equal(type, "date"), is_number = g_str_equal(type, "number"), checked;
    Order order = ORDER_UNKNOWN;
    char mark = 0;
    json_t *text;
    json_array_foreach (texts, (*bad), text) {
        order = order ?: is_date ? order_of(json_string_value(text)) : ORDER_UNKNOWN;
        mark = (char)(mark ?: is_number ? mark_of(json_string_value(text)) : 0);
    }
    json_array_foreach (texts, (*bad), text) {
        g_autofree char *plain = text_collapse(json_string_value(text));
        const char *problem = "says neither yes nor no; write one of those";
        g_autofree char *value = !*plain && (is_date || is_number) ? g_strdup("")
                                 : is_date                         ? as_date(plain, order, &problem)
                                 : is_number
                                     ? as_number(plain, (char)(mark_of(plain) ?: mark), &problem)
                                 : form_read_yes(plain, &checked) ? g_strdup(checked ? "yes" : "no")
                                                                  : NULL;
        g_autofree char *quoted = text_quoted(plain, 60);
        if (!value)
            return error_set(error, E_BAD_ARG, "%s %s", quoted, problem);
        json_array_set_new(texts, *bad, json_string(value));
    }
    return true;
}
