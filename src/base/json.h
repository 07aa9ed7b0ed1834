/* json.h: reading members of JSON that a peer sent. `object` may be NULL or of any type, and a
 * member of the wrong type counts as absent. Strings are borrowed from `object`. */
#pragma once
#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

/* NULL when absent. */
const char *json_get_string(const json_t *object, const char *key);

/* "" when absent. */
const char *json_get_text(const json_t *object, const char *key);

/* NULL when absent or empty, as some models send "" for a parameter that they do not mean. */
const char *json_get_filled(const json_t *object, const char *key);

double json_get_number(const json_t *object, const char *key, double fallback);

/* The number, cut to an int's range; `fallback` when it is absent or zero. */
int json_get_int(const json_t *object, const char *key, int fallback);

bool json_get_bool(const json_t *object, const char *key, bool fallback);

/* Whether the member is the string `value`. */
bool json_member_is(const json_t *object, const char *key, const char *value);

/* Whether it is false, zero or empty, as some models send for each parameter that they do not mean.
 */
bool json_is_blank(const json_t *value);

/* A string from bytes that may not be valid UTF-8; JSON null for NULL. */
json_t *json_text(const char *text);

/* The same, from a format. Jansson's own lacks C99's formats on Windows. */
json_t *json_format(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* An array of the NULL-ended `strings`. */
json_t *json_strings(const char *const *strings);

/* The reverse: a copy of the array's strings, or NULL for NULL. */
GStrv json_to_strv(const json_t *array);

/* `value` rounded to two decimals, and an integer when it is whole. */
json_t *json_rounded(double value);

/* Parses any JSON value, or returns NULL. Lone surrogates and \u0000, which Chromium emits and
 * Jansson refuses, become U+FFFD; `text` is repaired in place. `error` may be NULL. */
json_t *json_parse_repaired(char *text, size_t size, json_error_t *error);

/* Compact text of any value, for g_free. */
char *json_to_text(const json_t *value);
