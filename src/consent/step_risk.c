#include "consent/step_risk.h"

#include "base/text.h"
#include "page/input/action_kinds.h"
#include "page/input/keys.h"
#include "page/network/sockets.h"
#include "page/view/hint.h"
#include "policy/risk.h"
#include "policy/words.h"

enum { NAME_SHOWN_MAX = 120 };

/* The row of the call's action. Two tools send input that is no action, and any other input counts
 * as a press. */
static const ActionKind *kind_of(const Call *call)
{
    static const ActionKind download = {.deed = "Download from"}, other = {0};
    static const ActionKind upload = {.deed = "Upload files from this computer to",
                                      .effect = EFFECT_UPLOADS};
    return action_kind_of(call->args)
               ?: g_str_equal(call->tool->name, "browser_upload") ? &upload
              : g_str_equal(call->tool->name, "browser_download") ? &download
                                                                  : &other;
}

static Effect effect_of(const Call *call)
{
    /* A field that ignores inserted text is filled with keys, and Tab would leave it. */
    bool tabs = json_member_is(call->args, "action", "fill") &&
                strchr(json_get_text(call->args, "text"), '\t') &&
                !strchr(json_get_text(call->args, "text"), '\n');
    return tabs ? EFFECT_KEYS : kind_of(call)->effect;
}

static bool read_key(const Call *call, Key *key)
{
    return json_member_is(call->args, "action", "press") &&
           key_parse(json_get_string(call->args, "key") ?: "Enter",
                     json_get_string(call->args, "modifiers"), key, NULL);
}

char *step_risk_describe(const Call *call, const Target *target, const char *label)
{
    const char *verb = kind_of(call)->deed;
    const char *choice =
        json_get_string(call->args, "action") ?: json_get_string(call->args, "mode");
    if (!verb)
        return choice ? g_strdup_printf("%s (%s)", call->tool->title, choice)
                      : g_strdup(call->tool->title);
    GString *words = g_string_new(verb);
    Key key;
    /* A key that types a character may be part of a password. */
    if (read_key(call, &key) && g_utf8_strlen(key.key, -1) > 1)
        g_string_printf(words, "Press %s in", key.key);
    const char *name = target ? json_get_string(target->fact, "label") ?: target->binding.name
                              : json_get_text(call->args, "name");
    name = !*name && label ? label : name;
    g_autofree char *hint = target && !*name ? hint_of(target->fact) : NULL;
    name = hint ?: name;
    /* Our word for what has no role would tell a person nothing. */
    if (target && !g_str_equal(target->binding.role, "clickable"))
        g_string_append_printf(words, " the %s", target->binding.role);
    else if (target && !*name)
        g_string_append(words, " the control");
    if (*name)
        text_quote_cut(g_string_append_c(words, ' '), name, NAME_SHOWN_MAX);
    else if (!target)
        g_string_append(words, " the page");
    if (effect_of(call) == EFFECT_ANY)
        text_quote_cut(g_string_append(words, ": "), json_get_text(call->args, "tool"),
                       NAME_SHOWN_MAX);
    if (json_get_int(call->args, "repeat", 1) > 1)
        g_string_append_printf(words, ", %d times", json_get_int(call->args, "repeat", 1));
    return g_string_free(words, FALSE);
}

bool step_risk_is_by_point(const Call *call)
{
    return !target_is_given(target_query(call->args)) && json_object_get(call->args, "x");
}

bool step_risk_uses_keys(const Call *call)
{
    return effect_of(call) == EFFECT_KEYS;
}

bool step_risk_is_none(const Call *call)
{
    return effect_of(call) == EFFECT_NONE && !(kind_of(call)->flags & ACTION_TEXT_IS_DATA) &&
           !json_get_filled(call->args, "consequence");
}

static bool has_letters(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_isalpha(g_utf8_get_char(text)))
            return true;
    return false;
}

static const char *deed_of_press(const IntentFacts *facts)
{
    /* A choice in a form does nothing until the form is sent. */
    if (facts->kind == CONTROL_OPENER || (facts->kind == CONTROL_CHOICE && facts->in_form))
        return risk_of_url(facts->link);
    const char *named =
        facts->kind == CONTROL_BUTTON ? risk_of_words(facts->words) : risk_of_label(facts->label);
    if (!has_letters(facts->words))
        named = risk_of_icon(facts->words) ?: risk_of_icon(facts->icon)
                ?: facts->kind == CONTROL_BUTTON ? risk_of_words(facts->icon) : NULL;
    bool agrees = facts->kind == CONTROL_BUTTON && facts->dialog &&
                  risk_has_words(facts->label, WORDS_ASSENT);
    return named ?: risk_of_url(facts->link) ?: agrees ? risk_of_words(facts->around) : NULL;
}

/* The words by which a press on it is judged. */
static const char *words_of(const IntentFacts *facts)
{
    return has_letters(facts->words) ? facts->words : facts->icon;
}

static bool may_turn_page(const Call *call, const IntentFacts *facts)
{
    static Pattern is_number_or_arrow = {"^[\\s\\d<>‹›«»←→◀▶…]+$"};
    static Pattern is_arrow_icon = {"next|prev|chevron|arrow|pag(er|ination|ing)"};
    const char *label =
        json_string_value(json_array_get(json_object_get(call->args, "values"), 0)) ?: facts->label;
    return pattern_finds(&is_number_or_arrow, label) || risk_is_words(label, WORDS_PAGING) ||
           (!has_letters(label) && pattern_finds(&is_arrow_icon, facts->icon));
}

/* The Next of a form in several parts sends what was entered. */
static Purpose purpose_of_press(const Call *call, const IntentFacts *facts, const Stakes *stakes)
{
    if (facts->is_tab || (facts->kind != CONTROL_CHOICE && risk_only_shows(facts->label)))
        return PURPOSE_SHOW;
    if (!stakes->has_entries && may_turn_page(call, facts))
        return PURPOSE_TURN_PAGE;
    return facts->kind != CONTROL_OPENER && risk_has_words(words_of(facts), WORDS_CHANGING)
               ? PURPOSE_CHANGE
               : PURPOSE_UNKNOWN;
}

static Purpose purpose_of_enter(const IntentFacts *facts, bool is_command)
{
    if (facts->multiline)
        return is_command ? PURPOSE_UNKNOWN : PURPOSE_NEW_LINE;
    if (risk_has_words(facts->submit, WORDS_CHANGING) && !facts->is_search)
        return PURPOSE_CHANGE;
    return facts->is_search || risk_only_shows(facts->submit) ? PURPOSE_SHOW : PURPOSE_UNKNOWN;
}

/* What leaves by a socket cannot be held, so there a control must be known to be harmless. Only a
 * page that is seen to write by requests gets the benefit of the doubt. */
static bool may_command_by_socket(const Call *call, const IntentFacts *facts, Purpose purpose,
                                  bool enters)
{
    const char *words = words_of(facts);
    bool is_field = facts->kind == CONTROL_FIELD;
    if (facts->kind == CONTROL_OPENER || facts->kind == CONTROL_LINK || facts->searches ||
        purpose == PURPOSE_SHOW || purpose == PURPOSE_TURN_PAGE ||
        json_get_filled(call->args, "consequence") ||
        (!is_field && risk_has_words(words, WORDS_VIEWING) && purpose != PURPOSE_CHANGE))
        return false;
    bool is_likely = is_field ? enters
                              : facts->kind != CONTROL_NONE &&
                                    (!has_letters(facts->words) || purpose == PURPOSE_CHANGE ||
                                     risk_has_words(words, WORDS_SENDING));
    switch (sockets_use(call->page, call->deadline)) {
    case SOCKETS_NONE:
        return false;
    case SOCKETS_BESIDE_REQUESTS:
        return is_likely;
    case SOCKETS_ALONE:
        return is_likely || facts->kind == CONTROL_BUTTON || facts->kind == CONTROL_CHOICE;
    default:
        return true;
    }
}

/* With nothing written, Reply and Forward only open a form; and if one does send, the wire asks. */
static const char *deed_at_stake(const Call *call, const IntentFacts *facts, const Stakes *stakes)
{
    bool only_opens = settings_writes(call->settings) != WRITES_ALLOW && !stakes->has_fields &&
                      !stakes->has_entries && risk_is_words(facts->label, WORDS_COMPOSING);
    return only_opens ? risk_of_url(facts->link) : deed_of_press(facts);
}

static void judge_keys(const Call *call, const IntentFacts *facts, const Stakes *stakes,
                       StepRisk *risk)
{
    Key key = {0};
    const char *text = read_key(call, &key) ? "" : json_get_text(call->args, "text");
    bool is_field = facts->kind == CONTROL_FIELD;
    bool is_pasted = json_member_is(call->args, "action", "paste");
    bool enters = g_str_equal(key.key, "Enter") || (!is_pasted && strchr(text, '\n'));
    bool is_command = key.modifiers & (KEY_CONTROL | KEY_META);
    bool pastes = is_command ? !g_ascii_strcasecmp(key.key, "v") : g_str_equal(key.key, "Insert");
    bool only_moves = text_has_word(
        "Tab Escape ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown Home End", key.key);
    risk->types = is_field && (*text || !enters);
    risk->commits = !is_field || enters || (is_command && !strchr("acxyzACXYZ", *key.key));
    bool presses = !is_field && (enters || g_str_equal(key.key, " ") || strchr(text, ' '));
    if (presses)
        risk->purpose = purpose_of_press(call, facts, stakes);
    else if (enters)
        risk->purpose = purpose_of_enter(facts, is_command);
    if (pastes)
        risk->why = g_strdup("This gives the page what is on your clipboard.");
    else if ((!is_pasted && strchr(text, '\t')) ||
             (enters && !facts->multiline && json_get_int(call->args, "repeat", 1) > 1))
        risk->why = g_strdup("These keys may go on to other controls, and press them.");
    else if (is_field && enters && (!facts->multiline || is_command))
        /* With nobody to watch the wire, any field may be a message. */
        risk->deed = facts->searches ? NULL : risk_of_words(facts->submit)
                         ?: settings_writes(call->settings) == WRITES_ALLOW ? "sending" : NULL;
    else if (!is_field && (g_str_equal(key.key, "Delete") || g_str_equal(key.key, "Backspace")))
        risk->deed = "deleting";
    else if (presses)
        risk->deed = deed_at_stake(call, facts, stakes)
                         ?: enters && facts->kind == CONTROL_CHOICE ? risk_of_words(facts->submit)
                                                                    : NULL;
    if (!risk->why && !risk->deed && risk->commits && !only_moves &&
        may_command_by_socket(call, facts, risk->purpose, enters))
        risk->why = g_strdup("This page may send it over a connection that cannot be held back.");
}

static void judge_press(const Call *call, const IntentFacts *facts, const Stakes *stakes,
                        StepRisk *risk)
{
    const json_t *values = json_object_get(call->args, "values");
    risk->commits = facts->kind != CONTROL_FIELD || !json_member_is(call->args, "action", "click");
    risk->purpose = json_member_is(call->args, "action", "drag")
                        ? PURPOSE_UNKNOWN
                        : purpose_of_press(call, facts, stakes);
    risk->deed =
        deed_at_stake(call, facts, stakes) ?: risk_of_label(json_get_text(call->args, "toName"));
    for (size_t i = 0; !risk->deed && !facts->in_form && i < json_array_size(values); i++)
        risk->deed = risk_of_label(json_string_value(json_array_get(values, i)) ?: "");
    if (risk->deed)
        return;
    if (json_get_bool(call->args, "force", false) || facts->opaque ||
        (step_risk_is_by_point(call) && json_get_int(call->args, "repeat", 1) > 1))
        risk->why = g_strdup("This may press whatever else is in that place.");
    else if (json_member_is(call->args, "button", "middle") && facts->kind == CONTROL_FIELD)
        risk->why = g_strdup("This gives the page the text that you last selected.");
    else if (risk->commits && may_command_by_socket(call, facts, risk->purpose, false))
        risk->why = g_strdup("This page may send it over a connection that cannot be held back.");
}

static StepRisk conclude(const Call *call, StepRisk risk)
{
    if (!risk.why && risk.deed)
        risk.why = g_strdup_printf("This looks like %s.", risk.deed);
    if (!risk.why && json_get_filled(call->args, "consequence"))
        risk.why = g_strdup("The agent says that this step matters.");
    if (risk.why)
        risk.purpose = PURPOSE_CHANGE;
    return risk;
}

StepRisk step_risk_of_input(const Call *call, const IntentFacts *facts, const Stakes *stakes)
{
    Effect effect = effect_of(call);
    StepRisk risk = {.assents = risk_has_words(facts->label, WORDS_ASSENT)};
    if (effect == EFFECT_KEYS)
        judge_keys(call, facts, stakes, &risk);
    else if (effect == EFFECT_PRESSES)
        judge_press(call, facts, stakes, &risk);
    else if (effect == EFFECT_ANY)
        risk = (StepRisk){
            .commits = true,
            .why = g_strdup("A page's own tool can do anything that you can on this site.")};
    else if (effect == EFFECT_UPLOADS)
        risk = (StepRisk){.commits = true,
                          .uploads = true,
                          .why = g_strdup("The site gets the content of these files.")};
    else
        risk.types = kind_of(call)->flags & ACTION_TEXT_IS_DATA;
    return conclude(call, risk);
}

StepRisk step_risk_of_dialog(const Call *call, const char *message)
{
    bool accepts = json_get_bool(call->args, "accept", true);
    StepRisk risk = {
        .commits = true, .assents = accepts, .deed = accepts ? risk_of_words(message) : NULL};
    return accepts ? conclude(call, risk) : risk;
}
