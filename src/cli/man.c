#include "cli/man.h"

#include "base/error.h"
#include "cli/flags.h"
#include "cli/invocation.h"

/* As text, whatever it holds. Code, between backticks, is bold. */
static void add_text(GString *out, const char *text)
{
    bool in_code = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '.' && out->str[out->len - 1] == '\n')
            g_string_append(out, "\\&");
        in_code ^= c == '`';
        if (c == '`')
            g_string_append(out, in_code ? "\\fB" : "\\fR");
        else if (c == '\\')
            g_string_append(out, "\\e");
        else if (c == '-')
            g_string_append(out, "\\-");
        else if (c == '\'' || c == '"')
            g_string_append(out, c == '"' ? "\\(dq" : "\\(aq");
        else if (c == '~' || c == '^')
            g_string_append(out, c == '~' ? "\\(ti" : "\\(ha");
        else if (c > 0x7e)
            g_string_append_printf(out, "\\[u%04X]", c);
        else
            g_string_append_c(out, (char)c);
    }
    g_string_append_c(out, '\n');
}

static void add_item(GString *out, const char *term, const char *meaning)
{
    g_string_append(out, ".TP\n");
    add_text(out, term);
    add_text(out, meaning);
}

/* Takes `flags`. */
static void add_flags(GString *out, GArray *flags)
{
    static const char *const operands[] = {[OPERAND_NONE] = "",
                                           [OPERAND_TEXT] = "TEXT",
                                           [OPERAND_NUMBER] = "N",
                                           [OPERAND_LIST] = "A,B",
                                           [OPERAND_PATH] = "PATH"};
    for (guint i = 0; i < flags->len; i++) {
        const FlagInfo *flag = &g_array_index(flags, FlagInfo, i);
        g_autofree char *term = g_strdup_printf("`--%s` %s", flag->name, operands[flag->operand]);
        g_autoptr(GString) meaning = g_string_new(flag->help);
        if (flag->choices) {
            g_string_append_printf(meaning, " [%s]", flag->choices);
            g_string_replace(meaning, "|", ", ", 0);
        }
        if (flag->fallback)
            g_string_append_printf(meaning, " (default: %s)", flag->fallback);
        add_item(out, g_strchomp(term), meaning->str);
    }
    g_array_unref(flags);
}

static void add_verb(GString *out, const Entry *entry)
{
    g_autofree char *usage = verbs_usage(entry);
    g_autofree char *term = g_strdup_printf("`bh %s`", usage);
    add_item(out, term, entry->verb.summary);
    if (entry->verb.example) {
        g_string_append(out, ".RS\n.RS\n.EX\n");
        add_text(out, entry->verb.example);
        g_string_append(out, ".EE\n.RE\n.RE\n");
    }
}

/* A row's verbs are next to each other, and share its flags, which follow the last of them. */
static void add_commands(GString *out)
{
    const GArray *entries = verbs_all();
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (!entry->verb.summary)
            continue;
        if (i == 0 || (entry->command && !entry[-1].command))
            g_string_append(out, i ? ".SH OTHER COMMANDS\n" : ".SH TOOLS\n");
        if (!entry->command && (i == 0 || entry[-1].row != entry->row)) {
            g_string_append_printf(out, ".SS %s\n", entry->row->name);
            add_text(out, entry->row->description);
        }
        add_verb(out, entry);
        if (entry->row->params && (i + 1 == entries->len || entry[1].row != entry->row)) {
            g_string_append(out, entry->command ? ".RS\n" : "");
            add_flags(out, flags_of_params(entry->row->params));
            g_string_append(out, entry->command ? ".RE\n" : "");
        }
    }
}

static void add_section(GString *out, const char *heading, const char *text)
{
    g_string_append_printf(out, ".SH %s\n", heading);
    add_text(out, text);
}

char *man_page(void)
{
    GString *out = g_string_new(".TH BH 1 \"\" \"bh " BH_VERSION "\"\n.nh\n.ad l\n");
    add_section(out, "NAME", "bh - give an LLM agent a browser");
    add_section(out, "SYNOPSIS", "`bh` COMMAND [ARGUMENTS] [FLAGS]");
    add_section(out, "DESCRIPTION",
                "`bh` drives Chromium from a shell, over MCP, or as a DSH plugin. Opening a page "
                "shows what is on screen, with a ref such as `e7` for each control, and an action "
                "shows what changed. A TARGET is a ref or a control's name. A daemon, which starts "
                "by itself, keeps tabs and refs between commands.");
    add_commands(out);
    add_section(out, "OPTIONS", "Every command takes these. `--` ends the flags.");
    add_flags(out, flags_of_params(invocation_options));
    add_section(
        out, "SETTINGS",
        "Each is a flag of every command (`--cdp-url`), a variable (`BH_CDP_URL`) and a key "
        "of config.json (`cdpUrl`), which rank in that order. `--no-`NAME turns one off. A "
        "safety setting in config.json can be tightened, and never loosened.");
    add_flags(out, flags_of_settings());
    add_section(out, "EXIT STATUS", "0 when done, 1 after a failure, 2 for an unknown command.");
    add_section(out, "ERRORS", "A failure reads `E_CODE: what went wrong; what to do next`.");
    for (ErrorCode error = ERROR_NONE + 1; error < ERROR_COUNT; error++) {
        g_autofree char *term = g_strconcat("`", error_name(error), "`", NULL);
        add_item(out, term, error_meaning(error));
    }
    add_section(out, "FILES", "`DSH_HOME` replaces ~/.dsh.");
    add_item(out, "~/.dsh/browser-harness/", "The state directory, which holds config.json");
    add_item(out, "~/.dsh/browser-harness-plugin/, ~/.dsh/cordis.patch.yml",
             "The plugin and its row, from `bh setup dsh`");
    return g_string_free(out, FALSE);
}
