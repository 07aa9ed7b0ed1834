/* Redaction, and the shaping of text. An input is any text; it is also used as what surrounds a
 * planted secret.
 * Covers: src/policy/redact.c src/policy/scrub.c src/base/text.c */
#include "base/text.h"
#include "fuzz.h"
#include "policy/redact.h"

#define PLANTED "Zq7Xk2Vw9Jp4"
#define STORED "p&ss \"%41\\é😀 Kd83"

void store_secret(const char *) ORIGINAL(scrub_add);

static void check_redactor(char *(*redact)(const char *), const char *text)
{
    g_autofree char *once = redact(text);
    g_assert_true(g_utf8_validate(once, -1, NULL));
    g_assert_null(strstr(once, STORED));
}

static void check_planted(const char *before, const char *after)
{
    static const char *const carriers[] = {
        " https://a.test/?token=" PLANTED " ",
        " https://ada:" PLANTED "@a.test/ ",
        " /in?page=1&api_key=" PLANTED " ",
        " https://a.test/#access_token=" PLANTED " ",
        " https://a.test/?next=%2Fin%3Fcode%3D" PLANTED " ",
        STORED,
        "p%26ss+%22%2541%5C%C3%A9%F0%9F%98%80%20Kd83",
        "p&amp;ss &quot;%41\\&#233;&#x1f600; Kd83",
        "p\\u0026ss \\\"%41\\\\\\u00e9\\ud83d\\ude00 Kd83",
    };
    if (strstr(before, PLANTED) || strstr(after, PLANTED) || strstr(before, "Kd83") ||
        strstr(after, "Kd83"))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(carriers); i++) {
        g_autofree char *text = g_strconcat(before, carriers[i], after, NULL);
        g_autofree char *shown = redact_text(text);
        g_assert_null(strstr(shown, PLANTED));
        g_assert_null(strstr(shown, "Kd83"));
    }
}

static void check_shaping(const char *text, int budget)
{
    g_autofree char *quoted = text_quoted(text, G_MAXLONG), *cut = text_quoted(text, budget);
    json_auto_t *whole = json_loads(quoted, JSON_DECODE_ANY, NULL);
    json_auto_t *part = json_loads(cut, JSON_DECODE_ANY, NULL);
    g_assert_cmpstr(json_string_value(whole), ==, text);
    g_assert_cmpint(g_utf8_strlen(json_string_value(part), -1), <=, budget + 1);

    g_autofree char *start = g_strndup(text, text_fit_tokens(text, budget));
    g_assert_true(g_utf8_validate(start, -1, NULL));
    g_assert_cmpint(text_tokens(start), <=, budget);
    g_autofree char *once = text_collapse(text), *twice = text_collapse(once);
    g_assert_cmpstr(once, ==, twice);
}

void fuzz_one(char *text, size_t size)
{
    store_secret(STORED);
    g_free(redact_text(text)); /* a reply is made valid only after this */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    check_redactor(redact_text, valid);
    check_redactor(redact_body, valid);
    check_shaping(valid, (int)size % 40);

    const char *half = g_utf8_offset_to_pointer(valid, g_utf8_strlen(valid, -1) / 2);
    g_autofree char *before = g_strndup(valid, half - valid);
    check_planted(before, half);
    redact_is_secret_item(before, half);

    json_auto_t *value = json_parse_repaired(text, size, NULL);
    json_auto_t *redacted = value ? redact_json(value) : json_null();
    fuzz_check_json(redacted);
}
