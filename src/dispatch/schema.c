#include "base/text.h"
#include "dispatch/registry.h"

static json_t *type_schema(const Param *param)
{
    static const char *const types[] = {[PARAM_STRING] = "string",
                                        [PARAM_NUMBER] = "number",
                                        [PARAM_BOOL] = "boolean",
                                        [PARAM_STRINGS] = "array",
                                        [PARAM_OBJECTS] = "array"};
    json_t *schema = json_pack("{s:s}", "type", types[param->type]);
    if (param->type == PARAM_STRINGS)
        json_object_set_new(schema, "items", json_pack("{s:s}", "type", "string"));
    return schema;
}

/* Each object of a list is a call of the same tool in the same tab. Some models can fill in only
 * the members that are named, so those of a form are; their meanings need not be told twice. */
static json_t *step_schema(const Tool *tool, const char *members)
{
    json_t *properties = json_object();
    for (const Param *param = tool->params; param->name; param++)
        if (text_has_word(members, param->name))
            json_object_set_new(properties, param->name, type_schema(param));
    return json_pack("{s:s, s:o}", "type", "object", "properties", properties);
}

static json_t *param_schema(const Tool *tool, const Param *param)
{
    json_t *schema = type_schema(param);
    if (param->type == PARAM_OBJECTS)
        json_object_set_new(schema, "items", step_schema(tool, param->members));
    if (param->choices && param->type == PARAM_STRING) {
        g_auto(GStrv) words = g_strsplit(param->choices, "|", -1);
        json_object_set_new(schema, "enum", json_strings((const char *const *)words));
    }
    if (param->hint)
        json_object_set_new(schema, "description", json_string(param->hint));
    return schema;
}

json_t *tool_schema(const Tool *tool)
{
    json_t *properties = json_object();
    json_auto_t *required = json_array();
    for (const Param *param = tool->params; param && param->name; param++) {
        if (param->flags & PARAM_UNLISTED)
            continue;
        json_object_set_new(properties, param->name, param_schema(tool, param));
        if (param->flags & PARAM_REQUIRED)
            json_array_append_new(required, json_string(param->name));
    }
    return json_pack("{s:s, s:o, s:O*}", "type", "object", "properties", properties, "required",
                     json_array_size(required) ? required : NULL);
}
