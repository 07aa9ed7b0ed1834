#include "browser/guard/write_gate.h"

#include "policy/url.h"

enum { HELD_MAX = 5000, OUTCOMES_MAX = 20 };

static const WriteObserver *observer;

void write_gate_register(const WriteObserver *given)
{
    observer = given;
}

/* Each fate has places of its own, so that those that were sent never crowd out one that was not.
 */
static void list(WriteGate *gate, const WriteOutcome *outcome)
{
    guint alike = 0;
    for (guint i = 0; i < gate->outcomes->len; i++) {
        const WriteOutcome *other = gate->outcomes->pdata[i];
        /* A page that retries is told of once. */
        if (outcome->fate == FATE_STILL_DENIED && g_strcmp0(other->key, outcome->key) == 0)
            return;
        alike += other->fate == outcome->fate;
    }
    if (alike < OUTCOMES_MAX)
        write_outcomes_add(gate->outcomes, outcome);
    else
        gate->untold += outcome->fate != FATE_SENT;
}

static void log_fate(const Watch *watch, const Write *write, Fate fate)
{
    if (write->step && fate != FATE_STILL_DENIED && write->request->kind != REQUEST_BEACON)
        observer->settled(watch->settings, write->step->card, fate);
}

void write_gate_note(Watch *watch, const Write *write, Fate fate, Answer answer)
{
    const PausedRequest *request = write->request;
    if (write->only_follows)
        return;
    g_autofree char *body = write_shown_body(request->body);
    list(&watch->gate, &(WriteOutcome){fate, answer, request->method, request->url, body,
                                       write->key, write->at_us, request->kind == REQUEST_BEACON,
                                       write->by_typing, !request->body});
    log_fate(watch, write, fate);
}

void write_gate_list_dry(Watch *watch, const WriteOutcome *outcome)
{
    const AgentStep *step = watch->gate.blame.commit;
    list(&watch->gate, outcome);
    if (step && watch->in_call && !outcome->is_beacon)
        observer->settled(watch->settings, step->card, FATE_DRY);
}

/* Takes `write`, as do the next two. */
static void stop(Watch *watch, Write *write, Fate fate, Answer answer)
{
    /* A page that posts to a blank frame waits for that to load, and has nothing there to lose. */
    paused_request_stop(write->request,
                        g_hash_table_contains(watch->gate.blank_frames, write->request->frame_id));
    write_gate_note(watch, write, fate, answer);
    write_free(write);
}

/* What the agent's step sends next must not overtake what the user has just allowed. */
static void let_go(Watch *watch, Write *write)
{
    WriteGate *gate = &watch->gate;
    if ((gate->leaving.length || gate->awaited) && (write->step || write->only_follows)) {
        g_queue_push_tail(&gate->leaving, write);
        return;
    }
    paused_request_pass(write->request);
    log_fate(watch, write, FATE_SENT);
    write_free(write);
}

/* One card asks about all that a step sends, and one about all that is saved of typing. */
static void hold(Browser *browser, Watch *watch, Write *write)
{
    for (GList *link = watch->gate.held.tail; link && !write->question; link = link->prev) {
        const Write *other = link->data;
        if (write->only_follows || (other->by_typing == write->by_typing &&
                                    (write->by_typing || other->step == write->step)))
            write->question = g_strdup(other->question);
    }
    g_queue_push_tail(&watch->gate.held, write);
    if (write->question)
        return;
    write->question = g_uuid_string_random();
    const PausedRequest *request = write->request;
    g_autofree char *body = write_shown_body(request->body), *grant = write_grant_name(write);
    observer->ask(browser, watch->settings,
                  &(HeldWrite){write->question, watch->target_id, write->step->card,
                               request->method, request->url, body, grant, write->by_typing});
}

static void tell_person(Browser *browser, const Watch *watch, const Write *write, const char *what)
{
    g_autofree char *site = url_site(write->request->url);
    if (browser->relayed)
        cdp_send(
            browser_session(browser), "Client.notify",
            json_pack("{s:s,s:s?,s:s}", "what", what, "site", site, "targetId", watch->target_id));
}

/* Takes the writes that wait for `question` out of those that are held. */
static GQueue take_held(WriteGate *gate, const char *question)
{
    GQueue taken = G_QUEUE_INIT;
    for (GList *link = gate->held.head, *next; link; link = next) {
        next = link->next;
        if (!g_str_equal(((Write *)link->data)->question, question))
            continue;
        g_queue_unlink(&gate->held, link);
        g_queue_push_tail_link(&taken, link);
    }
    return taken;
}

/* All of a card's writes go together: half of a step would be worse than none. */
static void drop_question(Browser *browser, Watch *watch, const char *id, Fate fate, Answer answer)
{
    g_autofree char *question = g_strdup(id);
    GQueue writes = take_held(&watch->gate, question);
    observer->withdraw(question);
    tell_person(browser, watch, writes.head->data, answer ? answer_name(answer) : fate_name(fate));
    for (Write *write; (write = g_queue_pop_head(&writes));) {
        /* The person now owns what was typed. A step's write must not leave by a retry. */
        if (!write->by_typing && !write->only_follows)
            (fate == FATE_OVERTAKEN ? blame_deny : blame_leave_open)(&watch->gate.blame, write);
        stop(watch, write, fate, answer);
    }
}

void write_gate_drop(Browser *browser, Watch *watch, Fate fate, Answer answer)
{
    for (const Write *first; (first = g_queue_peek_head(&watch->gate.held));)
        drop_question(browser, watch, first->question, fate, answer);
}

/* What is held was made from the page as it was before the person's edit. */
void write_gate_note_press(Browser *browser, Watch *watch, const char *press)
{
    if (*press == 'e')
        write_gate_drop(browser, watch, FATE_OVERTAKEN, ANSWER_NONE);
    blame_note_person(&watch->gate.blame, *press ? press + 1 : "");
}

static int compare_records(const void *held, const void *newer)
{
    const Write *a = held, *b = newer;
    return !g_str_equal(a->key, b->key) &&
           !(*a->operation->record && g_str_equal(a->operation->record, b->operation->record));
}

/* Takes `write`. */
static void judge(Browser *browser, Watch *watch, Write *write)
{
    WriteGate *gate = &watch->gate;
    bool by_person = blame_is_persons(&gate->blame);
    Verdict verdict = blame_judge(&gate->blame, write);
    const GList *stale =
        by_person && verdict == BLAME_PASS && write->operation->meaning >= MEANS_UNKNOWN
            ? g_queue_find_custom(&gate->held, write, compare_records)
            : NULL;
    if (stale)
        drop_question(browser, watch, ((Write *)stale->data)->question, FATE_OVERTAKEN,
                      ANSWER_NONE);
    if (verdict == BLAME_ASK_AGAIN && watch->stands_back)
        verdict = BLAME_STOP;
    if (verdict == BLAME_STOP && by_person)
        tell_person(browser, watch, write, fate_name(FATE_STILL_DENIED));
    if (verdict == BLAME_ASK && watch->stands_back)
        agent_step_set(&write->step, NULL);
    if (verdict == BLAME_STOP) {
        stop(watch, write, FATE_STILL_DENIED, ANSWER_NONE);
    } else if (verdict == BLAME_PASS || !write->step) {
        let_go(watch, write);
    } else {
        hold(browser, watch, write);
        if (gate->held.length > HELD_MAX)
            write_gate_drop(browser, watch, FATE_TOO_MANY, ANSWER_NONE);
    }
}

/* A page that saves and then leaves would take what is held with it. Takes `write`. */
static void follow_held(Browser *browser, Watch *watch, Write *write)
{
    write->only_follows = write->request->is_main && !blame_is_persons(&watch->gate.blame);
    if (write->only_follows && watch->gate.held.length)
        hold(browser, watch, write);
    else
        let_go(watch, write);
}

void write_gate_take(Browser *browser, Watch *watch, PausedRequest *request)
{
    WritesMode mode = settings_writes(watch->settings);
    Blame *blame = &watch->gate.blame;
    bool only_reads = mode == WRITES_ALLOW && watch->only_reads && !watch->stands_back;
    if (mode == WRITES_ALLOW && !only_reads && !blame->denials->len) {
        paused_request_pass(request);
        paused_request_free(request);
        return;
    }
    Write *write = write_new(request);
    bool reads = write->operation->meaning == MEANS_READ;
    if (mode == WRITES_DENY && !watch->stands_back &&
        (!reads || !paused_request_is_get(request) || blame_follows_deed(blame))) {
        agent_step_set(&write->step, watch->in_call ? blame->commit : NULL);
        stop(watch, write, FATE_DRY, ANSWER_NONE);
    } else if (only_reads && !operation_only_fetches(write->operation)) {
        stop(watch, write, FATE_UNASKED, ANSWER_NONE);
    } else if (reads || (only_reads && !blame->denials->len)) {
        follow_held(browser, watch, write);
    } else {
        judge(browser, watch, write);
    }
}

static void learn(WriteGate *gate, const Write *write, Grant grant)
{
    g_autofree char *name = write_grant_name(write);
    grants_set(gate->blame.grants, name, grant);
    grants_set(gate->learnt, name, grant);
}

/* Takes `write`. */
static void refuse(Watch *watch, Write *write, Answer answer)
{
    if (!write->only_follows)
        (answer == ANSWER_DENY ? blame_deny : blame_leave_open)(&watch->gate.blame, write);
    stop(watch, write, FATE_REFUSED, answer);
}

void write_gate_answer(Browser *browser, Watch *watch, const char *question, Answer answer)
{
    WriteGate *gate = &watch->gate;
    GQueue writes = take_held(gate, question);
    const Write *first = g_queue_peek_head(&writes);
    if (!first)
        return;
    if (answer == ANSWER_ALL && first->step && first->step->likeness)
        atomic_store(&first->step->likeness->allowed, true);
    bool lasts = answer == ANSWER_TASK || answer == ANSWER_ALWAYS;
    if (lasts || (answer == ANSWER_DENY && first->by_typing))
        learn(gate, first, lasts ? GRANT_FULL : GRANT_REFUSED);
    /* Calling one operation harmless says nothing of the others that the step has sent. */
    g_autofree char *harmless =
        lasts && !first->by_typing ? g_strdup(first->operation->name) : NULL;
    for (Write *write; (write = g_queue_pop_head(&writes));) {
        if (!answer_allows(answer)) {
            refuse(watch, write, answer);
        } else if (harmless &&
                   (write->only_follows ? gate->held.length > 0
                                        : !g_str_equal(write->operation->name, harmless))) {
            g_clear_pointer(&write->question, g_free);
            hold(browser, watch, write);
        } else {
            if (!harmless && !write->only_follows)
                blame_allow(&gate->blame, write);
            g_queue_push_tail(&gate->leaving, write);
        }
    }
}
