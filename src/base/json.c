#include "base/json.h"

#include <math.h>

const char *json_get_string(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

const char *json_get_filled(const json_t *object, const char *key)
{
    const char *text = json_get_text(object, key);
    return *text ? text : NULL;
}

const char *json_get_text(const json_t *object, const char *key)
{
    return json_get_string(object, key) ?: "";
}

double json_get_number(const json_t *object, const char *key, double fallback)
{
    const json_t *member = json_object_get(object, key);
    return json_is_number(member) ? json_number_value(member) : fallback;
}

int json_get_int(const json_t *object, const char *key, int fallback)
{
    double number = json_get_number(object, key, 0);
    return (int)CLAMP(number, G_MININT, G_MAXINT) ?: fallback;
}

bool json_get_bool(const json_t *object, const char *key, bool fallback)
{
    const json_t *member = json_object_get(object, key);
    return json_is_boolean(member) ? json_is_true(member) : fallback;
}

bool json_member_is(const json_t *object, const char *key, const char *value)
{
    return g_strcmp0(json_get_string(object, key), value) == 0;
}

bool json_is_blank(const json_t *value)
{
    return !json_is_true(value) && json_number_value(value) == 0 && !json_string_length(value) &&
           !json_array_size(value) && !json_object_size(value);
}

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string_nocheck(valid);
}

json_t *json_format(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    return json_text(text);
}

json_t *json_strings(const char *const *strings)
{
    json_t *array = json_array();
    for (; *strings; strings++)
        json_array_append_new(array, json_text(*strings));
    return array;
}

GStrv json_to_strv(const json_t *array)
{
    if (!array)
        return NULL;
    GStrv strings = g_new0(char *, json_array_size(array) + 1);
    for (size_t i = 0; i < json_array_size(array); i++)
        strings[i] = g_strdup(json_string_value(json_array_get(array, i)) ?: "");
    return strings;
}

json_t *json_rounded(double value)
{
    double rounded = round(value * 100) / 100;
    if (!(fabs(rounded) < 1e15))
        return json_integer(0);
    return rounded == floor(rounded) ? json_integer((json_int_t)rounded) : json_real(rounded);
}

/* The code unit of a \uXXXX escape at `at`, or -1. */
static int escaped_unit(const char *at, const char *end)
{
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
        return -1;
    int unit = 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return -1;
        unit = unit << 4 | g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

json_t *json_parse_repaired(char *text, size_t size, json_error_t *error)
{
    static const char replacement[4] = {'f', 'f', 'f', 'd'};
    char *end = text + size;
    for (char *at = text; end - at >= 6 && (at = memchr(at, '\\', end - at));) {
        int unit = escaped_unit(at, end);
        if (unit < 0) {
            at += MIN(2, end - at);
        } else if (unit >> 10 == 0xd800 >> 10 && escaped_unit(at + 6, end) >> 10 == 0xdc00 >> 10) {
            at += 12;
        } else {
            if (unit == 0 || unit >> 11 == 0xd800 >> 11)
                memcpy(at + 2, replacement, sizeof replacement);
            at += 6;
        }
    }
    return json_loadb(text, size, JSON_DECODE_ANY, error);
}

static int append(const char *bytes, size_t size, void *text)
{
    g_string_append_len(text, bytes, (gssize)size);
    return 0;
}

/* The fewest digits, from 15 on, with which every number in `value` reads back as it is. */
static int digits_needed(const json_t *value)
{
    int digits = 15;
    for (char text[G_ASCII_DTOSTR_BUF_SIZE]; json_is_real(value) && digits < 17; digits++)
        if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, digits == 15 ? "%.15g" : "%.16g",
                                           json_real_value(value)),
                           NULL) == json_real_value(value))
            break;
    const char *key;
    size_t i;
    json_t *member;
    json_object_foreach ((json_t *)value, key, member) {
        int inner = digits_needed(member);
        digits = MAX(digits, inner);
    }
    json_array_foreach (value, i, member) {
        int inner = digits_needed(member);
        digits = MAX(digits, inner);
    }
    return digits;
}

char *json_to_text(const json_t *value)
{
    GString *text = g_string_new(NULL);
    json_dump_callback(value, append, text,
                       JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits_needed(value)));
    /* The logs keep such texts by the thousand, so the string's spare room goes back. */
    size_t size = text->len + 1;
    return g_realloc(g_string_free(text, FALSE), size);
}
