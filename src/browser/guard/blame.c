#include "browser/guard/blame.h"

#include "base/clock.h"
#include "base/text.h"
#include "policy/redact.h"
#include "policy/request_fields.h"
#include "policy/risk.h"
#include "policy/url.h"

enum {
    /* Mail clients wait up to half a minute for an undo before they send. */
    STEP_LASTS_US = 35 * G_USEC_PER_SEC,
    AT_ONCE_US = 3 * G_USEC_PER_SEC,
    MOST_REMEMBERED = 5000,
    SHORTEST_TYPED = 3,
};

void blame_init(Blame *blame)
{
    *blame = (Blame){.grants = grants_new(),
                     .habits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     .saves = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     .denials = denials_new()};
}

void blame_forget_agent(Blame *blame)
{
    agent_step_set(&blame->commit, NULL);
    agent_step_set(&blame->typing, NULL);
    agent_step_set(&blame->load, NULL);
    agent_step_set(&blame->silent, NULL);
    blame->typed_last = false;
    grants_clear(blame->grants);
}

void blame_clear(Blame *blame)
{
    blame_forget_agent(blame);
    grants_free(blame->grants);
    g_hash_table_unref(blame->habits);
    g_hash_table_unref(blame->saves);
    g_ptr_array_unref(blame->denials);
    g_free(blame->person_mark);
}

static void remember(GHashTable *operations, const Write *write)
{
    if (g_hash_table_size(operations) < MOST_REMEMBERED)
        g_hash_table_add(operations, g_strdup(write->operation->name));
}

static bool is_within(const AgentStep *step, gint64 span_us)
{
    return step && clock_now_us() - step->at_us < span_us;
}

static bool is_recent(const AgentStep *step)
{
    return is_within(step, STEP_LASTS_US);
}

static bool is_allowed(const AgentStep *step)
{
    return step && step->allowed;
}

static AgentStep *latest_step(const Blame *blame)
{
    return blame->typed_last ? blame->typing : blame->commit;
}

static bool may_only_show(const AgentStep *step)
{
    return step && (step->purpose == PURPOSE_SHOW || step->purpose == PURPOSE_TURN_PAGE);
}

void blame_inherit(Blame *blame, const Blame *opener)
{
    agent_step_set(&blame->commit, opener->commit);
    grants_add(blame->grants, opener->grants, GRANT_FULL);
}

/* A menu may send what was chosen in it only when a later step closes it, so the card names both.
 */
static AgentStep *keep_step(const AgentStep *given, const AgentStep *before)
{
    if (given->kind != STEP_COMMITS || given->purpose != PURPOSE_UNKNOWN || !is_recent(before) ||
        before->wrote || before->allowed || may_only_show(before))
        return agent_step_keep(given);
    Card card = *given->card;
    g_autofree char *context = g_strdup_printf("%s%sJust before: %s", card.context ?: "",
                                               card.context ? "\n" : "", before->card->what);
    card.context = context;
    AgentStep step = *given;
    step.card = &card;
    return agent_step_keep(&step);
}

void blame_note_step(Blame *blame, const AgentStep *given)
{
    AgentStep *commit = blame->commit, *step = keep_step(given, commit);
    blame->person_until_us = 0;
    blame->typed_last = step->kind == STEP_TYPES;
    if (commit)
        commit->deed = NULL;
    if (commit && step->kind == STEP_COMMITS && !may_only_show(commit))
        agent_step_set(&blame->silent, commit->allowed || commit->wrote ? NULL : commit);
    if (step->allowed)
        agent_step_set(&blame->typing, NULL);
    if (is_allowed(commit))
        agent_step_set(&blame->commit, NULL);
    agent_step_set(step->kind == STEP_TYPES     ? &blame->typing
                   : step->kind == STEP_COMMITS ? &blame->commit
                                                : &blame->load,
                   step);
    agent_step_unref(step);
}

/* The page may still send what the agent's step has queued, so a recent one stays to blame. */
void blame_note_person(Blame *blame, const char *mark)
{
    if (blame->commit)
        blame->commit->person_came = true;
    if (blame->typing)
        blame->typing->person_came = true;
    if (!*mark)
        return;
    agent_step_set(&blame->typing, NULL);
    agent_step_set(&blame->load, NULL);
    blame->typed_last = false;
    replace_string(&blame->person_mark, g_strdup(mark));
    blame->person_until_us = clock_now_us() + AT_ONCE_US;
    for (guint i = 0; i < blame->denials->len; i++)
        ((Denial *)blame->denials->pdata[i])->person_came = true;
}

void blame_note_document(Blame *blame)
{
    agent_step_set(&blame->typing, NULL);
    agent_step_set(&blame->silent, NULL);
    blame->typed_last = false;
    /* A yes also covers the pages that its step goes through, as on the way to a bank. */
    if (is_allowed(blame->commit)) {
        blame->commit->loaded = true;
    } else if (blame->commit) {
        if (!is_recent(blame->load) || is_recent(blame->commit))
            agent_step_set(&blame->load, blame->commit);
        agent_step_set(&blame->commit, NULL);
    }
}

bool blame_is_persons(const Blame *blame)
{
    return clock_now_us() < blame->person_until_us;
}

bool blame_follows_deed(const Blame *blame)
{
    return is_within(blame->commit, AT_ONCE_US) && blame->commit->deed;
}

static Verdict put_down_to(Write *write, AgentStep *step, Verdict verdict)
{
    agent_step_set(&write->step, step);
    step->wrote = true;
    return verdict;
}

static Verdict ask_about_typing(Blame *blame, Write *write, AgentStep *step)
{
    put_down_to(write, step, BLAME_ASK);
    write->by_typing = true;
    remember(blame->saves, write);
    g_autofree char *name = write_grant_name(write);
    Grant grant = grants_get(blame->grants, name);
    if (grant == GRANT_REFUSED)
        blame_deny(blame, write);
    return grant == GRANT_NONE ? BLAME_ASK : grant == GRANT_REFUSED ? BLAME_STOP : BLAME_PASS;
}

static bool works_denied_control(const AgentStep *step, const Denial *denial)
{
    for (char **mark = step->marks; mark && *mark; mark++)
        if (denial_has_mark(denial, *mark))
            return true;
    return false;
}

/* Only the very control, worked anew, undoes a no: a page may empty its queue at any click. */
static Verdict judge_persons(Blame *blame, Denial *denial, bool is_same)
{
    if (is_same && denial_has_mark(denial, blame->person_mark))
        g_ptr_array_remove(blame->denials, denial);
    /* Where all that a page does goes through one unreadable request, the person must not be shut
     * out. */
    else if (is_same && ((!denial->is_opaque && !denial->is_open) || denial->retried))
        return BLAME_STOP;
    return BLAME_PASS;
}

/* Of a write that is like one that was denied. False when it is a new step's, and to be judged as
 * any other. */
static bool judge_denied(Blame *blame, Write *write, Verdict *verdict)
{
    bool is_same;
    Denial *denial = denials_find(blame->denials, write, &is_same);
    if (!denial || (denial->is_open && denial->step->allowed))
        return false;
    if (blame_is_persons(blame)) {
        *verdict = judge_persons(blame, denial, is_same);
        return true;
    }
    AgentStep *step = latest_step(blame);
    bool is_new = is_recent(step) && step->at_us > denial->at_us && !step->denied_us;
    bool same_control = is_new && works_denied_control(step, denial);
    bool at_once = is_new && is_within(step, AT_ONCE_US);
    if (!is_same && (same_control || at_once || denial->person_came))
        return false;
    if (denial->is_open && (same_control || (at_once && !denial->retried))) {
        g_ptr_array_remove(blame->denials, denial);
        return false;
    }
    if (denial->is_open) {
        denial_note_retry(denial, write);
        write->by_typing = denial->by_typing;
        *verdict = put_down_to(write, denial->step, BLAME_ASK_AGAIN);
    } else if (same_control && step->allowed) {
        g_ptr_array_remove(blame->denials, denial);
        *verdict = put_down_to(write, step, BLAME_PASS);
    } else if (same_control || (at_once && step->allowed && !denial->retried)) {
        *verdict = blame->typed_last && denial->by_typing ? ask_about_typing(blame, write, step)
                                                          : put_down_to(write, step, BLAME_ASK);
    } else {
        denial_note_retry(denial, write);
        *verdict = BLAME_STOP;
    }
    return true;
}

/* A stored grant may name a whole endpoint. That covers a deed only if the endpoint is named for
 * it. */
static bool is_granted(const Blame *blame, const Write *write)
{
    g_autofree char *bare = url_bare(write->request->url), *place = redact_text(bare);
    g_autofree char *endpoint = g_strconcat(write->request->method, " ", place, NULL);
    g_autofree char *operation = redact_text(write->operation->name);
    return grants_get(blame->grants, operation) == GRANT_FULL ||
           (grants_get(blame->grants, endpoint) == GRANT_FULL &&
            (write->operation->meaning < MEANS_CHANGE || risk_of_url(bare)));
}

static bool is_expected(const AgentStep *step, const Write *write)
{
    g_autofree char *place = url_place(write->request->url);
    g_autofree char *line = g_strconcat(write->request->method, " ", place, NULL);
    for (char **pattern = step->expected; pattern && *pattern; pattern++)
        if (g_pattern_match_simple(*pattern, line))
            return true;
    return false;
}

static bool is_like_allowed(const AgentStep *step, const Write *write)
{
    return step->alike && g_hash_table_contains(step->likeness->operations, write->operation->name);
}

static bool carries_typed_text(const Blame *blame, const Write *write)
{
    const char *text = blame->typing ? blame->typing->text : NULL, *body = write->request->body;
    if (!text || !body || g_utf8_strlen(text, -1) < SHORTEST_TYPED)
        return false;
    json_auto_t *fields = request_fields_of_body(body);
    g_autofree char *content = fields ? json_to_text(fields) : NULL;
    return strstr(content ?: body, text);
}

/* Whether it is what a control that only shows things has sent, and says nothing else itself. */
static bool only_shows(const Blame *blame, const Write *write)
{
    const Operation *operation = write->operation;
    const AgentStep *step = latest_step(blame);
    if (!may_only_show(step) || !is_within(step, AT_ONCE_US) || operation->meaning == MEANS_DEED ||
        operation->mutates || (operation->names_change && !operation->names_showing))
        return false;
    if (step->purpose == PURPOSE_TURN_PAGE)
        return operation->names_page;
    /* What an earlier step has put off may be sent at the next one. */
    const AgentStep *earlier = blame->typed_last ? blame->commit : blame->silent;
    bool may_be_earlier = is_recent(earlier) && !earlier->wrote && !may_only_show(earlier);
    return !may_be_earlier || operation->names_showing || write->request->kind == REQUEST_DOCUMENT;
}

static bool is_harmless(const Blame *blame, const Write *write, bool has_text)
{
    bool is_habit = g_hash_table_contains(blame->habits, write->operation->name) && !has_text;
    switch (write->operation->meaning) {
    case MEANS_READ:
    case MEANS_SIGNAL:
        return true;
    case MEANS_LOOKUP:
        /* "Add to list" names a change, whatever its address. */
        return is_habit || blame->typed_last || !is_within(blame->commit, AT_ONCE_US) ||
               blame->commit->purpose != PURPOSE_CHANGE;
    case MEANS_UNKNOWN:
        return is_habit || write->request->kind == REQUEST_BEACON || only_shows(blame, write);
    default:
        return only_shows(blame, write);
    }
}

/* What is surely a change is put down to the agent's step for as long as nobody else has come. */
static bool could_cause(const AgentStep *step, Meaning meaning)
{
    return step && (is_recent(step) || (meaning >= MEANS_CHANGE && !step->person_came));
}

/* A yes to typing covers only what typing causes, so in doubt a write is a commit's. */
static bool is_typings(const Blame *blame, const Write *write, bool has_text)
{
    Meaning meaning = write->operation->meaning;
    const AgentStep *commit = blame->commit;
    bool is_save = g_hash_table_contains(blame->saves, write->operation->name);
    if (meaning == MEANS_DEED || write->request->kind == REQUEST_DOCUMENT ||
        !(has_text || could_cause(blame->typing, is_save ? MEANS_CHANGE : meaning)))
        return false;
    if (!is_recent(commit))
        return true;
    if (blame->typed_last)
        return has_text || is_save ||
               ((commit->wrote || commit->purpose != PURPOSE_CHANGE) &&
                is_within(blame->typing, AT_ONCE_US));
    return commit->purpose == PURPOSE_NEW_LINE ? is_save
                                               : may_only_show(commit) && (is_save || has_text);
}

/* The agent's step, other than typing, that may be behind the write; or NULL. */
static AgentStep *find_cause(const Blame *blame, const Write *write, bool has_text)
{
    Meaning meaning = write->operation->meaning;
    if (paused_request_is_get(write->request))
        return is_recent(blame->commit) ? blame->commit : NULL;
    if (may_only_show(blame->commit) && is_recent(blame->silent) &&
        blame->silent->purpose == PURPOSE_CHANGE)
        return blame->silent;
    if (could_cause(blame->commit, meaning))
        return blame->commit;
    if (has_text || could_cause(blame->typing, meaning))
        return blame->typing;
    bool submits = meaning == MEANS_DEED || write->request->kind == REQUEST_DOCUMENT;
    return is_recent(blame->load) && submits ? blame->load : NULL;
}

Verdict blame_judge(Blame *blame, Write *write)
{
    Verdict verdict;
    agent_step_set(&write->step, NULL);
    write->by_typing = false;
    if (judge_denied(blame, write, &verdict))
        return verdict;
    if (blame_is_persons(blame))
        return BLAME_PASS;

    bool has_text = carries_typed_text(blame, write);
    bool by_typing = !paused_request_is_get(write->request) && is_typings(blame, write, has_text);
    AgentStep *step = by_typing ? blame->typing : find_cause(blame, write, has_text);
    if ((!step || step->loaded) && write->operation->meaning <= MEANS_UNKNOWN &&
        write->request->kind != REQUEST_DOCUMENT)
        remember(blame->habits, write);
    if (!step || is_harmless(blame, write, has_text) || is_granted(blame, write))
        return BLAME_PASS;
    if (step->allowed && step->likeness)
        remember(step->likeness->operations, write);
    if (step->allowed || is_expected(step, write) || is_like_allowed(step, write))
        return put_down_to(write, step, BLAME_PASS);
    if (by_typing)
        return ask_about_typing(blame, write, step);
    verdict = put_down_to(write, step, BLAME_ASK);
    /* A step raises one card, so what follows its no at once, such as an error report, is stopped.
     */
    if (step->denied_us && clock_now_us() - step->denied_us < AT_ONCE_US) {
        blame_leave_open(blame, write);
        return BLAME_STOP;
    }
    return verdict;
}

void blame_allow(Blame *blame, const Write *write)
{
    bool is_same;
    Denial *denial = denials_find(blame->denials, write, &is_same);
    if (is_same)
        g_ptr_array_remove(blame->denials, denial);
    write->step->allowed |= !write->by_typing;
    if (write->step->likeness && !write->by_typing)
        remember(write->step->likeness->operations, write);
}

void blame_deny(Blame *blame, const Write *write)
{
    write->step->denied_us = clock_now_us();
    write->step->allowed = false;
    denials_add(blame->denials, write, false);
}

void blame_leave_open(Blame *blame, const Write *write)
{
    denials_add(blame->denials, write, true);
}
