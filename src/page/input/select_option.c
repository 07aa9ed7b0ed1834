#include "page/input/form.h"

#include "base/text.h"
#include "page/input/pointer.h"

enum { MOST_LISTED = 40 };

static int find_option_by(const json_t *options, const char *wanted, const char *by)
{
    g_autofree char *words = text_collapse(wanted);
    size_t i;
    json_t *option;
    json_array_foreach (options, i, option) {
        g_autofree char *index = g_strdup_printf("%zu", i),
                        *label = text_collapse(json_get_text(option, "text"));
        if ((text_has_word("index", by) && g_str_equal(index, wanted)) ||
            (text_has_word("value either", by) && json_member_is(option, "value", wanted)) ||
            (text_has_word("label either", by) && g_str_equal(label, words)))
            return (int)i;
    }
    return -1;
}

/* Unless `by` says, a label, which is what a person sees, wins over a value. A label as written
 * wins over one in another case. */
static int find_option(const json_t *options, const char *wanted, const char *by)
{
    int index = find_option_by(options, wanted, by ?: "label");
    if (index < 0 && !by)
        index = find_option_by(options, wanted, "value");
    if (index >= 0 || text_has_word("index value", by ?: ""))
        return index;
    g_autofree char *folded = text_fold(wanted);
    size_t i;
    json_t *option;
    json_array_foreach (options, i, option) {
        g_autofree char *label = text_fold(json_get_text(option, "text"));
        if (g_str_equal(label, folded))
            return (int)i;
    }
    return -1;
}

bool form_refuse_option(Action *action, const json_t *options, const char *wanted, GError **error)
{
    g_autofree char *quoted = text_quoted(wanted, 60);
    g_autofree char *folded = text_fold(wanted);
    g_autoptr(GString) list = g_string_new(NULL);
    int listed = 0;
    /* In a long list, those that hold the words come first. */
    for (int similar = 1; similar >= 0; similar--) {
        size_t i;
        json_t *option;
        json_array_foreach (options, i, option) {
            g_autofree char *label = text_fold(json_get_text(option, "text"));
            if ((strstr(label, folded) != NULL) == similar && listed++ < MOST_LISTED)
                text_quote_cut(g_string_append(list, list->len ? ", " : ""),
                               json_get_text(option, "text"), 60);
        }
    }
    if (listed > MOST_LISTED)
        g_string_append_printf(list, " and %d more", listed - MOST_LISTED);
    return error_set(error, E_BAD_ARG, "%s has no option %s; choose from %s", action->target->label,
                     quoted, listed ? list->str : "none yet");
}

static json_t *find_indexes(Action *action, const json_t *select, const json_t *values,
                            const char *by, GError **error)
{
    const json_t *options = json_object_get(select, "options");
    json_auto_t *indexes = json_array();
    if (json_member_is(select, "state", "disabled")) {
        error_set(error, E_CLICK_INTERCEPTED, "%s is disabled; do what enables it first",
                  action->target->label);
        return NULL;
    }
    size_t i;
    json_t *value;
    json_array_foreach (values, i, value) {
        int index = find_option(options, json_string_value(value), by);
        if (index < 0) {
            form_refuse_option(action, options, json_string_value(value), error);
            return NULL;
        }
        if (json_get_bool(json_array_get(options, index), "disabled", false)) {
            error_set(error, E_BAD_ARG, "that option of %s is disabled; choose another",
                      action->target->label);
            return NULL;
        }
        size_t place = 0;
        while (place < i && json_integer_value(json_array_get(indexes, place)) < index)
            place++;
        json_array_insert_new(indexes, place, json_integer(index));
    }
    return g_steal_pointer(&indexes);
}

/* A select that is a menu, such as "Add filter", goes blank once it has acted, and offers that
 * option no more. No form sends it, so nothing is lost. */
static bool has_used_up(const json_t *select, const json_t *wanted)
{
    size_t i;
    json_t *option;
    json_array_foreach (json_object_get(select, "options"), i, option) {
        const char *value = json_get_text(option, "value");
        if ((*value && json_get_bool(option, "selected", false)) ||
            (json_member_is(wanted, "value", value) && !json_get_bool(option, "disabled", false)))
            return false;
    }
    return !json_get_bool(select, "named", true);
}

static bool verify_selection(Action *action, const json_t *selected, GError **error)
{
    json_auto_t *now = action_read_back(action, "listOptions", NULL, NULL);
    json_object_set_new(action->result, "verified", json_boolean(now));
    if (!now) {
        g_string_append(action->headline, "; the list then left the page");
        return true;
    }
    const json_t *options = json_object_get(now, "options");
    size_t i;
    json_t *wanted;
    json_array_foreach (selected, i, wanted) {
        bool kept = false;
        size_t j;
        json_t *option;
        json_array_foreach (options, j, option)
            kept |= json_get_bool(option, "selected", false) &&
                    json_member_is(option, "value", json_get_text(wanted, "value"));
        if (kept)
            continue;
        if (json_array_size(selected) > 1 || !has_used_up(now, wanted))
            return error_set(error, E_EXPECTATION_FAILED,
                             "the page undid the choice in %s, by refusing it or after acting on "
                             "it; read the change below",
                             action->target->label);
        g_string_append(action->headline, ", which is blank again and offers that no more");
    }
    return true;
}

/* A press on anything else might do more than open a list. */
static bool is_drawn_select(const Target *target)
{
    return text_has_word("combobox listbox radiogroup textbox searchbox", target->binding.role) ||
           json_member_is(target->fact, "haspopup", "listbox");
}

bool form_select(Action *action, const json_t *values, const char *by, GError **error)
{
    json_auto_t *select = NULL, *indexes = NULL;
    /* Options often arrive after the list itself. */
    while (!indexes) {
        g_autoptr(GError) refusal = NULL;
        GError *cause = NULL;
        json_decref(select);
        select = action_ask(action, "listOptions", NULL, error);
        if (!select)
            return false;
        if (json_member_is(select, "state", "other") && !text_has_word("value index", by ?: "") &&
            is_drawn_select(action->target))
            return form_select_drawn(action, values, error);
        if (json_member_is(select, "state", "other"))
            return error_set(
                error, E_BAD_ARG,
                "%s is not a native select; click it, then click the option that appears",
                action->target->label);
        if (json_array_size(values) != 1 && !json_get_bool(select, "multiple", false))
            return error_set(error, E_BAD_ARG, "%s takes exactly one option; give one in values",
                             action->target->label);
        indexes = find_indexes(action, select, values, by, &refusal);
        bool unready = json_member_is(select, "state", "disabled") ||
                       json_array_size(json_object_get(select, "options")) <= 1;
        if (!indexes && (!unready || !action_linger(action, &cause)))
            return error_pass(error, cause ?: g_steal_pointer(&refusal));
    }

    json_t *selected = json_array(), *index;
    size_t i;
    json_object_set_new(action->result, "selected", selected);
    g_string_assign(action->headline, json_array_size(indexes) ? "selected" : "selected nothing");
    json_array_foreach (indexes, i, index) {
        const json_t *option =
            json_array_get(json_object_get(select, "options"), json_integer_value(index));
        json_array_append_new(selected,
                              json_pack("{s:s,s:s}", "value", json_get_text(option, "value"),
                                        "text", json_get_text(option, "text")));
        text_quote_cut(g_string_append(action->headline, i ? ", " : " "),
                       json_get_text(option, "text"), 60);
    }
    g_string_append_printf(action->headline, " in %s", action->target->label);
    action->mute_target = action->has_effect = true;
    if (!action_arm(action, action->target->document, TIMER_MS, error))
        return false;
    int id = json_get_int(select, "id", 0);
    action->input = INPUT_UNKNOWN;
    json_auto_t *chosen = action_ask(
        action, "chooseOptions",
        json_pack("{s:i,s:O,s:b}", "id", id, "indexes", indexes, "focuses", !action->literal),
        error);
    if (!chosen)
        return false;
    action->input = INPUT_ARRIVED;
    return action_settle(action, error) && verify_selection(action, selected, error);
}

bool form_read_yes(const char *text, bool *yes)
{
    g_autofree char *word = g_utf8_strdown(text, -1);
    *yes = text_has_word("yes y true 1 x on ✓ ✔ 是 はい 예 ja wahr oui vrai sí si sì sim verdadero "
                         "verdadeiro vero да истина",
                         word) &&
           *word;
    return *yes || !*word ||
           text_has_word(
               "no n false 0 off - 否 いいえ 아니요 nein falsch non faux não falso нет ложь", word);
}

bool form_check(Action *action, bool checked, bool force, GError **error)
{
    const char *word = checked ? "checked" : "unchecked";
    json_auto_t *before = action_ask(action, "readChecked", NULL, error);
    if (!before)
        return false;
    const json_t *box = json_object_get(before, "fact");
    if (!box)
        return error_set(error, E_BAD_ARG,
                         "%s is not a checkbox, radio button or switch; use click",
                         action->target->label);
    action_retarget(action, box);
    bool was = json_get_bool(before, "checked", false),
         mixed = json_get_bool(before, "mixed", false);
    bool changes = was != checked || (mixed && !action->literal);
    json_object_update_new(action->result, json_pack("{s:b,s:b,s:b}", "before", was, "checked",
                                                     checked, "changed", changes));
    if (!changes) {
        g_string_printf(action->headline, "%s was %s %s", action->target->label,
                        mixed ? "left" : "already", mixed ? "partly checked" : word);
        return action->has_effect = true;
    }
    if (!checked && json_get_bool(before, "radio", false))
        return error_set(
            error, E_BAD_ARG,
            "%s is a radio button, which cannot be unchecked; check another of its group",
            action->target->label);

    g_string_printf(action->headline, "%s %s", word, action->target->label);
    /* A box in the mixed state may need a second click to reach the wanted one. */
    for (int clicks = mixed ? 2 : 1; clicks > 0; clicks--) {
        if (!pointer_click(action, NULL,
                           (Click){.button = "left", .clicks = 1, .repeat = 1, .force = force},
                           error))
            return false;
        json_auto_t *after = action_read_back(action, "readChecked", NULL, NULL);
        bool is_there = json_object_get(after, "fact");
        json_object_set_new(action->result, "verified", json_boolean(is_there));
        if (!is_there) {
            json_object_del(action->result, "checked");
            g_string_printf(action->headline,
                            "clicked %s, which then left the page; it was not seen %s",
                            action->target->label, word);
            return true;
        }
        if (json_get_bool(after, "checked", false) == checked &&
            !json_get_bool(after, "mixed", false))
            return true;
    }
    g_string_printf(action->headline, "clicked %s", action->target->label);
    json_object_update_new(action->result,
                           json_pack("{s:b,s:b}", "checked", !checked, "changed", false));
    return error_set(error, E_EXPECTATION_FAILED,
                     "%s was clicked, but is not %s; read the change below", action->target->label,
                     word);
}
