#include "consent/judge.h"

#include "base/text.h"
#include "consent/consent.h"
#include "page/input/aim.h"
#include "page/input/keys.h"
#include "policy/risk.h"
#include "policy/url.h"

enum { NAME_SHOWN_MAX = 120, SCRIPT_SHOWN_MAX = 20000 };

typedef enum {
    EFFECT_NONE,
    EFFECT_PRESSES, /* it works the element, so the element's words say what it does */
    EFFECT_KEYS,
    EFFECT_UPLOADS,
} Effect;

/* By `action`, or else by tool. Input that is not listed counts as a press. */
static const struct {
    const char *name, *verb;
    Effect effect;
} deeds[] = {
    {"click", "Click", EFFECT_PRESSES},
    {"check", "Tick", EFFECT_PRESSES},
    {"uncheck", "Untick", EFFECT_PRESSES},
    {"selectOption", "Choose in", EFFECT_PRESSES},
    {"drag", "Drag", EFFECT_PRESSES},
    {"press", "Press a key in", EFFECT_KEYS},
    {"type", "Type into", EFFECT_KEYS},
    {"fill", "Fill in", EFFECT_NONE},
    {"selectText", "Select text in", EFFECT_NONE},
    {"hover", "Point at", EFFECT_NONE},
    {"scroll", "Scroll", EFFECT_NONE},
    {"browser_download", "Download from", EFFECT_PRESSES},
    {"browser_upload", "Upload files from this computer to", EFFECT_UPLOADS},
    {NULL, NULL, EFFECT_PRESSES},
};

static size_t deed_of(const Call *call)
{
    const char *name = json_get_string(call->args, "action") ?: call->tool->name;
    size_t i = 0;
    while (deeds[i].name && !g_str_equal(deeds[i].name, name))
        i++;
    return i;
}

static Effect effect_of(const Call *call)
{
    /* A field that ignores inserted text is filled with keys, and Tab would leave it. */
    bool tabs = json_member_is(call->args, "action", "fill") &&
                strchr(json_get_text(call->args, "text"), '\t') &&
                !strchr(json_get_text(call->args, "text"), '\n');
    return tabs ? EFFECT_KEYS : deeds[deed_of(call)].effect;
}

static bool read_key(const Call *call, Key *key)
{
    return json_member_is(call->args, "action", "press") &&
           key_parse(json_get_string(call->args, "key") ?: "Enter",
                     json_get_string(call->args, "modifiers"), key, NULL);
}

char *judge_describe(const Call *call, const Target *target)
{
    const char *verb = deeds[deed_of(call)].verb;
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
    const char *name = target ? target->binding.name : json_get_text(call->args, "name");
    if (target)
        g_string_append_printf(words, " the %s", target->binding.role);
    if (*name)
        text_quote_cut(g_string_append_c(words, ' '), name, NAME_SHOWN_MAX);
    else if (!target)
        g_string_append(words, " the page");
    if (json_get_int(call->args, "repeat", 1) > 1)
        g_string_append_printf(words, ", %d times", json_get_int(call->args, "repeat", 1));
    return g_string_free(words, FALSE);
}

static const char *risk_of_press(const json_t *facts)
{
    const char *words = json_get_text(facts, "words");
    return risk_of_words(words)
               ?: risk_of_url(json_get_text(facts, "link"))
               ?: risk_is_assent(words) ? risk_of_words(json_get_text(facts, "around"))
                                        : NULL;
}

static char *looks_like(const char *risk)
{
    return risk ? g_strdup_printf("This looks like %s.", risk) : NULL;
}

static char *why_keys_ask(const Call *call, const json_t *facts)
{
    Key key = {0};
    const char *text = read_key(call, &key) ? "" : json_get_text(call->args, "text");
    bool field = json_get_bool(facts, "field", false);
    bool enters = g_str_equal(key.key, "Enter") || strchr(text, '\n');
    bool pastes = key.modifiers & (KEY_CONTROL | KEY_META) ? !g_ascii_strcasecmp(key.key, "v")
                                                           : g_str_equal(key.key, "Insert");
    if (pastes)
        return g_strdup("This gives the page what is on your clipboard.");
    if (strchr(text, '\t') || (enters && json_get_int(call->args, "repeat", 1) > 1))
        return g_strdup("These keys may go on to other controls, and press them.");
    if (field && enters)
        return looks_like(risk_of_words(json_get_text(facts, "submit"))
                              ?: json_get_bool(facts, "searches", false) ? NULL
                                                                         : "sending");
    if (field)
        return NULL;
    if (g_str_equal(key.key, "Delete") || g_str_equal(key.key, "Backspace"))
        return looks_like("deleting");
    if (enters)
        return looks_like(risk_of_press(facts) ?: risk_of_words(json_get_text(facts, "submit")));
    return looks_like(g_str_equal(key.key, " ") || strchr(text, ' ') ? risk_of_press(facts) : NULL);
}

static bool is_by_point(const Call *call)
{
    return !target_is_given(target_query(call->args)) && json_object_get(call->args, "x");
}

/* Why this input must be approved, or NULL. */
static char *why_input_asks(const Call *call, const json_t *facts)
{
    Effect effect = effect_of(call);
    if (effect == EFFECT_NONE)
        return NULL;
    if (effect == EFFECT_UPLOADS)
        return g_strdup("The site gets the content of these files.");
    if (effect == EFFECT_KEYS)
        return why_keys_ask(call, facts);
    g_autofree char *values = json_to_text(json_object_get(call->args, "values") ?: json_null());
    const char *risk = risk_of_press(facts)
                           ?: risk_of_words(values)
                           ?: risk_of_words(json_get_text(call->args, "toName"));
    if (risk)
        return looks_like(risk);
    if (json_get_bool(call->args, "force", false) || json_get_bool(facts, "opaque", false) ||
        (is_by_point(call) && json_get_int(call->args, "repeat", 1) > 1))
        return g_strdup("This may press whatever else is in that place.");
    return json_member_is(call->args, "button", "middle") && json_get_bool(facts, "field", false)
               ? g_strdup("This gives the page the text that you last selected.")
               : NULL;
}

/* What the person should see before they answer, or NULL. */
static json_t *detail_of(const Call *call)
{
    json_t *paths = json_object_get(call->args, "paths");
    if (effect_of(call) != EFFECT_UPLOADS)
        return json_incref(json_object_get(call->args, "text"));
    g_auto(GStrv) names = json_array_size(paths) ? json_to_strv(paths) : NULL;
    g_autofree char *list = names ? g_strjoinv("\n", names) : NULL;
    return json_text(list ?: json_get_text(call->args, "path"));
}

/* A frame with no origin of its own counts as the page around it. */
static char *site_of(const Call *call, const json_t *facts)
{
    g_autofree char *url = page_url(call->page);
    return url_site(json_get_text(facts, "site")) ?: url_site(url) ?: g_strdup("about:blank");
}

/* Names one element in one document, with what it says and where it leads. */
static char *subject_of(const Document *document, const Target *target, const json_t *facts)
{
    g_autofree char *said = json_to_text(facts);
    return g_strdup_printf("%s %u %s %s", document->session.id, document->serial,
                           target ? target->label : "", said);
}

static bool void_approval(GError **error)
{
    return error_set(error, E_APPROVAL_VOID,
                     "the page or the element changed while the user was asked, so nothing was "
                     "done; look at it again first");
}

/* Finds the element afresh, by the way that the input will. */
static bool is_unchanged(Call *call, const Intent *intent, const char *subject)
{
    Action *action = intent->action;
    Point point = {json_get_number(call->args, "x", 0), json_get_number(call->args, "y", 0)};
    if (is_by_point(call) && !aim_at_point(action, point, NULL))
        return false;
    g_autoptr(Target) focus =
        action->target ? NULL : intent_focus(call->page, intent->document, call->deadline, NULL);
    Target *target = action->target ?: focus;
    if (target && !target_check(call->page, target, call->deadline, NULL))
        return false;
    Document *document = target ? target->document : intent->document;
    json_auto_t *facts = intent_read(call->page, document, target, call->deadline, NULL);
    g_autofree char *now = facts ? subject_of(document, target, facts) : NULL;
    return g_strcmp0(now, subject) == 0;
}

static bool judge_input(Call *call, const Intent *intent, GError **error)
{
    Action *action = intent->action;
    Effect effect = effect_of(call);
    g_autoptr(GError) cause = NULL;
    g_autoptr(Target) focus =
        !action->target && effect == EFFECT_KEYS
            ? intent_focus(call->page, intent->document, call->deadline, &cause)
            : NULL;
    const Target *target = action->target ?: focus;
    g_free(call->deed);
    call->deed = judge_describe(call, target);
    if (effect == EFFECT_NONE && !intent->document->parent)
        return true;
    Document *document = target ? target->document : intent->document;
    json_auto_t *facts =
        cause ? NULL : intent_read(call->page, document, target, call->deadline, &cause);
    if (!facts)
        return error_pass(error, g_steal_pointer(&cause));

    g_autofree char *site = site_of(call, facts);
    g_autofree char *why = why_input_asks(call, facts);
    if (!why && approvals_enter_site(call->approvals, site))
        return true;
    g_autofree char *subject = subject_of(document, target, facts);
    if (target)
        intent_highlight(call->page, target, call->deadline);
    const char *tab = page_target_id(call->page);
    bool allowed = consent_for_site(call, site, tab, &cause) &&
                   (!why || approvals_ask(call->approvals, subject,
                                          json_pack("{s:s,s:s,s:s,s:s,s:o*,s:s}", "kind",
                                                    effect == EFFECT_UPLOADS ? "upload" : "action",
                                                    "site", site, "what", call->deed, "why", why,
                                                    "detail", detail_of(call), "targetId", tab),
                                          OFFER_ONCE, call->deadline, &cause));
    if (target && error_code(cause) != E_APPROVAL_PENDING)
        intent_unhighlight(target);
    if (!allowed)
        return error_pass(error, g_steal_pointer(&cause));
    action->patience = deadline_within(action->deadline, call->settings->action_timeout_ms);
    return (effect == EFFECT_NONE && !target) || is_unchanged(call, intent, subject) ||
           void_approval(error);
}

static bool judge_dialog(Call *call, GError **error)
{
    json_auto_t *dialog = page_dialog(call->page);
    g_autofree char *why = looks_like(risk_of_words(json_get_text(dialog, "message")));
    if (!why || !json_get_bool(call->args, "accept", true))
        return true;
    g_autofree char *site = site_of(call, NULL);
    g_autofree char *subject = json_to_text(dialog);
    json_t *card =
        json_pack("{s:s,s:s,s:s,s:s,s:s,s:s}", "kind", "action", "site", site, "what",
                  "Answer OK to the page's question", "why", why, "detail",
                  json_get_text(dialog, "message"), "targetId", page_target_id(call->page));
    if (!approvals_ask(call->approvals, subject, card, OFFER_ONCE, call->deadline, error))
        return false;
    json_auto_t *now = page_dialog(call->page);
    return json_equal(now, dialog) || void_approval(error);
}

static bool judge_script(Call *call, const Intent *intent, GError **error)
{
    if (strlen(intent->script) > SCRIPT_SHOWN_MAX)
        return error_set(error, E_LIMIT,
                         "the user must read a script to approve it; keep it under %d bytes",
                         SCRIPT_SHOWN_MAX);
    Document *document = intent->document;
    json_auto_t *facts = document ? intent_read(call->page, document, NULL, call->deadline, error)
                                  : document_call_main(call->page, &document, "readIntent", NULL,
                                                       call->deadline, error);
    if (!facts)
        return false;
    g_autofree char *site = site_of(call, facts);
    g_autofree char *subject = subject_of(document, NULL, facts);
    const char *tab = page_target_id(call->page);
    if (!consent_for_site(call, site, tab, error) ||
        !approvals_ask(call->approvals, subject,
                       json_pack("{s:s,s:s,s:s,s:s,s:s,s:s}", "kind", "script", "site", site,
                                 "what", "Run a script in the page", "why",
                                 "A script can read and do anything that you can on this site.",
                                 "detail", intent->script, "targetId", tab),
                       OFFER_ONCE, call->deadline, error))
        return false;
    json_auto_t *now = intent_read(call->page, document, NULL, call->deadline, NULL);
    return json_equal(now, facts) || void_approval(error);
}

bool judge_intent(const Intent *intent, void *data, GError **error)
{
    return intent->kind == INTENT_SCRIPT   ? judge_script(data, intent, error)
           : intent->kind == INTENT_DIALOG ? judge_dialog(data, error)
                                           : judge_input(data, intent, error);
}
