#include "cli/flags.h"

#include "base/names.h"
#include "base/setting_table.h"

static void flag_clear(void *flag)
{
    g_free(((FlagInfo *)flag)->name);
}

static GArray *flags_new(void)
{
    GArray *flags = g_array_new(FALSE, FALSE, sizeof(FlagInfo));
    g_array_set_clear_func(flags, flag_clear);
    return flags;
}

static GArray *flags_except(const Param *params, const json_t *preset)
{
    static const Operand operands[] = {[PARAM_STRING] = OPERAND_TEXT,
                                       [PARAM_NUMBER] = OPERAND_NUMBER,
                                       [PARAM_BOOL] = OPERAND_NONE,
                                       [PARAM_STRINGS] = OPERAND_LIST,
                                       [PARAM_OBJECTS] = OPERAND_PATH};
    GArray *flags = flags_new();
    for (const Param *param = params; param && param->name; param++) {
        if (json_object_get(preset, param->name))
            continue;
        FlagInfo flag = {names_kebab(param->name), operands[param->type], param->help ?: "",
                         param->choices};
        g_array_append_val(flags, flag);
    }
    return flags;
}

GArray *flags_of_params(const Param *params)
{
    return flags_except(params, NULL);
}

GArray *flags_of_entry(const Entry *entry)
{
    json_auto_t *preset = json_loads(entry->verb.preset ?: "{}", 0, NULL);
    return flags_except(entry->row->params, preset);
}

GArray *flags_of_settings(void)
{
    static const Operand operands[] = {[SETTING_STRING] = OPERAND_TEXT,
                                       [SETTING_PATH] = OPERAND_PATH,
                                       [SETTING_INT] = OPERAND_NUMBER,
                                       [SETTING_BOOL] = OPERAND_NONE,
                                       [SETTING_LIST] = OPERAND_LIST};
    GArray *flags = flags_new();
    for (const Setting *setting = setting_table; setting->name; setting++) {
        if (setting->rule == RULE_FILE_ONLY)
            continue;
        FlagInfo flag = {names_kebab(setting->name), operands[setting->type], setting->help,
                         setting->choices, setting->fallback};
        g_array_append_val(flags, flag);
    }
    return flags;
}
