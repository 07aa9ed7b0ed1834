#include "cli/verbs.h"

#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "cli/commands.h"
#include "tools/table.h"

static const char *required_names(const Tool *tool)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const Param *param = tool->params; param && param->name; param++)
        if (param->flags & PARAM_REQUIRED)
            g_string_append_printf(names, "%s%s", names->len ? " " : "", param->name);
    return g_intern_string(names->str);
}

static void add_row(GArray *entries, const Tool *row, const Command *command)
{
    const char *own_name = command ? row->name : row->name + strlen("browser_");
    bool named = false;
    for (const Verb *verb = row->verbs; verb && verb->name; verb++) {
        named |= g_str_equal(verb->name, own_name);
        g_array_append_vals(entries, &(Entry){*verb, row, command}, 1);
    }
    if (!named) {
        Verb verb = {own_name, required_names(row), .summary = row->title};
        g_array_append_vals(entries, &(Entry){verb, row, command}, 1);
    }
}

const GArray *verbs_all(void)
{
    static GArray *entries;
    if (!entries) {
        entries = g_array_new(FALSE, FALSE, sizeof(Entry));
        for (const Tool *const *tool = tool_table; *tool; tool++)
            add_row(entries, *tool, NULL);
        for (const Command *command = command_table; command->run; command++)
            add_row(entries, &command->row, command);
    }
    return entries;
}

const Entry *verbs_find(const char *first, const char *second, GError **error)
{
    g_autofree char *pair = g_strconcat(first, " ", second, NULL);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    const Entry *found = NULL;
    for (guint i = 0; i < verbs_all()->len; i++) {
        const Entry *entry = &g_array_index(verbs_all(), Entry, i);
        if (g_str_equal(entry->verb.name, pair))
            return entry;
        if (!found && g_str_equal(entry->verb.name, first))
            found = entry;
        if (entry->verb.summary)
            g_ptr_array_add(known, (char *)entry->verb.name);
    }
    if (found)
        return found;
    g_autofree char *quoted = text_quoted(first, 60);
    const char *nearest = names_nearest(first, known);
    if (nearest)
        error_set(error, E_BAD_ARG, "there is no command %s; did you mean `bh %s`?", quoted,
                  nearest);
    else
        error_set(error, E_BAD_ARG, "there is no command %s; `bh help` lists them", quoted);
    return NULL;
}

static bool looks_like_ref(const char *word)
{
    word += *word == '@';
    return word[0] == 'e' && word[1] && !word[1 + strspn(word + 1, "0123456789")];
}

static bool is_target(const char *slot)
{
    return g_str_has_prefix(slot, "TARGET");
}

static bool is_given(const char *slot, const json_t *args)
{
    if (!is_target(slot))
        return json_object_get(args, slot);
    return json_object_get(args, "ref") || json_object_get(args, "selector") ||
           json_object_get(args, "name") || json_object_get(args, "x");
}

static GStrv slots_of(const Entry *entry)
{
    return g_strsplit(entry->verb.positional ?: "", " ", -1);
}

static bool is_list(const Entry *entry, const char *slot)
{
    const Param *param = tool_param(entry->row, slot);
    return param && param->type == PARAM_STRINGS;
}

bool verbs_bind(const Entry *entry, char **words, json_t *args, GError **error)
{
    g_auto(GStrv) slots = slots_of(entry);
    guint open = 0;
    for (char **slot = slots; *slot; slot++)
        open += !is_given(*slot, args);

    for (char **slot = slots; *slot && *words; slot++) {
        if (is_given(*slot, args))
            continue;
        bool too_few = g_strv_length(words) < open--;
        if (too_few && g_str_has_suffix(*slot, "?"))
            continue;
        if (is_list(entry, *slot)) {
            json_object_set_new(args, *slot, json_strings((const char *const *)words));
            words += g_strv_length(words);
        } else {
            const char *name = !is_target(*slot) ? *slot : looks_like_ref(*words) ? "ref" : "name";
            json_object_set_new(args, name, json_string(*words++));
        }
    }
    if (*words) {
        g_autofree char *usage = verbs_usage(entry);
        return error_set(error, E_BAD_ARG,
                         "too many arguments; use `bh %s`, with quotes around text that has blanks",
                         usage);
    }
    if (entry->verb.preset) {
        json_auto_t *preset = json_loads(entry->verb.preset, 0, NULL);
        json_object_update_missing(args, preset);
    }
    return true;
}

char *verbs_usage(const Entry *entry)
{
    GString *usage = g_string_new(entry->verb.name);
    g_auto(GStrv) slots = slots_of(entry);
    for (char **slot = slots; *slot; slot++) {
        g_autofree char *kebab = is_target(*slot) ? g_strdup("target") : names_kebab(*slot);
        g_autofree char *upper = g_ascii_strup(kebab, -1);
        if (g_str_has_suffix(*slot, "?"))
            g_string_append_printf(usage, " [%s]", upper);
        else
            g_string_append_printf(usage, " %s%s", upper, is_list(entry, *slot) ? "..." : "");
    }
    return g_string_free(usage, FALSE);
}
