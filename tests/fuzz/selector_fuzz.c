/* The selector parser. An input is a selector.
 * Covers: src/page/locate/selector.c src/page/locate/css.c src/page/locate/scanner.c */
#include "fuzz.h"
#include "page/locate/selector.h"
#include "page/probe_protocol.h"

/* As a script writes a locator inside another. */
static char *nested(const char *selector)
{
    GString *outer = g_string_new(selector);
    g_string_replace(outer, "\\", "\\\\", 0);
    g_string_replace(outer, "\"", "\\\"", 0);
    return g_string_free(g_string_append_c(g_string_prepend(outer, "has=\""), '"'), FALSE);
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    g_autofree char *selector = g_utf8_make_valid(text, -1);
    GError *error = NULL;
    json_auto_t *stages = selector_parse(selector, &error);
    if (!fuzz_outcome(stages, &error))
        return;
    g_assert_cmpuint(json_array_size(stages), >, 0);
    json_auto_t *options = json_pack("{s:O}", "selector", stages);
    probe_protocol_assert_options("locate", options);

    /* Only a limit may keep it from meaning the same there. */
    g_autofree char *outer = nested(selector);
    json_auto_t *again = selector_parse(outer, &error);
    g_assert_true(again ? json_equal(json_object_get(json_array_get(again, 0), "inner"), stages)
                        : error_code(error) == E_LIMIT || strstr(error->message, "too deeply"));
    g_clear_error(&error);
}
