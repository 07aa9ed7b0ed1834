/* coerce.h: values as people and models really write them. Each function returns a new value of
 * its type, or NULL when `value` cannot mean one. */
#pragma once
#include "base/json.h"

/* Also a number or a boolean, as it would be printed. */
json_t *coerce_string(const json_t *value);

/* Also "5". The result is an integer when it is whole. */
json_t *coerce_number(const json_t *value);

/* Also 1 and 0, and true/false, yes/no, on/off and 1/0 as strings. */
json_t *coerce_bool(const json_t *value);

/* Also a lone string, and a string that holds a JSON array. */
json_t *coerce_strings(const json_t *value);

/* An array of objects; also a string that holds one. */
json_t *coerce_objects(const json_t *value);

/* The one of `choices` ("a|b|c") that `value` spells, whatever its case and dashes. */
json_t *coerce_choice(const json_t *value, const char *choices);

/* The trimmed parts of a comma-separated list, in which `\,` is a comma; or a JSON array's. */
json_t *coerce_comma_list(const char *text);
