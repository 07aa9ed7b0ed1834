#include "cli/help.h"

#include <string.h>

#include "base/names.h"
#include "base/setting_table.h"
#include "cli/invocation.h"

enum { COLUMN = 30, WIDTH = 100 };

/* Appends the words of `text` from column `indent`, where `out` now stands, and ends the line. */
static void wrap(GString *out, const char *text, int indent)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
    glong column = indent;
    for (char **word = words; *word; word++) {
        glong length = g_utf8_strlen(*word, -1);
        if (column > indent && column + 1 + length > WIDTH) {
            g_string_append_printf(out, "\n%*s", indent, "");
            column = indent;
        }
        g_string_append_printf(out, "%s%s", column > indent ? " " : "", *word);
        column += length + (column > indent);
    }
    g_string_append_c(out, '\n');
}

static void add_row(GString *out, const char *term, const char *meaning)
{
    if (strlen(term) + 4 > COLUMN)
        g_string_append_printf(out, "  %s\n%*s", term, COLUMN, "");
    else
        g_string_append_printf(out, "  %-*s", COLUMN - 2, term);
    wrap(out, meaning, COLUMN);
}

static void add_flag(GString *out, const char *name, const char *operand, const char *help,
                     const char *choices, const char *fallback)
{
    g_autofree char *kebab = names_kebab(name);
    g_autofree char *term = g_strconcat("--", kebab, operand, NULL);
    g_autoptr(GString) meaning = g_string_new(help);
    if (choices) {
        g_string_append_printf(meaning, " [%s]", choices);
        g_string_replace(meaning, "|", ", ", 0);
    }
    if (fallback)
        g_string_append_printf(meaning, " (default: %s)", fallback);
    add_row(out, term, meaning->str);
}

static void add_params(GString *out, const Param *params, const json_t *preset)
{
    static const char *const operands[] = {[PARAM_STRING] = " TEXT",
                                           [PARAM_NUMBER] = " N",
                                           [PARAM_BOOL] = "",
                                           [PARAM_STRINGS] = " A,B",
                                           [PARAM_OBJECTS] = " FILE"};
    for (const Param *param = params; param->name; param++)
        if (!json_object_get(preset, param->name))
            add_flag(out, param->name, operands[param->type], param->help ?: "", param->choices,
                     NULL);
}

static char *about_settings(void)
{
    static const char *const operands[] = {[SETTING_STRING] = " TEXT",
                                           [SETTING_PATH] = " PATH",
                                           [SETTING_INT] = " N",
                                           [SETTING_BOOL] = "",
                                           [SETTING_LIST] = " A,B"};
    GString *out = g_string_new(NULL);
    wrap(out,
         "Each setting is a flag of every command (--cdp-url), a variable (BH_CDP_URL) and a key "
         "of config.json in the state directory (cdpUrl), which rank in that order. --no-NAME "
         "turns one "
         "off. A safety setting in config.json can be tightened, and never loosened.",
         0);
    g_string_append_c(out, '\n');
    for (const Setting *setting = setting_table; setting->name; setting++)
        if (setting->rule != RULE_FILE_ONLY)
            add_flag(out, setting->name, operands[setting->type], setting->help, setting->choices,
                     setting->fallback);
    return g_string_free(out, FALSE);
}

static void add_entries(GString *out, const char *heading, bool commands)
{
    g_string_append_printf(out, "\n%s:\n", heading);
    for (guint i = 0; i < verbs_all()->len; i++) {
        const Entry *entry = &g_array_index(verbs_all(), Entry, i);
        g_autofree char *usage = verbs_usage(entry);
        if (entry->verb.summary && (entry->command != NULL) == commands)
            add_row(out, usage, entry->verb.summary);
    }
}

static char *overview(void)
{
    GString *out = g_string_new(
        "bh gives an agent a browser.\n\n"
        "Usage: bh COMMAND [ARGUMENTS] [FLAGS]\n\n"
        "Example:\n"
        "  bh launch\n"
        "  bh open https://example.com   # shows the page, with a ref for each control\n"
        "  bh click e2                   # shows what changed\n"
        "  bh fill \"Search\" \"tea\"        # a TARGET is a ref or a name\n");
    add_entries(out, "Pages and tabs", false);
    add_entries(out, "Setting up", true);
    g_string_append(out, "\nFlags of every command:\n");
    add_params(out, invocation_options, NULL);
    add_row(out, "--read-only, --launch, ...", "Any setting; see `bh help settings`");
    g_string_append(out, "\nExit status: 0 done, 1 failed, 2 unknown command.\n");
    return g_string_free(out, FALSE);
}

static char *about_entry(const Entry *entry)
{
    g_autofree char *usage = verbs_usage(entry);
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "Usage: bh %s [FLAGS]\n\n", usage);
    wrap(out, entry->verb.summary ?: "For bh's own use", 0);
    if (strstr(usage, "TARGET") && !strstr(usage, "TARGET-ID"))
        wrap(out, "TARGET is a ref such as e7, or a control's name; or use --selector.", 0);
    if (entry->row->description && !entry->verb.preset) {
        g_string_append_c(out, '\n');
        wrap(out, entry->row->description, 0);
    }

    if (entry->verb.example) {
        g_string_append(out, "\nExamples:\n");
        g_auto(GStrv) lines = g_strsplit(entry->verb.example, "\n", -1);
        for (char **line = lines; *line; line++)
            g_string_append_printf(out, "  %s\n", *line);
    }
    g_string_append(out, "\nFlags:\n");
    json_auto_t *preset = json_loads(entry->verb.preset ?: "{}", 0, NULL);
    if (entry->row->params)
        add_params(out, entry->row->params, preset);
    add_row(out, "--json, --lane, ...", "See `bh help` and `bh help settings`");
    return g_string_free(out, FALSE);
}

char *help_about(const char *command, const char *action, GError **error)
{
    if (!command)
        return overview();
    if (g_str_equal(command, "settings"))
        return about_settings();
    const Entry *entry = verbs_find(command, action, error);
    return entry ? about_entry(entry) : NULL;
}
