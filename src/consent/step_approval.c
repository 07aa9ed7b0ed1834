#include "consent/step_approval.h"

#include "base/clock.h"
#include "base/text.h"
#include "browser/guard/tab_writes.h"
#include "consent/asking.h"
#include "consent/call_log.h"
#include "consent/like_steps.h"
#include "consent/site_approval.h"
#include "consent/step_risk.h"
#include "dispatch/call.h"
#include "dispatch/step.h"
#include "page/input/aim.h"
#include "page/input/ref_target.h"
#include "page/network/held_writes.h"
#include "page/network/sockets.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "task/lane_tabs.h"
#include "task/lane_title.h"

enum {
    SCRIPT_SHOWN_MAX = 20000,
    CLAIM_CHARS_MAX = 300,
    TYPED_CHARS_KEPT = 40,
    CONFIRMS_WITHIN_US = 300 * G_USEC_PER_SEC
};

/* NULL when nothing is left. */
static char *redacted(const char *text, glong most_chars)
{
    g_autofree char *whole = redact_text(text);
    return *whole ? g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), most_chars)) : NULL;
}

/* What any card about this step says. `origin`, that of its frame, and `context` may be NULL; a
 * frame with no origin of its own counts as the page around it. */
static Card *card_of(const Call *call, const char *what, const char *origin, const char *context)
{
    g_autofree char *url = page_url(call->page), *who = lane_title(call->lane);
    g_autofree char *site = url_site(origin ?: "") ?: url_site(url);
    g_autofree char *claim = redacted(json_get_text(call->args, "consequence"), CLAIM_CHARS_MAX),
                    *shown = redacted(context ?: "", G_MAXINT);
    return card_copy(&(Card){CARD_ACTION, CHOICE(ANSWER_ONCE), .task = lane_name(call->lane),
                             .who = who, .target_id = page_target_id(call->page),
                             .site = site ?: "about:blank", .what = what, .claim = claim,
                             .context = shown});
}

static bool is_in_approved_flow(const Call *call)
{
    return call->step && call->step->approved;
}

static void begin_step(Call *call, AgentStep step)
{
    step.expected = call->step ? call->step->approved : NULL;
    if (settings_writes(call->settings) != WRITES_ALLOW && step.kind != STEP_OPENS)
        held_writes_skip_service_workers(call->page);
    tab_writes_begin_step(lane_tabs_browser(call->lane), page_target_id(call->page), &step);
}

void step_approval_note_opening(Call *call, bool approved)
{
    g_autofree char *what = step_risk_describe(call, NULL, NULL);
    g_autoptr(Card) card = card_of(call, what, NULL, NULL);
    begin_step(
        call, (AgentStep){approved ? STEP_COMMITS : STEP_OPENS, .card = card, .allowed = approved});
}

/* The start of what is typed, by which a request that saves it is known. A search is meant to be
 * sent. */
static char *typed_text(const Call *call, const IntentFacts *facts)
{
    const char *text = json_get_text(call->args, "text");
    g_autofree char *line = g_strndup(text, strcspn(text, "\"\\\r\n\t"));
    return facts->searches || facts->is_secret ? NULL : redacted(line, TYPED_CHARS_KEPT);
}

/* Tells the write guard and the log. `facts` and `likeness` may be NULL. */
static void announce(Call *call, const StepRisk *risk, const IntentFacts *facts, const Card *card,
                     bool allowed, Likeness *likeness)
{
    AgentStep step = {.card = card, .marks = facts ? facts->marks : NULL};
    if (facts && risk->types) {
        AgentStep typing = step;
        g_autofree char *text = typed_text(call, facts);
        typing.kind = STEP_TYPES;
        typing.purpose = facts->is_search ? PURPOSE_SHOW : PURPOSE_UNKNOWN;
        typing.text = text;
        begin_step(call, typing);
    }
    step.kind = STEP_COMMITS;
    step.purpose = risk->purpose;
    step.allowed = allowed;
    step.likeness = likeness;
    step.alike = like_steps_are_allowed(likeness);
    step.deed = risk->deed;
    step.in_dialog = !facts || facts->dialog;
    if (risk->commits || allowed) {
        begin_step(call, step);
        approvals_note_likeness(call->approvals, likeness);
    }
    if (risk->commits || risk->types)
        call_log_beginning(call, card->site, card->what);
}

static bool last_commit(Call *call, AgentStep *last)
{
    return tab_writes_last_commit(lane_tabs_browser(call->lane), page_target_id(call->page), last);
}

/* What has been settled about a step before any card. */
typedef struct {
    bool confirmed;     /* the user has approved the step whose dialog it answers */
    bool covered;       /* by that, or by "All like this" */
    Likeness *likeness; /* or NULL */
} Standing;

/* Whether a step in a dialog answers the one that `last` opened for the same deed, before that sent
 * anything. */
static bool confirms(const AgentStep *last, const StepRisk *risk)
{
    return !last->in_dialog && !last->wrote && !last->loaded &&
           clock_now_us() - last->at_us < CONFIRMS_WITHIN_US &&
           (risk->deed ? g_strcmp0(risk->deed, last->deed) == 0 || (!last->deed && risk->assents)
                       : risk->assents);
}

/* `facts` is NULL for a JavaScript dialog. Adds "All like this" to `card`, where that applies. */
static Standing standing_of(Call *call, const StepRisk *risk, const IntentFacts *facts, Card *card)
{
    AgentStep last;
    Likeness *before = approvals_last_likeness(call->approvals);
    bool answers = risk->commits && !risk->uploads && (!facts || facts->dialog) &&
                   last_commit(call, &last) && confirms(&last, risk);
    Standing standing = {answers && last.allowed};
    standing.likeness = standing.confirmed || (answers && last.alike && before)
                            ? before
                            : like_steps_find(call, risk, facts, card->site);
    standing.covered = standing.confirmed || like_steps_are_allowed(standing.likeness);
    card->choices |= standing.likeness ? CHOICE(ANSWER_ALL) : 0;
    return standing;
}

static bool put(Call *call, Card card, Likeness *likeness, GError **error)
{
    Answer answer = asking_put(call, card, error);
    if (answer == ANSWER_ALL && likeness)
        atomic_store(&likeness->allowed, true);
    return answer != ANSWER_NONE;
}

/* What the person should see before they answer, or NULL. */
static char *detail_of(const Call *call, const StepRisk *risk)
{
    json_t *paths = json_object_get(call->args, "paths");
    const char *member = json_member_is(call->args, "action", "callTool") ? "input" : "text";
    if (!risk->uploads)
        return risk->types ? NULL : g_strdup(json_get_string(call->args, member));
    g_auto(GStrv) names = json_array_size(paths) ? json_to_strv(paths) : NULL;
    return names ? g_strjoinv("\n", names) : g_strdup(json_get_text(call->args, "path"));
}

/* What an input would set off, as the page has it now. */
typedef struct {
    Target *focus;  /* owned; NULL where the action has a target */
    Target *target; /* may be NULL */
    Document *document;
    IntentFacts *facts;
    Stakes stakes;
} Reading;

static void reading_clear(Reading *reading)
{
    target_free(reading->focus);
    g_clear_pointer(&reading->facts, intent_facts_free);
    stakes_clear(&reading->stakes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static bool find_target(Call *call, const Intent *intent, Reading *reading, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (!intent->action->target && step_risk_uses_keys(call))
        reading->focus = intent_focus(call->page, intent->document, call->deadline, &cause);
    reading->target = intent->action->target ?: reading->focus;
    reading->document = reading->target ? reading->target->document : intent->document;
    return !cause || error_pass(error, g_steal_pointer(&cause));
}

static bool read_facts(Call *call, Reading *reading, GError **error)
{
    Page *page = call->page;
    reading->facts = intent_read(page, reading->document, reading->target, call->deadline, error);
    return reading->facts && stakes_read(page, reading->document, reading->target, &reading->stakes,
                                         call->deadline, error);
}

/* Names one element in one document, with what it says, where it leads and what it would send. */
static char *subject_of(const Reading *reading)
{
    g_autofree char *said = json_to_text(reading->facts->answer);
    return g_strdup_printf("%s %u %s %s %s", reading->document->session.id,
                           reading->document->serial, reading->target ? reading->target->label : "",
                           said, reading->stakes.sent ?: "");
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
    Point point = {json_get_number(call->args, "x", 0), json_get_number(call->args, "y", 0)};
    g_auto(Reading) reading = {0};
    if ((step_risk_is_by_point(call) && !aim_at_point(intent->action, point, NULL)) ||
        !find_target(call, intent, &reading, NULL) ||
        (reading.target && !ref_target_check(call->page, reading.target, call->deadline, NULL)) ||
        !read_facts(call, &reading, NULL))
        return false;
    g_autofree char *now = subject_of(&reading);
    return g_str_equal(now, subject);
}

/* Asks for the card's site if need be, and then, with a `why`, for the step. The fence is raised
 * anew, since the user may have begun to write in the panel meanwhile. */
static bool ask(Call *call, const Card *step, const char *why, const char *detail,
                Likeness *likeness, GError **error)
{
    Card card = *step;
    card.why = why;
    card.detail = detail;
    return site_approval_to_use(call, card.site, card.target_id, error) &&
           approvals_check_changes(call->approvals, card.site, error) &&
           (!why || put(call, card, likeness, error)) &&
           site_approval_raise_fence(call, call->page, error);
}

/* `why` is NULL for a step that needs only its site. */
static bool ask_about_input(Call *call, const Intent *intent, const Reading *reading,
                            const Card *card, const char *why, const char *detail,
                            Likeness *likeness, GError **error)
{
    g_autofree char *subject = subject_of(reading);
    if ((!why || approvals_covers_subject(call->approvals, subject)) &&
        approvals_enter_site(call->approvals, card->site))
        return approvals_check_changes(call->approvals, card->site, error);
    if (reading->target)
        intent_highlight(call->page, reading->target, call->deadline);
    bool allowed = ask(call, card, why, detail, likeness, error);
    if (reading->target)
        intent_unhighlight(reading->target);
    if (!allowed)
        return false;
    approvals_allow_subject(call->approvals, subject);
    return (step_risk_is_none(call) && !reading->target) || is_unchanged(call, intent, subject) ||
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

static Card *card_of_input(const Call *call, const Reading *reading, const StepRisk *risk)
{
    g_autofree char *typed = risk->types && !reading->facts->is_secret
                                 ? redacted(json_get_text(call->args, "text"), CLAIM_CHARS_MAX)
                                 : NULL;
    g_auto(GStrv) values = json_to_strv(json_object_get(call->args, "values"));
    g_autofree char *chosen = values && *values ? g_strjoinv(", ", values) : NULL;
    /* The page does not hold what this step is about to enter. */
    g_autofree char *context =
        typed && !risk->commits
            ? g_strdup(typed)
            : g_strjoin("\n", typed ?: chosen ?: "", reading->stakes.words, NULL);
    Card *card = card_of(call, call->deed, reading->facts->site, g_strstrip(context));
    card->kind = risk->uploads ? CARD_UPLOAD : CARD_ACTION;
    card->picture = reading->stakes.picture;
    return card;
}

static bool admit_input(Call *call, const Intent *intent, GError **error)
{
    g_auto(Reading) reading = {0};
    if (!find_target(call, intent, &reading, error))
        return false;
    replace_string(&call->deed, step_risk_describe(call, reading.target, NULL));
    if (step_risk_is_none(call) && !intent->document->parent)
        return true;
    AgentStep last;
    if (last_commit(call, &last) && last.allowed && last.wrote)
        stakes_forget_entries(call->page);
    if (!read_facts(call, &reading, error))
        return false;

    const IntentFacts *facts = reading.facts;
    replace_string(&call->deed, step_risk_describe(call, reading.target, facts->label));
    g_auto(StepRisk) risk = step_risk_of_input(call, facts, &reading.stakes);
    g_autoptr(Card) card = card_of_input(call, &reading, &risk);
    if (settings_writes(call->settings) == WRITES_DENY &&
        !admit_to_dry_run(call, &risk, facts, error))
        return false;
    Standing standing = standing_of(call, &risk, facts, card);
    bool in_flow = is_in_approved_flow(call) && !risk.uploads;
    bool asks = settings_ask_consent(call->settings);
    g_autofree char *detail = detail_of(call, &risk);
    if (asks && !ask_about_input(call, intent, &reading, card,
                                 standing.covered || in_flow ? NULL : risk.why, detail,
                                 standing.likeness, error))
        return false;
    /* A flow's step that was recorded with no write can only have acted by a link or a socket. */
    bool asked = asks && risk.why && !standing.covered && (!in_flow || !*call->step->approved);
    announce(call, &risk, facts, card, standing.confirmed || asked, standing.likeness);
    if (reading.target && !facts->is_search &&
        (risk.types || (risk.commits && facts->kind == CONTROL_CHOICE)))
        stakes_note_entry(call->page, reading.target);
    return true;
}

static bool admit_dialog(Call *call, GError **error)
{
    json_auto_t *dialog = page_dialog(call->page);
    const char *message = json_get_text(dialog, "message");
    g_auto(StepRisk) risk = step_risk_of_dialog(call, message);
    g_autoptr(Card) card = card_of(
        call, risk.assents ? "Answer OK to the page's question" : "Dismiss the page's question",
        NULL, message);
    Standing standing = standing_of(call, &risk, NULL, card);
    bool asks = settings_ask_consent(call->settings) && risk.why && !standing.covered &&
                !is_in_approved_flow(call);
    Card asked = *card;
    asked.why = risk.why;
    if (asks && !put(call, asked, standing.likeness, error))
        return false;
    json_auto_t *now = page_dialog(call->page);
    if (!json_equal(now, dialog))
        return void_approval(error);
    announce(call, &risk, NULL, card, standing.confirmed || asks, standing.likeness);
    return true;
}

static const char script_deed[] = "Run a script in the page";

static bool ask_about_script(Call *call, const Intent *intent, GError **error)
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
    g_autofree char *subject = subject_of(&(Reading){.document = document, .facts = facts});
    g_autoptr(Card) card = card_of(call, script_deed, facts->site, NULL);
    /* The user reads all of a script, so it asks once on each site. */
    Likeness *whole =
        call_is_scripted(call) ? approvals_likeness(call->approvals, card->site) : NULL;
    if (approvals_covers_subject(call->approvals, subject))
        return true;
    if (like_steps_are_allowed(whole))
        return ask(call, card, NULL, NULL, NULL, error);
    card->kind = CARD_SCRIPT;
    if (!ask(call, card, "A script can read and do anything that you can on this site.",
             intent->script, NULL, error))
        return false;
    if (whole)
        atomic_store(&whole->allowed, true);
    approvals_allow_subject(call->approvals, subject);
    g_autoptr(IntentFacts) now = intent_read(call->page, document, NULL, call->deadline, NULL);
    return (now && json_equal(now->answer, facts->answer)) || void_approval(error);
}

static bool admit_script(Call *call, const Intent *intent, GError **error)
{
    bool asks = settings_ask_consent(call->settings);
    if (asks && !ask_about_script(call, intent, error))
        return false;
    g_autoptr(Card) card = card_of(call, script_deed, NULL, NULL);
    announce(call, &(StepRisk){.commits = true}, NULL, card, asks, NULL);
    return true;
}

bool step_approval_gate(const Intent *intent, void *data, GError **error)
{
    return intent->kind == INTENT_SCRIPT   ? admit_script(data, intent, error)
           : intent->kind == INTENT_DIALOG ? admit_dialog(data, error)
                                           : admit_input(data, intent, error);
}
