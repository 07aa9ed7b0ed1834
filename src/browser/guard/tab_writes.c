#include "browser/guard/tab_writes.h"

#include "browser/guard/watch.h"

/* The sessions that do not yet intercept writes; NULL while the tab is being attached to. */
static GStrv unarmed_sessions(Guard *guard, const char *target_id)
{
    LOCK_SCOPE(&guard->lock);
    Watch *watch = watch_find(guard, target_id);
    bool due = watch && !watch->armed && settings_writes(watch->settings) != WRITES_ALLOW;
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
        if (!cdp_do(cdp_session(browser->cdp, *id), "Fetch.enable", watch_fetch_patterns(true),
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

void tab_writes_register(const WriteAsker *asker)
{
    write_gate_register(asker);
}

void tab_writes_begin_step(Browser *browser, const char *target_id, json_t *step)
{
    json_auto_t *taken = step;
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch)
        blame_note_step(&watch->gate.blame, json_deep_copy(taken));
}

json_t *tab_writes_last_commit(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    const Watch *watch = watch_find(browser->guard, target_id);
    return watch ? json_deep_copy(watch->gate.blame.commit) : NULL;
}

void tab_writes_note_person(Browser *browser, const char *target_id, const char *mark)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch && *mark)
        write_gate_drop(browser, watch, "edited");
    if (watch)
        blame_note_person(&watch->gate.blame, mark);
}

void tab_writes_note_document(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (!watch)
        return;
    write_gate_drop(browser, watch, "void");
    blame_note_document(&watch->gate.blame);
}

void tab_writes_note_stopped(Browser *browser, const char *target_id, const json_t *request)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch)
        write_gate_note_stopped(&watch->gate, request);
}

json_t *tab_writes_take_learnt(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = watch_family(browser->guard, target_id);
    json_t *learnt = json_object();
    for (guint i = 0; i < family->len; i++) {
        json_object_update(learnt, ((Watch *)family->pdata[i])->gate.learnt);
        json_object_clear(((Watch *)family->pdata[i])->gate.learnt);
    }
    return learnt;
}

void tab_writes_set_grants(Browser *browser, const char *target_id, const json_t *grants)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (!watch)
        return;
    json_object_clear(watch->gate.blame.grants);
    json_object_update_new(watch->gate.blame.grants, json_deep_copy(grants));
    json_object_update(watch->gate.blame.grants, watch->gate.learnt);
}

char *tab_writes_open_question(Browser *browser, const char *target_id)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = watch_family(browser->guard, target_id);
    json_t *first = NULL;
    for (guint i = 0; !first && i < family->len; i++)
        first = json_array_get(((Watch *)family->pdata[i])->gate.held, 0);
    return g_strdup(json_get_string(first, "question"));
}

void tab_writes_answer(Browser *browser, const char *target_id, const char *question,
                       const char *answer)
{
    LOCK_SCOPE(&browser->guard->lock);
    Watch *watch = watch_find(browser->guard, target_id);
    if (watch)
        write_gate_answer(browser, watch, question, answer);
}

json_t *tab_writes_outcomes(Browser *browser, const char *target_id, bool told)
{
    LOCK_SCOPE(&browser->guard->lock);
    g_autoptr(GPtrArray) family = watch_family(browser->guard, target_id);
    json_t *writes = json_array();
    int untold = 0;
    for (guint i = 0; i < family->len; i++) {
        WriteGate *gate = &((Watch *)family->pdata[i])->gate;
        json_auto_t *copy = json_deep_copy(gate->outcomes);
        json_array_extend(writes, copy);
        untold += gate->untold;
        if (told) {
            json_array_clear(gate->outcomes);
            gate->untold = 0;
        }
    }
    return json_pack("{s:o,s:i}", "writes", writes, "untold", untold);
}
