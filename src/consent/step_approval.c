#include "consent/step_approval.h"

#include "base/clock.h"
#include "browser/guard/tab_writes.h"
#include "consent/consent.h"
#include "consent/step_risk.h"
#include "dispatch/step.h"
#include "page/input/aim.h"
#include "page/network/held_writes.h"
#include "page/network/sockets.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "task/lane_tabs.h"

enum {
    SCRIPT_SHOWN_MAX = 20000,
    CLAIM_CHARS_MAX = 300,
    TYPED_CHARS_KEPT = 40,
    CONFIRMS_WITHIN_US = 300 * G_USEC_PER_SEC
};

/* A frame with no origin of its own counts as the page around it. */
static char *site_of(const Call *call, const IntentFacts *facts)
{
    g_autofree char *url = page_url(call->page);
    return url_site(facts ? facts->site : "") ?: url_site(url) ?: g_strdup("about:blank");
}

static json_t *redacted(const char *text, glong most_chars)
{
    g_autofree char *whole = redact_text(text);
    g_autofree char *start = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), most_chars));
    return *start ? json_string(start) : NULL;
}

/* What any card about this step says. `facts` may be NULL. */
static json_t *card_of(const Call *call, const char *what, const IntentFacts *facts)
{
    g_autofree char *site = site_of(call, facts);
    return json_pack(
        "{s:s,s:s,s:s,s:s,s:s*,s:o*,s:o*,s:O*}", "kind", "action", "site", site, "what", what,
        "targetId", page_target_id(call->page), "who", call->requester.name, "claim",
        redacted(json_get_text(call->args, "consequence"), CLAIM_CHARS_MAX), "context",
        facts ? redacted(facts->context, G_MAXINT) : NULL, "box", facts ? facts->box : NULL);
}

/* Takes `more`, which has the step's own members (tab_writes.h). */
static void begin_step(Call *call, const char *kind, const json_t *card, json_t *more)
{
    json_t *step = json_pack("{s:s,s:O,s:O*}", "kind", kind, "card", card, "expected",
                             call->step ? call->step->approved : NULL);
    json_object_update_new(step, more);
    if (settings_writes(call->settings) != WRITES_ALLOW && !g_str_equal(kind, "open"))
        held_writes_skip_service_workers(call->page);
    tab_writes_begin_step(lane_tabs_browser(call->lane), page_target_id(call->page), step);
}

void step_approval_note_opening(Call *call, bool approved)
{
    g_autofree char *what = step_risk_describe(call, NULL);
    json_auto_t *card = card_of(call, what, NULL);
    begin_step(call, approved ? "commit" : "open", card, json_pack("{s:b}", "allowed", approved));
}

/* The start of what is typed, by which a request that saves it is known. A search is meant to be
 * sent. */
static json_t *typed_text(const Call *call, const IntentFacts *facts)
{
    const char *text = json_get_text(call->args, "text");
    g_autofree char *line = g_strndup(text, strcspn(text, "\"\\\r\n\t"));
    return facts->searches || facts->is_secret ? NULL : redacted(line, TYPED_CHARS_KEPT);
}

static void announce(Call *call, const StepRisk *risk, const IntentFacts *facts, const json_t *card,
                     bool allowed)
{
    if (facts && risk->types)
        begin_step(call, "typing", card,
                   json_pack("{s:O,s:o*}", "marks", facts->marks, "text", typed_text(call, facts)));
    if (risk->commits || allowed)
        begin_step(call, "commit", card,
                   json_pack("{s:b,s:s*,s:O*,s:i}", "allowed", allowed, "deed", risk->deed, "marks",
                             facts ? facts->marks : NULL, "dialog", facts ? facts->dialog : -1));
    if (risk->commits || risk->types)
        consent_record_beginning(call, json_get_text(card, "site"), json_get_text(card, "what"));
}

/* Whether this answers the dialog that an approved step opened for the same deed, before it sent
 * anything. `dialog` is -1 for one of the browser's own. */
static bool confirms(Call *call, const StepRisk *risk, int dialog)
{
    json_auto_t *last =
        tab_writes_last_commit(lane_tabs_browser(call->lane), page_target_id(call->page));
    const char *deed = json_get_string(last, "deed");
    return dialog && !json_get_int(last, "dialog", 0) && json_get_bool(last, "allowed", false) &&
           !json_object_get(last, "sent") && !json_object_get(last, "loaded") &&
           clock_now_us() - json_integer_value(json_object_get(last, "atUs")) <
               CONFIRMS_WITHIN_US &&
           (risk->deed ? g_strcmp0(risk->deed, deed) == 0 || (!deed && risk->assents)
                       : risk->assents);
}

/* What the person should see before they answer, or NULL. */
static json_t *detail_of(const Call *call, const StepRisk *risk)
{
    json_t *paths = json_object_get(call->args, "paths");
    if (!risk->uploads)
        return risk->types
                   ? NULL
                   : json_incref(json_object_get(
                         call->args,
                         json_member_is(call->args, "action", "callTool") ? "input" : "text"));
    g_auto(GStrv) names = json_array_size(paths) ? json_to_strv(paths) : NULL;
    g_autofree char *list = names ? g_strjoinv("\n", names) : NULL;
    return json_text(list ?: json_get_text(call->args, "path"));
}

/* Names one element in one document, with what it says and where it leads. */
static char *subject_of(const Document *document, const Target *target, const IntentFacts *facts)
{
    json_auto_t *lasting = json_copy(facts->answer);
    json_object_del(lasting, "box");
    json_object_del(lasting, "context");
    g_autofree char *said = json_to_text(lasting);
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
    if (step_risk_is_by_point(call) && !aim_at_point(action, point, NULL))
        return false;
    g_autoptr(Target) focus =
        action->target ? NULL : intent_focus(call->page, intent->document, call->deadline, NULL);
    Target *target = action->target ?: focus;
    if (target && !target_check(call->page, target, call->deadline, NULL))
        return false;
    Document *document = target ? target->document : intent->document;
    g_autoptr(IntentFacts) facts = intent_read(call->page, document, target, call->deadline, NULL);
    g_autofree char *now = facts ? subject_of(document, target, facts) : NULL;
    return g_strcmp0(now, subject) == 0;
}

/* Asks for the card's site if need be, and then, with a `why`, for the step. Takes `detail`. */
static bool ask(Call *call, const json_t *card, const char *subject, const char *why,
                json_t *detail, GError **error)
{
    const char *site = json_get_text(card, "site");
    json_auto_t *own = json_deep_copy(card);
    json_object_update_new(own, json_pack("{s:s*,s:o*}", "why", why, "detail", detail));
    return consent_for_site(call, site, page_target_id(call->page), error) &&
           approvals_check_changes(call->approvals, site, error) &&
           (!why || approvals_ask(call->approvals, subject, json_incref(own), OFFER_ONCE,
                                  call->deadline, error));
}

static bool ask_about_input(Call *call, const Intent *intent, const Target *target,
                            const IntentFacts *facts, const json_t *card, const StepRisk *risk,
                            bool covered, GError **error)
{
    const char *site = json_get_text(card, "site"), *why = covered ? NULL : risk->why;
    if (!why && approvals_enter_site(call->approvals, site))
        return approvals_check_changes(call->approvals, site, error);
    g_autofree char *subject =
        subject_of(target ? target->document : intent->document, target, facts);
    g_autoptr(GError) cause = NULL;
    if (target)
        intent_highlight(call->page, target, call->deadline);
    bool allowed = ask(call, card, subject, why, detail_of(call, risk), &cause);
    if (target && error_code(cause) != E_APPROVAL_PENDING)
        intent_unhighlight(target);
    if (!allowed)
        return error_pass(error, g_steal_pointer(&cause));
    intent->action->patience =
        deadline_within(intent->action->deadline, call->settings->action_timeout_ms);
    return (step_risk_is_none(call) && !target) || is_unchanged(call, intent, subject) ||
           void_approval(error);
}

/* Says what a dry run cannot stop here, and refuses a deed that could leave that way. */
static bool admit_to_dry_run(Call *call, const StepRisk *risk, const IntentFacts *facts,
                             GError **error)
{
    bool has_socket = sockets_use(call->page, call->deadline) != SOCKETS_NONE;
    if (has_socket && (risk->deed || (risk->why && !risk->uploads)))
        return error_set(error, E_POLICY_DENIED,
                         "writes is deny, and this page could send the step by WebSocket, which "
                         "cannot be held; it was not done, so tell the user what it would do");
    json_t *unwatched =
        json_pack("[s*,s*]", has_socket ? "WebSocket messages" : NULL,
                  facts->has_service_worker ? "what its service worker sends by itself" : NULL);
    json_object_set_new(call->value, "unwatched",
                        json_array_size(unwatched) ? json_incref(unwatched) : NULL);
    json_decref(unwatched);
    return true;
}

static bool admit_input(Call *call, const Intent *intent, GError **error)
{
    Action *action = intent->action;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Target) focus =
        !action->target && step_risk_uses_keys(call)
            ? intent_focus(call->page, intent->document, call->deadline, &cause)
            : NULL;
    const Target *target = action->target ?: focus;
    g_free(call->deed);
    call->deed = step_risk_describe(call, target);
    if (step_risk_is_none(call) && !intent->document->parent)
        return true;
    g_autoptr(IntentFacts) facts =
        cause ? NULL
              : intent_read(call->page, target ? target->document : intent->document, target,
                            call->deadline, &cause);
    if (!facts)
        return error_pass(error, g_steal_pointer(&cause));

    g_auto(StepRisk) risk = step_risk_of_input(call, facts);
    json_auto_t *card = card_of(call, call->deed, facts);
    if (risk.uploads)
        json_object_set_new(card, "kind", json_string("upload"));
    if (risk.types && !facts->is_secret && *json_get_text(call->args, "text"))
        json_object_set_new(card, "context",
                            redacted(json_get_text(call->args, "text"), CLAIM_CHARS_MAX));
    if (settings_writes(call->settings) == WRITES_DENY &&
        !admit_to_dry_run(call, &risk, facts, error))
        return false;
    bool confirmed = risk.commits && !risk.uploads && confirms(call, &risk, facts->dialog);
    bool in_flow = call->step && call->step->approved && !risk.uploads;
    if (call->approvals &&
        !ask_about_input(call, intent, target, facts, card, &risk, confirmed || in_flow, error))
        return false;
    /* A flow's step that was recorded with no write can only have acted by a link or a socket. */
    bool asked =
        call->approvals && risk.why && (!in_flow || !json_array_size(call->step->approved));
    announce(call, &risk, facts, card, confirmed || asked);
    return true;
}

static bool admit_dialog(Call *call, GError **error)
{
    json_auto_t *dialog = page_dialog(call->page);
    g_auto(StepRisk) risk = step_risk_of_dialog(call, json_get_text(dialog, "message"));
    json_auto_t *card = card_of(
        call, risk.assents ? "Answer OK to the page's question" : "Dismiss the page's question",
        NULL);
    json_object_set_new(card, "context", redacted(json_get_text(dialog, "message"), G_MAXINT));
    bool confirmed = confirms(call, &risk, -1), in_flow = call->step && call->step->approved;
    bool asks = call->approvals && risk.why && !confirmed && !in_flow;
    g_autofree char *subject = json_to_text(dialog);
    if (asks && !ask(call, card, subject, risk.why, NULL, error))
        return false;
    json_auto_t *now = page_dialog(call->page);
    if (!json_equal(now, dialog))
        return void_approval(error);
    announce(call, &risk, NULL, card, confirmed || asks);
    return true;
}

static bool ask_about_script(Call *call, const Intent *intent, json_t *card, GError **error)
{
    if (strlen(intent->script) > SCRIPT_SHOWN_MAX)
        return error_set(error, E_LIMIT,
                         "the user must read a script to approve it; keep it under %d bytes",
                         SCRIPT_SHOWN_MAX);
    /* A first call finds out whether the main frame has moved on to another document. */
    Document *document = intent->document;
    if (!document) {
        json_auto_t *summary =
            document_call_main(call->page, &document, "summary", NULL, call->deadline, error);
        document = summary ? document : NULL;
    }
    g_autoptr(IntentFacts) facts =
        document ? intent_read(call->page, document, NULL, call->deadline, error) : NULL;
    if (!facts)
        return false;
    g_autofree char *site = site_of(call, facts), *subject = subject_of(document, NULL, facts);
    json_object_update_new(card, json_pack("{s:s,s:s}", "kind", "script", "site", site));
    if (!ask(call, card, subject, "A script can read and do anything that you can on this site.",
             json_text(intent->script), error))
        return false;
    g_autoptr(IntentFacts) now = intent_read(call->page, document, NULL, call->deadline, NULL);
    return (now && json_equal(now->answer, facts->answer)) || void_approval(error);
}

static bool admit_script(Call *call, const Intent *intent, GError **error)
{
    json_auto_t *card = card_of(call, "Run a script in the page", NULL);
    if (call->approvals && !ask_about_script(call, intent, card, error))
        return false;
    announce(call, &(StepRisk){.commits = true}, NULL, card, call->approvals != NULL);
    return true;
}

bool step_approval_gate(const Intent *intent, void *data, GError **error)
{
    return intent->kind == INTENT_SCRIPT   ? admit_script(data, intent, error)
           : intent->kind == INTENT_DIALOG ? admit_dialog(data, error)
                                           : admit_input(data, intent, error);
}
