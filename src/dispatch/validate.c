#include "base/coerce.h"
#include "base/names.h"
#include "base/text.h"
#include "dispatch/registry.h"

const Param *tool_param(const Tool *tool, const char *name)
{
    for (const Param *param = tool->params; param && param->name; param++)
        if (g_str_equal(param->name, name))
            return param;
    return NULL;
}

bool tool_runs_job(const Tool *tool, const json_t *args)
{
    json_auto_t *checked = tool->is_job ? tool_validate(tool, args, NULL) : NULL;
    return checked && tool->is_job(checked);
}

int tool_timeout_ms(const Tool *tool, const json_t *args)
{
    return tool_runs_job(tool, args) ? tool->job_timeout_ms : tool->timeout_ms;
}

static bool refuse_unknown(const Tool *tool, const char *name, GError **error)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (const Param *param = tool->params; param && param->name; param++)
        g_ptr_array_add(known, (char *)param->name);
    g_autofree char *quoted = text_quoted(name, 60);
    g_autofree char *advice = names_advice(name, known);
    return error_set(error, E_BAD_ARG, "%s has no argument %s; %s", tool->name, quoted, advice);
}

static char *choices_in_words(const Param *param)
{
    g_auto(GStrv) words = g_strsplit(param->choices, "|", -1);
    g_autofree char *list = g_strjoinv(", ", words);
    return g_strconcat("one of: ", list, NULL);
}

/* A value is never quoted back: it may be a password in the wrong place. */
static bool refuse_value(const Param *param, const char *problem, GError **error)
{
    static const char *const types[] = {[PARAM_STRING] = "a string",
                                        [PARAM_NUMBER] = "a number",
                                        [PARAM_BOOL] = "true or false",
                                        [PARAM_STRINGS] = "a list of strings",
                                        [PARAM_OBJECTS] = "a list of objects"};
    g_autofree char *wanted =
        param->choices ? choices_in_words(param) : g_strdup(types[param->type]);
    return error_set(error, E_BAD_ARG, "%s is %s; give %s", param->name, problem, wanted);
}

static json_t *coerce(const Param *param, const json_t *value)
{
    switch (param->type) {
    case PARAM_NUMBER:
        return coerce_number(value);
    case PARAM_BOOL:
        return coerce_bool(value);
    case PARAM_STRINGS:
        return coerce_strings(value);
    case PARAM_OBJECTS:
        return coerce_objects(value);
    default:
        return param->choices ? coerce_choice(value, param->choices) : coerce_string(value);
    }
}

/* Some models fill in every parameter, with null or "" for those that they do not mean. */
static bool is_absent(const Param *param, const json_t *value)
{
    bool takes_text =
        param->type == PARAM_STRINGS || (param->type == PARAM_STRING && !param->choices);
    return json_is_null(value) ||
           (!takes_text && json_is_string(value) && !json_string_length(value));
}

static bool copy_checked(const Tool *tool, json_t *args, json_t *out, GError **error)
{
    if (args && !json_is_null(args) && !json_is_object(args))
        return error_set(error, E_BAD_ARG, "the arguments are not an object; send {name: value}");
    const char *name;
    json_t *value;
    json_object_foreach (args, name, value) {
        const Param *param = tool_param(tool, name);
        if (!param)
            return refuse_unknown(tool, name, error);
        if (!is_absent(param, value) && json_object_set_new(out, name, coerce(param, value)) < 0)
            return refuse_value(param, "not valid", error);
    }
    ParamFlags needed = PARAM_REQUIRED | (json_object_get(out, "batch") ? 0 : PARAM_OR_BATCH);
    for (const Param *param = tool->params; param && param->name; param++)
        if (param->flags & needed && !json_object_get(out, param->name))
            return refuse_value(param, "missing", error);
    return true;
}

json_t *tool_validate(const Tool *tool, const json_t *args, GError **error)
{
    json_auto_t *out = json_object();
    return copy_checked(tool, (json_t *)args, out, error) ? json_incref(out) : NULL;
}
