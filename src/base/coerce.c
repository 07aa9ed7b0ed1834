#include "base/coerce.h"

#include <math.h>

#include "base/names.h"

json_t *coerce_string(const json_t *value)
{
    if (json_is_string(value))
        return json_incref((json_t *)value);
    if (!json_is_number(value) && !json_is_boolean(value))
        return NULL;
    g_autofree char *text = json_to_text(value);
    return json_string(text);
}

json_t *coerce_number(const json_t *value)
{
    double number = json_number_value(value);
    if (json_is_string(value)) {
        g_autofree char *text = g_strstrip(g_strdup(json_string_value(value)));
        char *end = NULL;
        number = g_ascii_strtod(text, &end);
        if (end == text || *end || !isfinite(number))
            return NULL;
    } else if (!json_is_number(value)) {
        return NULL;
    }
    bool whole = number == floor(number) && fabs(number) < 1e15;
    return whole ? json_integer((json_int_t)number) : json_real(number);
}

json_t *coerce_bool(const json_t *value)
{
    static const char *const words[] = {"false", "true", "0", "1", "no", "yes", "off", "on"};
    json_auto_t *text = coerce_string(value);
    for (size_t i = 0; text && i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(json_string_value(text), words[i]) == 0)
            return json_boolean(i % 2);
    return NULL;
}

/* The array of strings that `text` spells. "[1]" is left alone: an option may be so labelled. */
static json_t *parse_string_array(const char *text)
{
    json_auto_t *parsed = *text == '[' ? json_loads(text, 0, NULL) : NULL;
    size_t i;
    json_t *item;
    json_array_foreach (parsed, i, item)
        if (!json_is_string(item))
            return NULL;
    return json_incref(parsed);
}

json_t *coerce_strings(const json_t *value)
{
    if (!json_is_array(value)) {
        json_t *parsed = parse_string_array(json_string_value(value) ?: "");
        return parsed ?: json_pack("[o]", coerce_string(value));
    }
    json_auto_t *list = json_array();
    size_t i;
    json_t *item;
    json_array_foreach (value, i, item)
        if (json_array_append_new(list, coerce_string(item)) < 0)
            return NULL;
    return json_incref(list);
}

json_t *coerce_objects(const json_t *value)
{
    json_auto_t *list = json_is_string(value) ? json_loads(json_string_value(value), 0, NULL)
                                              : json_deep_copy(value);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!json_is_object(json_array_get(list, i)))
            return NULL;
    return json_is_array(list) ? json_incref(list) : NULL;
}

json_t *coerce_choice(const json_t *value, const char *choices)
{
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);
    for (char **word = words; *word && json_is_string(value); word++)
        if (names_match(*word, json_string_value(value)))
            return json_string(*word);
    return NULL;
}

json_t *coerce_comma_list(const char *text)
{
    json_t *list = parse_string_array(text);
    if (list)
        return list;
    list = json_array();
    g_autoptr(GString) part = g_string_new(NULL);
    for (const char *at = text; *text; at++) {
        if (*at && *at != ',') {
            at += at[0] == '\\' && at[1] == ',';
            g_string_append_c(part, *at);
            continue;
        }
        json_array_append_new(list, json_text(g_strstrip(part->str)));
        g_string_truncate(part, 0);
        if (!*at)
            break;
    }
    return list;
}
