/* json_schema.h: checks a value against the part of JSON Schema that tools' arguments use: type,
 * enum, const, required, properties, additionalProperties, items, and the bounds of numbers,
 * strings and lists. Any other keyword passes. Pure. */
#pragma once
#include "base/json.h"

/* NULL when `value` fits; otherwise what is wrong, such as `input.size must be a number`, where
 * `name` is "input". It may hold names from the schema. */
char *json_schema_mismatch(const json_t *schema, const json_t *value, const char *name);
