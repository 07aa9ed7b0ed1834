/* All the scripts are the same walk over the same table: find the verb among the words so far,
 * then offer the choices of the flag before the cursor, or the flags, or the verb's first operand.
 */
#include "cli/completion.h"

#include <string.h>

#include "cli/flags.h"
#include "cli/invocation.h"
#include "dispatch/registry.h"

typedef struct {
    const char *head, *tail;
    /* A branch is `open`, its key, `then`, the quoted words, and `close`. */
    const char *open, *then, *close;
    const char *describe; /* between a word and its help; NULL where a shell shows none */
    bool escapes_in_quotes;
    const char *quote; /* a quote inside quotes, if that is not as in sh */
} Dialect;

#define PATH_MARK "PATH"

static const Dialect bash = {
    "# bash completion for bh. Made by `bh completion bash`.\n"
    "_bh_words() {\n"
    "    case $1 in\n",
    "    *) return 1 ;;\n"
    "    esac\n"
    "}\n"
    "_bh() {\n"
    "    local verb= flag= operands=0 word words current=${COMP_WORDS[COMP_CWORD]}\n"
    "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
    "        if [[ $word == = ]]; then continue\n"
    "        elif [[ $flag ]]; then flag=\n"
    "        elif _bh_words \"$verb $word\"; then flag=\"$verb $word\"\n"
    "        elif _bh_words \" $word\"; then flag=\" $word\"\n"
    "        elif [[ $word == -* ]]; then continue\n"
    "        elif [[ $verb ]]; then operands=1\n"
    "        else verb=$word\n"
    "        fi\n"
    "    done\n"
    "    words=()\n"
    "    if [[ $flag ]]; then _bh_words \"$flag\"; current=${current#=}\n"
    "    elif [[ $current == -* ]]; then\n"
    "        _bh_words \"$verb:flags\"\n"
    "        [[ $verb ]] && _bh_words :flags\n"
    "    elif ((!operands)); then _bh_words \"$verb:first\"\n"
    "    fi\n"
    "    COMPREPLY=()\n"
    "    if [[ ${words[*]} == " PATH_MARK " ]]; then compopt -o default; return; fi\n"
    "    for word in \"${words[@]}\"; do\n"
    "        if [[ $word == \"$current\"* ]]; then COMPREPLY+=(\"$word\"); fi\n"
    "    done\n"
    "}\n"
    "complete -F _bh bh\n",
    "    ",
    ") words+=(",
    ") ;;\n",
};

static const Dialect zsh = {
    "#compdef bh\n"
    "# Made by `bh completion zsh`.\n"
    "_bh_words() {\n"
    "    case $1 in\n",
    "    *) return 1 ;;\n"
    "    esac\n"
    "}\n"
    "_bh() {\n"
    "    local verb= flag= operands=0 word\n"
    "    local -a offers\n"
    "    for word in \"${(@)words[2,CURRENT-1]}\"; do\n"
    "        if [[ -n $flag ]]; then flag=\n"
    "        elif _bh_words \"$verb $word\"; then flag=\"$verb $word\"\n"
    "        elif _bh_words \" $word\"; then flag=\" $word\"\n"
    "        elif [[ $word == -* ]]; then continue\n"
    "        elif [[ -n $verb ]]; then operands=1\n"
    "        else verb=$word\n"
    "        fi\n"
    "    done\n"
    "    if [[ $PREFIX == --*=* ]]; then\n"
    "        flag=\" ${PREFIX%%=*}\"\n"
    "        _bh_words \"$verb$flag\" && flag=$verb$flag\n"
    "        compset -P 1 '*='\n"
    "    fi\n"
    "    offers=()\n"
    "    if [[ -n $flag ]]; then _bh_words \"$flag\"\n"
    "    elif [[ $PREFIX == -* ]]; then\n"
    "        _bh_words \"${verb}:flags\"\n"
    "        [[ -n $verb ]] && _bh_words :flags\n"
    "    elif (( ! operands )); then _bh_words \"${verb}:first\"\n"
    "    fi\n"
    "    if [[ $offers == " PATH_MARK " ]]; then _files; else _describe bh offers; fi\n"
    "}\n"
    "# Loaded from fpath, or sourced.\n"
    "if [[ $funcstack[1] == _bh ]]; then _bh \"$@\"; else compdef _bh bh; fi\n",
    "    ",
    ") offers+=(",
    ") ;;\n",
    ":",
};

static const Dialect fish = {
    "# fish completion for bh. Made by `bh completion fish`.\n"
    "function __bh_words\n"
    "    switch $argv[1]\n",
    "    case '*'\n"
    "        return 1\n"
    "    end\n"
    "    return 0\n"
    "end\n"
    "function __bh_complete\n"
    "    set -l verb ''\n"
    "    set -l flag ''\n"
    "    set -l operands 0\n"
    "    set -l current (commandline -ct)\n"
    "    for word in (commandline -opc)[2..]\n"
    "        if test -n \"$flag\"; set flag ''\n"
    "        else if __bh_words \"$verb $word\" >/dev/null; set flag \"$verb $word\"\n"
    "        else if __bh_words \" $word\" >/dev/null; set flag \" $word\"\n"
    "        else if string match -q -- '-*' $word; continue\n"
    "        else if test -n \"$verb\"; set operands 1\n"
    "        else; set verb $word\n"
    "        end\n"
    "    end\n"
    "    if test -n \"$flag\"\n"
    "        set -l offers (__bh_words $flag)\n"
    "        if test \"$offers\" = " PATH_MARK "; __fish_complete_path $current\n"
    "        else; string join -- \\n $offers\n"
    "        end\n"
    "    else if string match -q -- '-*' \"$current\"\n"
    "        __bh_words \"$verb:flags\"\n"
    "        test -n \"$verb\"; and __bh_words :flags\n"
    "    else if test $operands = 0\n"
    "        __bh_words \"$verb:first\"\n"
    "    end\n"
    "end\n"
    "complete -c bh -f -a '(__bh_complete)'\n",
    "    case ",
    "\n        string join -- \\n ",
    "\n",
    "\t",
    true,
};

/* When it is offered nothing, PowerShell completes a path. */
static const Dialect powershell = {
    "# PowerShell completion for bh. Made by `bh completion powershell`.\n"
    "Register-ArgumentCompleter -Native -CommandName bh -ScriptBlock {\n"
    "    param($current, $command, $cursor)\n"
    "    function Get-Words { $args }\n"
    "    $table = @{}\n",
    "    $verb = $flag = ''\n"
    "    $operands = $false\n"
    "    foreach ($element in $command.CommandElements | Select-Object -Skip 1) {\n"
    "        $word = $element.Extent.Text\n"
    "        if ($element.Extent.EndOffset -ge $cursor) { break }\n"
    "        elseif ($flag) { $flag = '' }\n"
    "        elseif ($table.ContainsKey(\"$verb $word\")) { $flag = \"$verb $word\" }\n"
    "        elseif ($table.ContainsKey(\" $word\")) { $flag = \" $word\" }\n"
    "        elseif ($word.StartsWith('-')) { continue }\n"
    "        elseif ($verb) { $operands = $true }\n"
    "        else { $verb = $word }\n"
    "    }\n"
    "    $words = if ($flag) { $table[$flag] }\n"
    "        elseif ($current.StartsWith('-')) { $table[\"${verb}:flags\"]; if ($verb) { "
    "$table[':flags'] } }\n"
    "        elseif (-not $operands) { $table[\"${verb}:first\"] }\n"
    "    foreach ($offer in $words | Where-Object { $_ -and $_ -cne '" PATH_MARK
    "' -and $_.StartsWith($current) }) {\n"
    "        $word, $help = $offer -split \"`t\"\n"
    "        [Management.Automation.CompletionResult]::new($word, $word, 'ParameterValue', \"$word "
    "$help\")\n"
    "    }\n"
    "}\n",
    "    $table[",
    "] = Get-Words",
    "\n",
    "\t",
    .quote = "''",
};

typedef struct {
    const Dialect *dialect;
    GString *out;
} Script;

static void open_branch(Script *script, const char *verb, const char *separator, const char *key)
{
    g_string_append_printf(script->out, "%s'%s%s%s'%s", script->dialect->open, verb, separator, key,
                           script->dialect->then);
}

static void close_branch(Script *script)
{
    g_string_append(script->out, script->dialect->close);
}

/* `help` may be NULL. Only its first clause is shown. */
static void add_word(Script *script, const char *dashes, const char *word, const char *help)
{
    g_autoptr(GString) text = g_string_new(dashes);
    g_string_append(text, word);
    if (help && script->dialect->describe) {
        g_auto(GStrv) clauses = g_regex_split_simple("[.;](\\s|$)|\\n", help, 0, 0);
        g_string_append_printf(text, "%s%s", script->dialect->describe, clauses[0] ?: "");
    }
    if (script->dialect->escapes_in_quotes)
        g_string_replace(text, "\\", "\\\\", 0);
    g_string_replace(text, "'", script->dialect->quote ?: "'\\''", 0);
    g_string_append_printf(script->out, " '%s'", text->str);
}

static void add_choices(Script *script, const char *choices)
{
    g_auto(GStrv) words = g_strsplit(choices ?: "", "|", -1);
    for (char **word = words; *word; word++)
        add_word(script, "", *word, NULL);
}

/* "VERB:flags" lists them, and there is a "VERB --flag" for each that takes a value. */
static void add_flags(Script *script, const char *verb, const GArray *flags)
{
    open_branch(script, verb, ":", "flags");
    for (guint i = 0; i < flags->len; i++) {
        const FlagInfo *flag = &g_array_index(flags, FlagInfo, i);
        add_word(script, "--", flag->name, flag->help);
        if (g_strcmp0(flag->fallback, "true") == 0)
            add_word(script, "--no-", flag->name, "Turn that off");
    }
    close_branch(script);
    for (guint i = 0; i < flags->len; i++) {
        const FlagInfo *flag = &g_array_index(flags, FlagInfo, i);
        if (flag->operand == OPERAND_NONE)
            continue;
        open_branch(script, verb, " --", flag->name);
        add_choices(script, flag->operand == OPERAND_PATH ? PATH_MARK : flag->choices);
        close_branch(script);
    }
}

static bool is_offered(const Entry *entry)
{
    return entry->verb.summary && !strchr(entry->verb.name, ' ');
}

static void add_verb_names(Script *script, const char *verb)
{
    open_branch(script, verb, ":", "first");
    for (guint i = 0; i < verbs_all()->len; i++) {
        const Entry *entry = &g_array_index(verbs_all(), Entry, i);
        if (is_offered(entry))
            add_word(script, "", entry->verb.name, entry->verb.summary);
    }
    close_branch(script);
}

static void add_verb(Script *script, const Entry *entry)
{
    g_autoptr(GArray) flags = flags_of_entry(entry);
    add_flags(script, entry->verb.name, flags);
    const char *positional = entry->verb.positional ?: "";
    g_autofree char *name = g_strndup(positional, strcspn(positional, " ?"));
    const Param *first = tool_param(entry->row, name);
    if (g_str_equal(entry->verb.name, "help")) {
        add_verb_names(script, "help");
    } else if (first && first->choices) {
        open_branch(script, entry->verb.name, ":", "first");
        add_choices(script, first->choices);
        close_branch(script);
    }
}

char *completion_script(const char *shell)
{
    const Dialect *dialect = g_str_equal(shell, "bash")   ? &bash
                             : g_str_equal(shell, "zsh")  ? &zsh
                             : g_str_equal(shell, "fish") ? &fish
                                                          : &powershell;
    Script script = {dialect, g_string_new(dialect->head)};
    add_verb_names(&script, "");

    g_autoptr(GArray) global = flags_of_params(invocation_options);
    g_autoptr(GArray) settings = flags_of_settings();
    g_array_append_vals(global, settings->data, settings->len);
    g_array_set_clear_func(settings, NULL); /* `global` has the names now */
    add_flags(&script, "", global);

    for (guint i = 0; i < verbs_all()->len; i++)
        if (is_offered(&g_array_index(verbs_all(), Entry, i)))
            add_verb(&script, &g_array_index(verbs_all(), Entry, i));
    g_string_append(script.out, dialect->tail);
    return g_string_free(script.out, FALSE);
}
