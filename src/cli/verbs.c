#include "cli/verbs.h"

#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "cli/commands.h"
#include "dispatch/registry.h"
#include "tools/catalog.h"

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
    const char *own_name = command ? row->name : strchr(row->name, '_') + 1;
    bool named = row->flags & TOOL_PAGE_FAMILY; /* its name is the other family's verb */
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

typedef struct {
    char name[32];
    bool is_target, is_list, is_file, optional;
} Slot;

/* The verb's positional parameters, as Slot. */
static GArray *slots_of(const Entry *entry)
{
    GArray *slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    g_auto(GStrv) names = g_strsplit(entry->verb.positional ?: "", " ", -1);
    for (char **name = names; *name; name++) {
        Slot slot = {.optional = g_str_has_suffix(*name, "?")};
        g_strlcpy(slot.name, g_strdelimit(*name, "?", '\0'), sizeof slot.name);
        const Param *param = tool_param(entry->row, slot.name);
        slot.is_target = g_str_equal(slot.name, "TARGET");
        slot.is_list = param && param->type == PARAM_STRINGS;
        slot.is_file = param && param->flags & PARAM_LOCAL_FILE;
        g_array_append_val(slots, slot);
    }
    return slots;
}

static bool is_given(const Slot *slot, const json_t *args)
{
    if (!slot->is_target)
        return json_object_get(args, slot->name);
    return json_object_get(args, "ref") || json_object_get(args, "selector") ||
           json_object_get(args, "name") || json_object_get(args, "x");
}

/* How many words the slots after `index` need. */
static guint needed_after(const GArray *slots, guint index, const json_t *args)
{
    guint needed = 0;
    for (guint i = index + 1; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        needed += !slot->optional && !is_given(slot, args);
    }
    return needed;
}

bool verbs_bind(const Entry *entry, char **words, json_t *args, json_t *files, GError **error)
{
    g_autoptr(GArray) slots = slots_of(entry);
    for (guint i = 0; i < slots->len && *words; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        if (is_given(slot, args) ||
            (slot->optional && g_strv_length(words) <= needed_after(slots, i, args)))
            continue;
        if (slot->is_list) {
            json_object_set_new(args, slot->name, json_strings((const char *const *)words));
            words += g_strv_length(words);
        } else if (slot->is_file) {
            json_object_set_new(files, slot->name, json_string(*words++));
        } else {
            const char *name = !slot->is_target         ? slot->name
                               : looks_like_ref(*words) ? "ref"
                                                        : "name";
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
    g_autoptr(GArray) slots = slots_of(entry);
    for (guint i = 0; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        g_autofree char *kebab = slot->is_target ? g_strdup(slot->name) : names_kebab(slot->name);
        g_autofree char *upper = g_ascii_strup(kebab, -1);
        g_string_append_printf(usage, slot->optional ? " [%s%s]" : " %s%s", upper,
                               slot->is_list ? "..." : "");
    }
    return g_string_free(usage, FALSE);
}
