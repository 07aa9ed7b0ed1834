#include "cli/invocation.h"

#include <string.h>

#include "base/coerce.h"
#include "base/names.h"
#include "base/setting_table.h"
#include "base/text.h"
#include "dispatch/registry.h"

const Param invocation_options[] = {
    {"json", PARAM_BOOL, "Print the result, or the error, as JSON"},
    {"lane", PARAM_STRING, "The task to act as, with tabs and refs of its own; also BH_LANE"},
    {"help", PARAM_BOOL, "Explain the command"},
    {"version", PARAM_BOOL, "Print the version"},
    {0},
};

/* Shorter spellings, for a row that has the parameter. */
static const struct {
    const char *alias, *param;
    bool inverted;
} aliases[] = {
    {"full", "fullPage"},
    {"dismiss", "accept", true},
    {"background", "printBackground"},
};

typedef struct {
    json_t *object; /* where its value goes; NULL when there is no such flag */
    const char *name;
    ParamType type;
    bool inverted;
} Flag;

static const Param *params_of(const Invocation *invocation)
{
    return invocation->entry ? invocation->entry->row->params : NULL;
}

static const Param *find_param(const Param *params, const char *name)
{
    for (const Param *param = params; param && param->name; param++)
        if (names_match(param->name, name))
            return param;
    return NULL;
}

static Flag find_plain_flag(Invocation *invocation, const char *name)
{
    const Param *param = find_param(params_of(invocation), name);
    if (param && (param->type == PARAM_OBJECTS || param->flags & PARAM_LOCAL_FILE))
        return (Flag){invocation->files, param->name, PARAM_STRING};
    if (param)
        return (Flag){invocation->args, param->name, param->type};
    for (size_t i = 0; i < G_N_ELEMENTS(aliases); i++)
        if (g_str_equal(aliases[i].alias, name) &&
            find_param(params_of(invocation), aliases[i].param))
            return (Flag){invocation->args, aliases[i].param, PARAM_BOOL, aliases[i].inverted};

    param = find_param(invocation_options, name);
    if (param)
        return (Flag){invocation->options, param->name, param->type};
    const Setting *setting = setting_find(name);
    if (!setting)
        return (Flag){0};
    return (Flag){invocation->settings, setting->name,
                  setting->type == SETTING_BOOL   ? PARAM_BOOL
                  : setting->type == SETTING_LIST ? PARAM_STRINGS
                                                  : PARAM_STRING};
}

static Flag find_flag(Invocation *invocation, const char *name)
{
    Flag flag = find_plain_flag(invocation, name);
    if (flag.object || !g_str_has_prefix(name, "no-"))
        return flag;
    flag = find_plain_flag(invocation, name + strlen("no-"));
    flag.inverted = !flag.inverted;
    return flag.type == PARAM_BOOL ? flag : (Flag){0};
}

static bool refuse_flag(const Invocation *invocation, const char *name, GError **error)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
    for (const Param *param = params_of(invocation); param && param->name; param++)
        g_ptr_array_add(known, names_kebab(param->name));
    for (const Param *param = invocation_options; param->name; param++)
        g_ptr_array_add(known, names_kebab(param->name));
    for (const Setting *setting = setting_table; setting->name; setting++)
        g_ptr_array_add(known, names_kebab(setting->name));

    g_autofree char *flag = g_strconcat("--", name, NULL);
    g_autofree char *quoted = text_quoted(flag, 60);
    const char *nearest = names_nearest(name, known);
    if (nearest)
        return error_set(error, E_BAD_ARG, "there is no flag %s; did you mean --%s?", quoted,
                         nearest);
    if (!invocation->entry)
        return error_set(error, E_BAD_ARG, "there is no global flag %s; put it after the command",
                         quoted);
    return error_set(error, E_BAD_ARG,
                     "there is no flag %s; see `bh help %s`, or put -- before text that starts so",
                     quoted, invocation->entry->verb.name);
}

static bool set_flag(Flag flag, const char *spelt, const char *text, GError **error)
{
    if (flag.type == PARAM_BOOL) {
        json_auto_t *word = json_string(text ?: "true");
        json_auto_t *value = coerce_bool(word);
        if (!value)
            return error_set(error, E_BAD_ARG, "--%s is not valid; give true or false", spelt);
        json_object_set_new(flag.object, flag.name,
                            json_boolean(json_is_true(value) != flag.inverted));
    } else if (!text) {
        return error_set(error, E_BAD_ARG, "--%s has no value; put one after it", spelt);
    } else if (flag.type == PARAM_STRINGS) {
        json_t *list = json_incref(json_object_get(flag.object, flag.name)) ?: json_array();
        json_auto_t *more = coerce_comma_list(text);
        json_array_extend(list, more);
        json_object_set_new(flag.object, flag.name, list);
    } else {
        json_object_set_new(flag.object, flag.name, json_string(text));
    }
    return true;
}

/* Reads the flag at `*at`, and moves on to its value if that is the next argument. */
static bool read_flag(Invocation *invocation, char ***at, GError **error)
{
    const char *spelling = **at + strlen("--");
    const char *equals = strchr(spelling, '=');
    g_autofree char *name = g_strndup(spelling, strcspn(spelling, "="));
    Flag flag = find_flag(invocation, name);
    if (!flag.object)
        return refuse_flag(invocation, name, error);

    /* `--accept false` must not accept; but `bh js --json true` has an expression. */
    const char *next = (*at)[1];
    bool is_truth = next && (g_str_equal(next, "true") || g_str_equal(next, "false"));
    bool takes_next = flag.type != PARAM_BOOL || (is_truth && flag.object != invocation->options);
    if (!equals && next && takes_next)
        return set_flag(flag, name, *++*at, error);
    return set_flag(flag, name, equals ? equals + 1 : NULL, error);
}

static bool read_verb(Invocation *invocation, char ***at, GError **error)
{
    invocation->entry = verbs_find(**at, (*at)[1], error);
    invocation->unknown_verb = !invocation->entry;
    if (invocation->entry && strchr(invocation->entry->verb.name, ' ') && !strchr(**at, ' '))
        ++*at;
    return invocation->entry;
}

static bool read_arguments(Invocation *invocation, char **argv, GStrvBuilder *words, GError **error)
{
    for (char **at = argv; *at; at++)
        if (!g_utf8_validate(*at, -1, NULL))
            return error_set(error, E_BAD_ARG, "argument %td is not UTF-8; convert it",
                             at - argv + 1);

    bool flags_ended = false;
    for (char **at = argv; *at; at++) {
        bool ok = true;
        if (!flags_ended && g_str_equal(*at, "--"))
            flags_ended = true;
        else if (!flags_ended && g_str_equal(*at, "-h"))
            json_object_set_new(invocation->options, "help", json_true());
        else if (!flags_ended && g_str_has_prefix(*at, "--"))
            ok = read_flag(invocation, &at, error);
        else if (!invocation->entry)
            ok = read_verb(invocation, &at, error);
        else
            g_strv_builder_add(words, *at);
        if (!ok)
            return false;
    }
    return true;
}

bool invocation_parse(Invocation *invocation, char **argv, GError **error)
{
    *invocation = (Invocation){.args = json_object(),
                               .files = json_object(),
                               .settings = json_object(),
                               .options = json_object()};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (!read_arguments(invocation, argv, builder, error)) {
        /* The mistake may have come before --json. */
        if (g_strv_contains((const char *const *)argv, "--json"))
            json_object_set_new(invocation->options, "json", json_true());
        return false;
    }
    if (!invocation->entry || invocation_has(invocation, "help") ||
        invocation_has(invocation, "version"))
        return true;

    g_auto(GStrv) words = g_strv_builder_end(builder);
    json_auto_t *given = g_steal_pointer(&invocation->args);
    /* The steps are read from their file later; for now it counts that there are some. */
    if (json_object_get(invocation->files, "batch"))
        json_object_set_new(given, "batch", json_array());
    if (verbs_bind(invocation->entry, words, given, invocation->files, error))
        invocation->args = tool_validate(invocation->entry->row, given, error);
    return invocation->args;
}

void invocation_clear(Invocation *invocation)
{
    json_decref(invocation->args);
    json_decref(invocation->files);
    json_decref(invocation->settings);
    json_decref(invocation->options);
}

bool invocation_has(const Invocation *invocation, const char *option)
{
    return json_get_bool(invocation->options, option, false);
}
