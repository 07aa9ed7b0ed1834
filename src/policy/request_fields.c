#include "policy/request_fields.h"

#include "policy/words.h"

static json_t *decode(const char *encoded)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(encoded), "+", ' ');
    g_autofree char *plain = g_uri_unescape_string(spaced, NULL);
    return json_text(plain ?: spaced);
}

/* A name that comes twice keeps both values: servers differ in which one they take. Takes `value`.
 */
static void add(json_t *fields, const char *name, json_t *value)
{
    json_t *earlier = json_object_get(fields, name);
    if (json_is_array(earlier))
        json_array_append_new(earlier, value);
    else
        json_object_set_new(fields, name, earlier ? json_pack("[O,o]", earlier, value) : value);
}

void request_fields_of_form(const char *encoded, json_t *fields)
{
    g_auto(GStrv) pairs = g_strsplit(encoded, "&", -1);
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) halves = g_strsplit(*pair, "=", 2);
        json_auto_t *name = halves[0] ? decode(halves[0]) : NULL;
        if (name)
            add(fields, json_string_value(name), decode(halves[1] ?: ""));
    }
}

static void read_multipart(const char *body, json_t *fields)
{
    static Pattern part = {
        "form-data; name=\"([^\"\r\n]*)\"[^\r\n]*\r\n(?:[^\r\n]+\r\n)*\r\n([^\r\n]*)"};
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&part), body, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1), *value = g_match_info_fetch(match, 2);
        add(fields, name, json_text(value ?: ""));
    }
}

json_t *request_fields_of_body(const char *body)
{
    json_t *fields = json_loads(body, JSON_REJECT_DUPLICATES, NULL);
    if (fields)
        return fields;
    bool is_multipart = g_str_has_prefix(body, "--");
    if (*body && !is_multipart && (!strchr(body, '=') || strpbrk(body, " \r\n\"{<")))
        return NULL;
    fields = json_object();
    if (is_multipart)
        read_multipart(body, fields);
    else
        request_fields_of_form(body, fields);
    return fields;
}
