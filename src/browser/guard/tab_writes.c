#include "browser/guard/tab_writes.h"

#include "browser/guard/denial_watch.h"
#include "browser/guard/write_gate.h"
#include "browser/guard/write_release.h"

/* The sessions that do not yet intercept writes; NULL while the tab is being attached to. */
static GStrv unarmed_sessions(Guard *guard, const char *target_id)
{
    LOCK_SCOPE(&guard->lock);
    Watch *watch = watch_find(guard, target_id);
    bool due = watch && !watch->armed && watch_judges_writes(watch);
    if (due && !watch->sessions->len)
        return NULL;
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (guint i = 0; due && i < watch->sessions->len; i++)
        g_strv_builder_add(ids, watch->sessions->pdata[i]);
    return g_strv_builder_end(ids);
}

bool tab_writes_arm(Browser *browser, const char *target_id, Deadline deadline, GError **error)
{
    if (browser->relayed)
        return true; /* the extension tells of every write from the moment that it attaches */
    g_auto(GStrv) ids = NULL;
    while (!(ids = unarmed_sessions(browser->guard, target_id)))
        if (!cdp_do(browser_session(browser), "Browser.getVersion", NULL, deadline, error) ||
            !cdp_sync(browser->cdp, deadline, error))
            return false;
    for (char **id = ids; *id; id++) {
        g_autoptr(GError) cause = NULL;
        if (!cdp_do(cdp_session(browser->cdp, *id), "Fetch.enable", paused_request_patterns(true),
                    deadline, &cause) &&
            (id == ids || error_code(cause) != E_TARGET_CLOSED))
            return error_pass(error, g_steal_pointer(&cause));
    }
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch && *ids)
        watch->armed = true;
    return true;
}

void tab_writes_register(const WriteObserver *observer)
{
    write_gate_register(observer);
}

void tab_writes_begin_step(Browser *browser, const char *target_id, const AgentStep *step)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch)
        blame_note_step(&watch->gate.blame, step);
}

void tab_writes_note_call(Browser *browser, const char *target_id, bool in_call)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch)
        watch->in_call = in_call;
}

bool tab_writes_last_commit(Browser *browser, const char *target_id, AgentStep *commit)
{
    LOCK_SCOPE(&browser->guard->lock);
    const Watch *watch = watch_find(browser->guard, target_id);
    const AgentStep *last = watch ? watch->gate.blame.commit : NULL;
    *commit = last ? *last : (AgentStep){0};
    commit->card = NULL;
    commit->marks = commit->expected = NULL;
    commit->text = NULL;
    commit->likeness = NULL;
    return last != NULL;
}

void tab_writes_note_person(Browser *browser, const char *target_id, const char *press)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch)
        write_gate_note_press(browser, watch, press);
}

void tab_writes_note_document(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (!watch)
        return;
    write_gate_drop(browser, watch, FATE_REFUSED, ANSWER_VOID);
    blame_note_document(&watch->gate.blame);
}

void tab_writes_note_stopped(Browser *browser, const char *target_id, const json_t *request)
{
    g_autofree char *body = write_shown_body(paused_request_body_of(request));
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch)
        write_gate_list_dry(watch,
                            &(WriteOutcome){.fate = FATE_DRY,
                                            .method = (char *)json_get_text(request, "method"),
                                            .url = (char *)json_get_text(request, "url"),
                                            .body = body,
                                            .is_beacon = json_get_bool(request, "beacon", false)});
}

Grants *tab_writes_take_learnt(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = watch_family(browser->guard, target_id);
    Grants *learnt = grants_new();
    for (guint i = 0; i < family->len; i++) {
        grants_add(learnt, ((Watch *)family->pdata[i])->gate.learnt, GRANT_FULL);
        grants_clear(((Watch *)family->pdata[i])->gate.learnt);
    }
    return learnt;
}

void tab_writes_set_grants(Browser *browser, const char *target_id, const Grants *grants)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (!watch)
        return;
    grants_clear(watch->gate.blame.grants);
    grants_add(watch->gate.blame.grants, grants, GRANT_FULL);
    grants_add(watch->gate.blame.grants, watch->gate.learnt, GRANT_FULL);
}

static const char *question_of(const WriteGate *gate, HeldKind kind)
{
    for (GList *link = gate->held.head; link; link = link->next)
        if (kind == HELD_ANY || ((Write *)link->data)->request->is_main)
            return ((Write *)link->data)->question;
    return gate->releaser;
}

char *tab_writes_open_question(Browser *browser, const char *target_id, HeldKind kind)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = watch_family(browser->guard, target_id);
    const char *question = NULL;
    for (guint i = 0; !question && i < family->len; i++) {
        const Watch *watch = family->pdata[i];
        if (kind == HELD_ANY || g_str_equal(watch->target_id, target_id))
            question = question_of(&watch->gate, kind);
    }
    return g_strdup(question);
}

void tab_writes_answer(Browser *browser, const char *target_id, const char *question, Answer answer)
{
    lock_take(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch) {
        write_gate_answer(browser, watch, question, answer);
        denial_watch_update(browser, watch);
    }
    lock_release(&browser->guard->lock);
    write_release_all(browser->guard, target_id, question);
}

GPtrArray *tab_writes_outcomes(Browser *browser, const char *target_id, guint *untold)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = watch_family(browser->guard, target_id);
    GPtrArray *outcomes = write_outcomes_new();
    guint more = 0;
    for (guint i = 0; i < family->len; i++) {
        WriteGate *gate = &((Watch *)family->pdata[i])->gate;
        for (guint j = 0; j < gate->outcomes->len; j++)
            write_outcomes_add(outcomes, gate->outcomes->pdata[j]);
        more += gate->untold;
        if (untold) {
            g_ptr_array_set_size(gate->outcomes, 0);
            gate->untold = 0;
        }
    }
    if (untold)
        *untold = more;
    return outcomes;
}

void tab_writes_note_frame(Browser *browser, const char *target_id, const char *frame_id,
                           bool is_blank)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch && is_blank)
        g_hash_table_add(watch->gate.blank_frames, g_strdup(frame_id));
    else if (watch)
        g_hash_table_remove(watch->gate.blank_frames, frame_id);
}
