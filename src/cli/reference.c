#include "cli/reference.h"

#include "base/setting_table.h"
#include "cli/verbs.h"
#include "dispatch/registry.h"
#include "tools/catalog.h"

/* Outside code, angle brackets would be read as HTML. */
static void add_escaped(GString *out, const char *text)
{
    bool in_code = false;
    for (const char *at = text; *at; at++) {
        in_code ^= *at == '`';
        if (*at == '|' || (!in_code && (*at == '<' || *at == '*')))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at == '\n' ? ' ' : *at);
    }
}

/* Ends with NULL. */
static void add_cells(GString *out, const char *const *cells)
{
    for (; *cells; cells++) {
        g_string_append(out, "| ");
        add_escaped(out, *cells);
        g_string_append_c(out, ' ');
    }
    g_string_append(out, "|\n");
}

#define ADD_ROW(out, ...) add_cells(out, (const char *[]){__VA_ARGS__, NULL})

/* `text` as code, where each part between `separator`s is an item of a list. */
static char *code_list(const char *text, const char *separator)
{
    if (!text)
        return g_strdup("");
    g_auto(GStrv) parts = g_strsplit(text, separator, -1);
    g_autofree char *joined = g_strjoinv("`, `", parts);
    return g_strconcat("`", joined, "`", NULL);
}

static char *code(const char *text)
{
    return code_list(text, "\n");
}

static void add_params(GString *out, const Tool *tool)
{
    static const char *const types[] = {[PARAM_STRING] = "string",
                                        [PARAM_NUMBER] = "number",
                                        [PARAM_BOOL] = "boolean",
                                        [PARAM_STRINGS] = "strings",
                                        [PARAM_OBJECTS] = "objects"};
    if (!tool->params || !tool->params->name)
        return;
    g_string_append(out, "\n| Parameter | Type | Meaning |\n|---|---|---|\n");
    for (const Param *param = tool->params; param->name; param++) {
        g_autofree char *name = g_strdup_printf("`%s`%s%s", param->name,
                                                param->flags & PARAM_REQUIRED ? " (required)" : "",
                                                param->flags & PARAM_UNLISTED ? " †" : "");
        g_autofree char *choices = code_list(param->choices, "|");
        ADD_ROW(out, name, *choices ? choices : types[param->type], param->help ?: "");
    }
}

/* The verbs of `tool`, or the commands for NULL. */
static void add_verbs(GString *out, const Tool *tool)
{
    g_string_append(out, "\n| Command | Does | Examples |\n|---|---|---|\n");
    for (guint i = 0; i < verbs_all()->len; i++) {
        const Entry *entry = &g_array_index(verbs_all(), Entry, i);
        g_autofree char *usage = verbs_usage(entry);
        g_autofree char *command = g_strdup_printf("`bh %s`", usage);
        g_autofree char *examples = code(entry->verb.example);
        if (entry->verb.summary && (tool ? entry->row == tool : entry->command != NULL))
            ADD_ROW(out, command, entry->verb.summary, examples);
    }
}

static void add_tools(GString *out)
{
    g_string_append(out, "\n## Tools\n\n"
                         "A parameter is also a flag, in kebab-case: `fullPage` is `--full-page`, "
                         "`--no-NAME` turns a "
                         "boolean off, lists are\ncomma-separated (`\\,` is a comma), and `--` "
                         "ends the flags. `TARGET` is "
                         "a ref such as `e7`, or a control's name.\nA parameter marked † is "
                         "accepted, but left out of "
                         "the schema that a model is sent.\n");
    for (const Tool *const *tool = tool_table; *tool; tool++) {
        g_string_append_printf(out, "\n### %s\n\n", (*tool)->name);
        add_escaped(out, (*tool)->description);
        g_string_append_printf(out, "\n\nTime limit: %d s", (*tool)->timeout_ms / 1000);
        if ((*tool)->is_job)
            g_string_append_printf(out, "; %d minutes for a whole job",
                                   (*tool)->job_timeout_ms / 60000);
        g_string_append(out, ".\n");
        add_params(out, *tool);
        add_verbs(out, *tool);
    }
}

static void add_commands(GString *out)
{
    g_string_append(out, "\n## Other commands\n");
    add_verbs(out, NULL);
    g_string_append(out,
                    "\nEvery command takes `--json`, `--lane NAME` (or `BH_LANE`; `dsh-cli` by "
                    "default), `--help` and each setting.\nThe exit status is 0 when done, 1 after "
                    "a failure and 2 "
                    "for an unknown command. A failure goes to stderr;\nwith `--json`, `{ok: "
                    "false, error: {code, "
                    "message, acted, diagnosis}}` goes to stdout too.\n");
}

static const char *rule_in_words(SettingRule rule)
{
    switch (rule) {
    case RULE_SAFE_TRUE:
        return ". Safety: true in config.json stays true";
    case RULE_SAFE_FALSE:
        return ". Safety: false in config.json stays false";
    case RULE_FILE_ONLY:
        return ". Safety: read from config.json only";
    case RULE_ONLY_FEWER:
        return ". Safety: only what config.json's list covers is kept";
    case RULE_SAFE_LATER:
    case RULE_SAFE_ASK:
        return ". Safety: ask in config.json cannot be turned off";
    case RULE_ONLY_MORE:
        return ". Safety: config.json's list always applies too";
    default:
        return "";
    }
}

static void add_settings(GString *out)
{
    static const char *const types[] = {[SETTING_STRING] = "string",
                                        [SETTING_PATH] = "path",
                                        [SETTING_INT] = "integer",
                                        [SETTING_BOOL] = "boolean",
                                        [SETTING_LIST] = "strings"};
    g_string_append(out,
                    "\n## Settings\n\n"
                    "Flags (`--cdp-url`) come first, then variables (`BH_CDP_URL`), then "
                    "`config.json` in the state "
                    "directory, which is\none flat object (`{\"cdpUrl\": \"...\"}`) and is read "
                    "for each call. The "
                    "highest of the three that sets any of `ws`,\n`cdpUrl` and `browser` hides "
                    "those of the others. "
                    "A relative path starts at the working directory, but at the state\ndirectory "
                    "in `config.json` "
                    "and in a default. `DSH_HOME` replaces `~/.dsh`."
                    "\n\n| Setting | Variable | Type | Default | Meaning "
                    "|\n|---|---|---|---|---|\n");
    for (const Setting *setting = setting_table; setting->name; setting++) {
        g_autofree char *name = code(setting->name);
        g_autofree char *plain_variable = setting_variable(setting);
        g_autofree char *variable = code(plain_variable);
        g_autofree char *choices = code_list(setting->choices, "|");
        g_autofree char *fallback = code(setting->fallback);
        g_autofree char *meaning = g_strconcat(setting->help, rule_in_words(setting->rule), NULL);
        ADD_ROW(out, name, variable, *choices ? choices : types[setting->type], fallback, meaning);
    }
}

static void add_errors(GString *out)
{
    g_string_append(out, "\n## Error codes\n\nA failure reads `E_CODE: what went wrong; what to do "
                         "next`.\n\n| Code | When |\n|---|---|\n");
    for (ErrorCode error = ERROR_NONE + 1; error < ERROR_COUNT; error++) {
        g_autofree char *name = code(error_name(error));
        ADD_ROW(out, name, error_meaning(error));
    }
}

char *reference_page(void)
{
    GString *out =
        g_string_new("# Reference\n\n<!-- Made by scripts/reference from the rows in src/. "
                     "Change those, not this. -->\n\n[Tools](#tools) · [Other commands]"
                     "(#other-commands) · [Settings](#settings) · [Error codes](#error-codes)\n");
    add_tools(out);
    add_commands(out);
    add_settings(out);
    add_errors(out);
    return g_string_free(out, FALSE);
}
