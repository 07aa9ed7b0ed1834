#include "page/view/describe.h"

#include "base/text.h"
#include "page/view/hint.h"

enum { LONGEST_VALUE = 200, MOST_OPTIONS = 12 };

bool role_is_control(const char *role)
{
    return text_has_word(
        "button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio "
        "option radio searchbox slider spinbutton switch tab textbox treeitem",
        role);
}

/* What is printed without quotes is one plain word, whatever a renderer sends. Else NULL. */
static const char *plain(const char *word)
{
    return word && *word && !word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z "-")] ? word : NULL;
}

const char *describe_role(const json_t *fact)
{
    const char *role = plain(json_get_string(fact, "role"));
    if (json_get_string(fact, "click") && (!role || text_has_word("img region form group", role)))
        return json_member_is(fact, "click", "hover") ? "hoverable" : "clickable";
    return role
               ?: json_object_get(fact, "scroll")                                   ? "scrollable"
              : json_object_get(fact, "run") || json_get_bool(fact, "aside", false) ? "group"
                                                                                    : "text";
}

Binding describe_binding(const json_t *fact, guint document)
{
    const char *name = json_get_string(fact, "name");
    const char *excerpt = json_get_string(fact, "excerpt");
    const json_t *record = json_object_get(fact, "record");
    return (Binding){
        .document = document,
        .id = json_get_int(fact, "id", 0),
        .by_text = !name && excerpt,
        .role = g_strdup(describe_role(fact)),
        .name = g_strdup(name ?: excerpt ?: ""),
        .tag = g_strdup(json_get_string(fact, "tag")),
        .hint = json_get_string(fact, "clues") ? hint_of(fact) : NULL,
        .record = {json_get_int(record, "id", 0), g_strdup(json_get_string(record, "words")),
                   json_get_bool(record, "twinned", false), json_get_int(record, "entries", 0)},
    };
}

static void append_quoted(GString *out, const char *key, const char *value, glong max_chars)
{
    if (!value || !*value)
        return;
    g_string_append_printf(out, " %s=", key);
    text_quote_cut(out, value, max_chars);
}

void describe_name(const json_t *fact, GString *out)
{
    g_string_append_printf(out, "%c %s", MARK_REF, describe_role(fact));
    const char *name = json_get_string(fact, "snippet") ?: json_get_string(fact, "label") ?: json_get_string(fact, "name") ?:
                       json_get_string(fact, "excerpt") ?: json_get_text(fact, "title");
    if (*name) {
        g_string_append_c(out, ' ');
        text_quote(out, name);
    } else {
        g_autofree char *hint = hint_of(fact);
        append_quoted(out, "hint", hint, G_MAXLONG);
    }
}

static void append_list(GString *out, const char *key, const json_t *list, size_t total,
                        size_t most)
{
    size_t shown = MIN(json_array_size(list), most);
    g_string_append_printf(out, " %s=[", key);
    for (size_t i = 0; i < shown; i++) {
        g_string_append(out, i ? "," : "");
        text_quote(out, json_string_value(json_array_get(list, i)) ?: "");
    }
    if (total > shown)
        g_string_append_printf(out, ",+%zu more", total - shown);
    g_string_append_c(out, ']');
}

static void append_content(const json_t *fact, GString *out)
{
    g_string_append_c(out, MARK_VALUE);
    if (json_get_bool(fact, "secret", false))
        g_string_append(out, " value=[hidden]");
    bool has_lines = json_object_get(fact, "formats") || strchr(json_get_text(fact, "value"), '\n');
    glong longest = json_get_bool(fact, "wholeValue", false) ? G_MAXLONG
                    : has_lines                              ? 5 * LONGEST_VALUE
                                                             : LONGEST_VALUE;
    append_quoted(out, "value", json_get_string(fact, "value"), longest);
    if (json_get_int(fact, "length", 0) > longest)
        g_string_append_printf(out, " length=%d", json_get_int(fact, "length", 0));
    append_quoted(out, "shows", json_get_string(fact, "shows"), 60);
    append_quoted(out, "placeholder", json_get_string(fact, "placeholder"), 60);
    const char *kind;
    json_t *runs;
    json_object_foreach (json_object_get(fact, "formats"), kind, runs)
        if (plain(kind))
            append_list(out, kind, runs, json_array_size(runs), 6);
    g_string_append_c(out, MARK_VALUE_END);
}

/* ARIA states are the page's text, so only the values that ARIA defines are printed. */
static void append_state(const json_t *fact, const char *key, const char *values, GString *out)
{
    const char *value = json_get_text(fact, key);
    if (text_has_word(values, value))
        g_string_append_printf(out, " %s=%s", key, value);
}

static void append_flag(const json_t *fact, const char *key, GString *out)
{
    const char *value = json_get_string(fact, key);
    if (json_get_bool(fact, key, false) || (value && !g_str_equal(value, "false")))
        g_string_append_printf(out, " %s", key);
}

static void append_count(const json_t *fact, const char *key, const char *label, GString *out)
{
    gint64 count =
        g_ascii_strtoll(json_get_text(fact, key), NULL, 10) ?: json_get_int(fact, key, 0);
    if (count > 0)
        g_string_append_printf(out, " %s=%" G_GINT64_FORMAT, label, count);
}

static int number_at(const json_t *list, size_t index)
{
    return (int)CLAMP(json_number_value(json_array_get(list, index)), G_MININT, G_MAXINT);
}

void describe_states(const json_t *fact, GString *out)
{
    if (plain(json_get_string(fact, "type")))
        g_string_append_printf(out, " type=%s", json_get_text(fact, "type"));
    append_content(fact, out);
    const json_t *options = json_object_get(fact, "options");
    if (options)
        append_list(out, "options", options, json_get_int(fact, "optionCount", 0), MOST_OPTIONS);
    double least, most;
    if (json_unpack((json_t *)fact, "{s:[FF]}", "range", &least, &most) == 0)
        g_string_append_printf(out, " range=%.15g..%.15g", least, most);
    append_flag(fact, "disabled", out);
    append_state(fact, "checked", "true false mixed", out);
    append_state(fact, "pressed", "true false mixed", out);
    append_flag(fact, "selected", out);
    append_state(fact, "expanded", "true false", out);
    append_state(fact, "sort", "ascending descending", out);
    append_state(fact, "looks", "on off checked selected active current unread", out);
    /* Whatever can be expanded opens something, and a combobox always does. */
    if (g_str_has_prefix(json_get_text(fact, "role"), "menuitem") ||
        (!json_object_get(fact, "expanded") && !json_member_is(fact, "role", "combobox")))
        append_flag(fact, "haspopup", out);
    static const char *const flags[] = {"current",   "active", "readonly", "required",
                                        "multiline", "busy",   "playing",  "struck"};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++)
        append_flag(fact, flags[i], out);
    if (*json_get_text(fact, "problem"))
        append_quoted(out, "invalid", json_get_text(fact, "problem"), 120);
    else
        append_flag(fact, "invalid", out);
    append_count(fact, "level", "level", out);
    append_count(fact, "rowcount", "rows", out);
    append_count(fact, "colcount", "columns", out);
    append_count(fact, "items", "items", out);

    const json_t *scroll = json_object_get(fact, "scroll");
    if (number_at(scroll, 1))
        g_string_append_printf(out, " scroll=%d/%d", number_at(scroll, 0), number_at(scroll, 1));
    if (number_at(scroll, 3))
        g_string_append_printf(out, " scrollX=%d/%d", number_at(scroll, 2), number_at(scroll, 3));
    if (json_get_bool(fact, "faint", false))
        g_string_append(out, " invisible");
    if (json_get_bool(fact, "onHover", false))
        g_string_append(out, " on-hover");
    const json_t *box = json_object_get(fact, "box");
    if (box)
        g_string_append_printf(out, " @%d,%d", number_at(box, 0), number_at(box, 1));
}

void describe_run(const json_t *run, GString *out)
{
    g_autoptr(GString) first = g_string_new(NULL);
    describe_name(json_object_get(run, "first"), first);
    g_string_append_printf(out, " (holds %d like%s; its ref's snapshot lists them)",
                           json_get_int(run, "count", 0), first->str + 1);
}

void describe_render(const char *marked, Binding *bindings, int muted, RefTable *refs, GString *out)
{
    int index = -1;
    for (const char *at = marked; *at; at++) {
        if (*at == MARK_REF) {
            index++;
            if (refs)
                ref_assign(refs, &bindings[index]);
            if (bindings[index].ref)
                g_string_append_printf(out, "e%u", bindings[index].ref);
            else
                at++;
        } else if (*at == MARK_VALUE && index == muted) {
            if (at[1] != MARK_VALUE_END)
                g_string_append(out, " value=[not repeated]");
            at = strchr(at, MARK_VALUE_END);
        } else if (*at != MARK_VALUE && *at != MARK_VALUE_END) {
            g_string_append_c(out, *at);
        }
    }
}

void describe_with_ref(const json_t *fact, guint document, RefTable *refs, GString *out)
{
    g_autoptr(GString) marked = g_string_new(NULL);
    Binding binding = describe_binding(fact, document);
    describe_name(fact, marked);
    describe_render(marked->str, &binding, -1, refs, out);
    binding_clear(&binding);
}
