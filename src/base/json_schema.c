#include "base/json_schema.h"

#include <math.h>

static bool is_of_type(const json_t *value, const char *type)
{
    static const char *const names[] = {
        [JSON_OBJECT] = "object",  [JSON_ARRAY] = "array", [JSON_STRING] = "string",
        [JSON_INTEGER] = "number", [JSON_REAL] = "number", [JSON_TRUE] = "boolean",
        [JSON_FALSE] = "boolean",  [JSON_NULL] = "null"};
    return g_strcmp0(type, names[json_typeof(value)]) == 0 ||
           (g_strcmp0(type, "integer") == 0 && json_is_number(value) &&
            floor(json_number_value(value)) == json_number_value(value));
}

static bool has_a_type(const json_t *value, const json_t *types)
{
    bool fits =
        json_is_string(types) ? is_of_type(value, json_string_value(types)) : !json_is_array(types);
    for (size_t i = 0; i < json_array_size(types); i++)
        fits |= is_of_type(value, json_string_value(json_array_get(types, i)));
    return fits;
}

static bool is_listed(const json_t *value, const json_t *list)
{
    bool listed = !json_is_array(list);
    for (size_t i = 0; i < json_array_size(list); i++)
        listed |= json_equal(value, json_array_get(list, i));
    return listed;
}

static char *must_be(const char *name, const char *relation, const json_t *wanted)
{
    g_autofree char *text = json_to_text(wanted);
    return g_strdup_printf("%s must %s %s", name, relation, text);
}

static char *check_bounds(const json_t *schema, const char *name, double size, const char *least,
                          const char *most)
{
    return size < json_get_number(schema, least, size)
               ? g_strdup_printf("%s is under its %s of %g", name, least,
                                 json_get_number(schema, least, 0))
           : size > json_get_number(schema, most, size)
               ? g_strdup_printf("%s is over its %s of %g", name, most,
                                 json_get_number(schema, most, 0))
               : NULL;
}

static char *check_members(const json_t *schema, const json_t *object, const char *name)
{
    size_t i;
    const char *key;
    json_t *member;
    json_array_foreach (json_object_get(schema, "required"), i, member)
        if (json_is_string(member) && !json_object_get(object, json_string_value(member)))
            return g_strdup_printf("%s.%s is missing", name, json_string_value(member));
    json_object_foreach ((json_t *)object, key, member) {
        g_autofree char *path = g_strjoin(".", name, key, NULL);
        const json_t *own = json_object_get(json_object_get(schema, "properties"), key)
                                ?: json_object_get(schema, "additionalProperties");
        char *problem = json_schema_mismatch(own, member, path);
        if (problem)
            return problem;
    }
    return NULL;
}

static char *check_items(const json_t *schema, const json_t *list, const char *name)
{
    char *problem =
        check_bounds(schema, name, (double)json_array_size(list), "minItems", "maxItems");
    for (size_t i = 0; !problem && i < json_array_size(list); i++) {
        g_autofree char *path = g_strdup_printf("%s[%zu]", name, i);
        problem =
            json_schema_mismatch(json_object_get(schema, "items"), json_array_get(list, i), path);
    }
    return problem;
}

char *json_schema_mismatch(const json_t *schema, const json_t *value, const char *name)
{
    const json_t *types = json_object_get(schema, "type"),
                 *choices = json_object_get(schema, "enum"),
                 *only = json_object_get(schema, "const");
    if (!json_is_object(schema))
        return json_is_false(schema) ? g_strdup_printf("%s is not allowed", name) : NULL;
    if (!has_a_type(value, types))
        return must_be(name, "have the type", types);
    if (!is_listed(value, choices))
        return must_be(name, "be one of", choices);
    if (only && !json_equal(value, only))
        return must_be(name, "be", only);
    return json_is_object(value)  ? check_members(schema, value, name)
           : json_is_array(value) ? check_items(schema, value, name)
           : json_is_number(value)
               ? check_bounds(schema, name, json_number_value(value), "minimum", "maximum")
           : json_is_string(value)
               ? check_bounds(schema, name, (double)g_utf8_strlen(json_string_value(value), -1),
                              "minLength", "maxLength")
               : NULL;
}
