#include "policy/redact.h"

#include <string.h>

#include "base/text.h"
#include "policy/scrub.h"

#define HIDDEN "[redacted]"
#define HIDDEN_IN_URL "%5Bredacted%5D"
/* What ends a URL in prose, markup or a quoted string. */
#define URL_END " \t\r\n\"'<>\\`"

enum { NAME_MAX_BYTES = 128, NESTING_MAX = 3 };

static bool contains_any(const char *text, const char *const *words)
{
    while (*words && !text_find_caseless(text, *words))
        words++;
    return *words;
}

/* The letters and digits of a name that may be percent-encoded, in lower case. */
static void normalise(const char *name, size_t length, char out[NAME_MAX_BYTES + 1])
{
    const char *end = name + MIN(length, NAME_MAX_BYTES);
    for (const char *at = name; at < end; at++) {
        char c = *at;
        if (c == '%' && end - at > 2 && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2])) {
            c = (char)(g_ascii_xdigit_value(at[1]) << 4 | g_ascii_xdigit_value(at[2]));
            at += 2;
        }
        if (g_ascii_isalnum(c))
            *out++ = g_ascii_tolower(c);
    }
    *out = '\0';
}

static bool is_secret_name(const char *name, size_t length)
{
    static const char *const whole[] = {"auth", "code",    "cookie", "csrf", "cvc",
                                        "cvv",  "jwt",     "key",    "otp",  "pass",
                                        "pwd",  "session", "sid",    "sig",  NULL};
    static const char *const endings[] = {
        "accesskey",  "apikey",     "authorization", "cardnumber", "credential", "credentials",
        "passphrase", "passwd",     "privatekey",    "secret",     "secretkey",  "sessid",
        "sessionid",  "sessionkey", "signature",     "token",      NULL};
    char plain[NAME_MAX_BYTES + 1];
    normalise(name, length, plain);
    for (const char *const *ending = endings; *ending; ending++)
        if (g_str_has_suffix(plain, *ending))
            return true;
    return g_strv_contains(whole, plain) || strstr(plain, "password");
}

static bool is_jwt(const char *text)
{
    return strncmp(text, "eyJ", 3) == 0;
}

static bool scrub(GString *out, const char *text, bool in_query, int nesting);

/* A value may be a URL of its own, as in next=%2Fin%3Fcode%3D1. */
static bool is_secret_value(const char *value, size_t length, int nesting)
{
    static const char *const words[] = {"token",    "secret",        "session",
                                        "password", "authorization", NULL};
    g_autofree char *plain =
        g_uri_unescape_segment(value, value + length, NULL) ?: g_strndup(value, length);
    if (is_jwt(plain) || contains_any(plain, words))
        return true;
    if (!strpbrk(plain, "=@%"))
        return false;
    g_autoptr(GString) unused = g_string_new(NULL);
    return nesting >= NESTING_MAX || scrub(unused, plain, true, nesting + 1);
}

static const char *value_end(const char *value)
{
    const char *end = value + strcspn(value, URL_END "&#");
    while (end > value && strchr(").,;", end[-1])) /* the sentence's, not the value's */
        end--;
    return end;
}

/* code=US and key=blue: names that are as often a thing's as a credential's, with a short word for
 * a value. */
static bool is_plain_choice(const char *name, size_t length, const char *value, size_t size)
{
    enum { LONGEST_WORD = 12, LONGEST_CODE = 3 };
    char plain[NAME_MAX_BYTES + 1];
    normalise(name, length, plain);
    if (!g_str_equal(plain, "code") && !g_str_equal(plain, "key"))
        return false;
    size_t lower = strspn(value, "abcdefghijklmnopqrstuvwxyz-_"),
           upper = strspn(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return (size <= LONGEST_WORD && lower >= size) || (size <= LONGEST_CODE && upper >= size);
}

/* Copies name=value at `*at`, if that is there. True when the value was hidden. */
static bool scrub_parameter(GString *out, const char **at, int nesting)
{
    const char *name = *at;
    size_t length = strcspn(name, URL_END "=&;?#/");
    if (name[length] != '=' || length == 0)
        return false;
    const char *value = name + length + 1, *end = value_end(value);
    bool secret = end > value && !is_plain_choice(name, length, value, end - value) &&
                  (is_secret_name(name, length) || is_secret_value(value, end - value, nesting));
    g_string_append_len(out, name, (secret ? value : end) - name);
    if (secret)
        g_string_append(out, HIDDEN_IN_URL);
    *at = end;
    return secret;
}

/* `*at` follows "://". */
static bool scrub_userinfo(GString *out, const char **at)
{
    const char *sign = g_strrstr_len(*at, (gssize)strcspn(*at, " \t\r\n\"<>\\/?#"), "@");
    if (!sign)
        return false;
    g_string_append(out, "redacted");
    *at = sign;
    return true;
}

/* The length of what parts two parameters at `at`, or 0. JSON often escapes the ampersand. */
static size_t separator_length(const char *at, bool in_query)
{
    if (*at == '?' || *at == '#' || g_ascii_strncasecmp(at, ";jsessionid=", 12) == 0)
        return 1;
    if (!in_query)
        return 0;
    if (*at == '&' || *at == ';')
        return 1;
    return strncmp(at, "\\u0026", 6) == 0 ? 6 : strncmp(at, "\\\\u0026", 7) == 0 ? 7 : 0;
}

/* Appends `text` to `out`. True when something was hidden. */
static bool scrub(GString *out, const char *text, bool in_query, int nesting)
{
    const char *at = text;
    bool hid = in_query && scrub_parameter(out, &at, nesting);
    while (*at) {
        size_t plain = strcspn(at, in_query ? URL_END ":?#;&" : ":?#;");
        g_string_append_len(out, at, (gssize)plain);
        at += plain;
        size_t separator = separator_length(at, in_query);
        if (separator) {
            g_string_append_len(out, at, (gssize)separator);
            at += separator;
            in_query = true;
            if (at[-1] == '#' && is_jwt(at)) {
                g_string_append(out, "redacted");
                at = value_end(at);
                hid = true;
            } else {
                hid |= scrub_parameter(out, &at, nesting);
            }
        } else if (strncmp(at, "://", 3) == 0) {
            g_string_append(out, "://");
            at += 3;
            hid |= scrub_userinfo(out, &at);
        } else if (*at) {
            in_query = in_query && !strchr(URL_END, *at);
            g_string_append_c(out, *at++);
        }
    }
    return hid;
}

static char *scrubbed(const char *text, bool in_query)
{
    g_autofree char *without_stored = scrub_text(text);
    GString *out = g_string_sized_new(strlen(text));
    scrub(out, without_stored ?: text, in_query, 0);
    return g_string_free(out, FALSE);
}

char *redact_text(const char *text)
{
    return scrubbed(text, false);
}

char *redact_data(const char *text, const char *origin)
{
    g_autofree char *without_stored = scrub_data(text, origin);
    GString *out = g_string_sized_new(strlen(text));
    scrub(out, without_stored ?: text, false, 0);
    return g_string_free(out, FALSE);
}

bool redact_is_marked(const char *text)
{
    return strstr(text, HIDDEN_IN_URL) || strstr(text, "[secret]") || strstr(text, "://redacted@");
}

/* Past the JSON string that opens at `quote`, or at the end of the text. */
static const char *skip_string(const char *quote)
{
    const char *at = quote + 1;
    while (*at && *at != '"')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

static const char *skip_value(const char *at)
{
    if (*at != '{' && *at != '[')
        return *at == '"' ? skip_string(at) : at + strcspn(at, ",}] \t\r\n");
    int depth = 0;
    do {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        at = *at == '"' ? skip_string(at) : at + 1;
    } while (*at && depth > 0);
    return at;
}

/* A flag or a status number says what happened, and is no secret. */
static bool is_harmless(const char *key, const char *value)
{
    bool number = g_ascii_isdigit(*value) || *value == '-';
    return strchr("tfn", *value) ||
           (number && strncmp(key, "\"code\"", 6) == 0 && strspn(value, "0123456789") < 4);
}

static void hide_json_fields(GString *out, const char *body)
{
    const char *copied = body;
    for (const char *key = body; (key = strchr(key, '"'));) {
        const char *after = skip_string(key);
        const char *colon = after + strspn(after, " \t\r\n");
        const char *value = *colon == ':' ? colon + 1 + strspn(colon + 1, " \t\r\n") : NULL;
        if (value && is_secret_name(key, after - key) && !is_harmless(key, value)) {
            g_string_append_len(out, copied, value - copied);
            g_string_append(out, "\"" HIDDEN "\"");
            copied = after = skip_value(value);
        }
        key = after;
    }
    g_string_append(out, copied);
}

static void hide_multipart_fields(GString *out, const char *body)
{
    static const char mark[] = "; name=\"";
    const char *copied = body;
    for (const char *at = body; (at = strstr(at, mark));) {
        const char *name = at + strlen(mark);
        at = name + strcspn(name, "\"");
        if (!is_secret_name(name, at - name))
            continue;
        const char *gap = strstr(at, "\r\n\r\n");
        if (!gap)
            break;
        g_string_append_len(out, copied, gap + 4 - copied);
        g_string_append(out, HIDDEN);
        copied = at = strstr(gap + 4, "\r\n--") ?: gap + strlen(gap);
    }
    g_string_append(out, copied);
}

char *redact_body(const char *body)
{
    g_autoptr(GString) fields = g_string_sized_new(strlen(body));
    if (g_str_has_prefix(body, "--"))
        hide_multipart_fields(fields, body);
    else
        hide_json_fields(fields, body);
    return scrubbed(fields->str, true); /* a form body is a query without its question mark */
}

static bool is_secret_header(const char *name)
{
    static const char *const whole[] = {"set-cookie", "location", "content-location", NULL};
    static const char *const words[] = {"token", "secret", "session", "auth", "key", NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    bool custom = lower[0] == 'x' && (lower[1] == '-' || lower[1] == '_');
    return g_strv_contains(whole, lower) || is_secret_name(name, strlen(name)) ||
           (custom && contains_any(lower, words));
}

static json_t *redact_string(const json_t *string, char *(*redact)(const char *))
{
    g_autofree char *text = redact(json_string_value(string));
    return json_text(text);
}

static void set_member(json_t *object, const char *key, json_t *value)
{
    g_autofree char *redacted = redact_text(key);
    g_autofree char *valid = g_utf8_make_valid(redacted, -1);
    json_object_set_new_nocheck(object, valid, value);
}

json_t *redact_headers(const json_t *headers)
{
    json_t *copy = json_object();
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)headers, name, value)
        set_member(copy, name, is_secret_header(name) ? json_string(HIDDEN) : redact_json(value));
    return copy;
}

static json_t *redact_member(const char *key, const json_t *value)
{
    static const char *const headers[] = {"headers", "requestHeaders", "responseHeaders", NULL};
    static const char *const bodies[] = {"body", "postData", "requestBody", "responseBody", NULL};
    if (json_is_object(value) && g_strv_contains(headers, key))
        return redact_headers(value);
    if (json_is_string(value) && g_strv_contains(bodies, key))
        return redact_string(value, redact_body);
    return redact_json(value);
}

json_t *redact_json(const json_t *value)
{
    json_t *member;
    if (json_is_string(value))
        return redact_string(value, redact_text);
    if (json_is_array(value)) {
        json_t *copy = json_array();
        size_t i;
        json_array_foreach (value, i, member)
            json_array_append_new(copy, redact_json(member));
        return copy;
    }
    if (json_is_object(value)) {
        json_t *copy = json_object();
        const char *key;
        json_object_foreach ((json_t *)value, key, member)
            set_member(copy, key, redact_member(key, member));
        return copy;
    }
    return json_deep_copy(value);
}

bool redact_is_secret_item(const char *name, const char *value)
{
    static const char *const words[] = {"token", "secret", "session", "auth", "credential",
                                        "jwt",   "csrf",   "xsrf",    NULL};
    const char *last = name + strlen(name);
    while (last > name && g_ascii_isalnum(last[-1]))
        last--;
    return is_secret_name(name, strlen(name)) || is_secret_name(last, strlen(last)) ||
           contains_any(name, words) || strstr(value, "eyJ");
}
