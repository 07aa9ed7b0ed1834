#include "consent/write_approval.h"

#include "base/clock.h"
#include "consent/asking.h"
#include "consent/step_approval.h"
#include "consent/write_report.h"
#include "dispatch/call.h"
#include "dispatch/job.h"
#include "dispatch/registry.h"
#include "page/network/dry_run.h"
#include "page/network/held_writes.h"
#include "page/report/report.h"
#include "task/lane_tabs.h"

static Browser *browser_of(Call *call)
{
    return lane_tabs_browser(call->lane);
}

/* A look need not wait for a card, unless the tab answers nothing until that has its answer. */
static HeldKind awaited_by(const Call *call)
{
    return call_only_looks(call) ? HELD_NAVIGATION : HELD_ANY;
}

/* Returns whether there was any to wait for. It fails only when the job is cancelled. */
static bool await_answers(Call *call, Acted acted, GError **error)
{
    bool waited = false;
    for (;;) {
        g_autofree char *id = tab_writes_open_question(browser_of(call), page_target_id(call->page),
                                                       awaited_by(call));
        g_autoptr(Question) question = id ? question_find(id) : NULL;
        if (!question || !job_await_answer(call, question, acted, error))
            return waited;
        waited = true;
    }
}

static void await_own_answers(void *data)
{
    Call *call = data;
    await_answers(call, call_only_looks(call) ? ACTED_UNSTATED : ACTED_YES, NULL);
}

void write_approval_attend(Call *call, Page *page)
{
    held_writes_set_handler(page, awaited_by(call), await_own_answers, call);
}

static bool share_grants(Call *call, GError **error)
{
    const char *tab = page_target_id(call->page);
    g_autoptr(Grants) learnt = tab_writes_take_learnt(browser_of(call), tab);
    approvals_learn(call->approvals, learnt);
    if (!approvals_load(call->approvals, deadline_uninterrupted(call->deadline), error))
        return false;
    tab_writes_set_grants(browser_of(call), tab, approvals_grants(call->approvals));
    return true;
}

/* A no to what one of its steps has sent late ends a script, as any other no does. */
static bool check_script_may_go_on(Call *call, GError **error)
{
    g_autoptr(GPtrArray) outcomes =
        call_is_scripted(call)
            ? tab_writes_outcomes(browser_of(call), page_target_id(call->page), NULL)
            : NULL;
    for (guint i = 0; outcomes && i < outcomes->len; i++) {
        const WriteOutcome *write = outcomes->pdata[i];
        if (write->at_us >= call->job_began_us && write->answer == ANSWER_DENY)
            return asking_refuse(write->answer, error);
    }
    return true;
}

/* A card that an earlier step has raised is waited for first. */
static bool entered(Call *call, GError **error)
{
    WritesMode mode = settings_writes(call->settings);
    if (settings_ask_consent(call->settings) || mode != WRITES_ALLOW)
        intent_set_gate(call->page, step_approval_gate, call);
    held_writes_join_guard(call->page);
    dry_run_set(call->page, mode == WRITES_DENY);
    if (mode == WRITES_ALLOW)
        return true;
    if (!tab_writes_arm(browser_of(call), page_target_id(call->page), call->deadline, error))
        return false;
    if (!call_only_looks(call))
        tab_writes_note_call(browser_of(call), page_target_id(call->page), true);
    if (mode == WRITES_DENY)
        return true;
    write_approval_attend(call, call->page);
    g_autoptr(GError) cancel = NULL;
    if (await_answers(call, tool_acted_before_handler(call->tool), &cancel) && !cancel)
        held_writes_settle(call->page, call->deadline);
    if (cancel)
        return error_pass(error, g_steal_pointer(&cancel));
    if (!check_script_may_go_on(call, error))
        return false;
    call->writes_since_us = clock_now_us();
    if (call->tool->flags & TOOL_LEAVES_PAGE)
        step_approval_note_opening(call, call->opens_deed);
    return share_grants(call, error);
}

/* Waits for the answer about what nothing else waited for, such as a beacon, and tells what came of
 * it. */
static bool await_rest(Call *call, GError **error)
{
    g_autoptr(GError) cancel = NULL;
    (void)cdp_sync(browser_session(browser_of(call)).cdp, call->deadline, NULL);
    if (await_answers(call, ACTED_YES, &cancel) && !cancel) {
        held_writes_settle(call->page, call->deadline);
        report_events(call->page, false, call->text);
    }
    return !cancel || error_pass(error, g_steal_pointer(&cancel));
}

static bool was_sent_again(const GPtrArray *outcomes, const WriteOutcome *write)
{
    for (guint i = 0; i < outcomes->len; i++) {
        const WriteOutcome *other = outcomes->pdata[i];
        if (other->fate == FATE_SENT && other->at_us > write->at_us &&
            g_str_equal(other->key, write->key))
            return true;
    }
    return false;
}

/* Fails if a write of this call's was asked about, and did not leave. */
static bool check_sent(Call *call, GError **error)
{
    g_autoptr(GPtrArray) outcomes =
        tab_writes_outcomes(browser_of(call), page_target_id(call->page), NULL);
    for (guint i = 0; i < outcomes->len; i++) {
        const WriteOutcome *write = outcomes->pdata[i];
        if (write->at_us < call->writes_since_us || write->fate == FATE_SENT ||
            (write->fate == FATE_STILL_DENIED && !write->by_typing) ||
            (write->fate == FATE_ABANDONED && was_sent_again(outcomes, write)))
            continue;
        if (write->fate == FATE_ABANDONED)
            return error_set(error, E_APPROVAL_VOID,
                             "the page gave it up before the user allowed it; look at the page, "
                             "and take the step again if it is still wanted");
        if (write->fate == FATE_TOO_MANY)
            return error_set(error, E_LIMIT,
                             "it came with more than can be held, and none of them left; do it "
                             "in smaller parts");
        return asking_refuse(write->fate == FATE_STILL_DENIED ? ANSWER_DENY : write->answer, error);
    }
    return true;
}

static bool around(Call *call, GError **error)
{
    if (call->delegated || call_only_looks(call) || settings_writes(call->settings) != WRITES_ASK)
        return observers_proceed(&write_approval_observer, call, error);
    g_autoptr(GError) failure = NULL, refusal = NULL;
    observers_proceed(&write_approval_observer, call, &failure);
    if (!call->page || (await_rest(call, &refusal) && check_sent(call, &refusal)))
        return !failure || error_pass(error, g_steal_pointer(&failure));
    g_prefix_error(&refusal,
                   "the step happened, but the request that it caused has not been sent: ");
    return error_pass(error, g_steal_pointer(&refusal));
}

bool write_approval_were_stopped(Call *call)
{
    g_autoptr(GPtrArray) outcomes =
        tab_writes_outcomes(browser_of(call), page_target_id(call->page), NULL);
    for (guint i = 0; i < outcomes->len; i++) {
        const WriteOutcome *write = outcomes->pdata[i];
        if (!write->is_beacon && write->fate != FATE_SENT)
            return true;
    }
    return false;
}

static void report(Call *call, GError **error)
{
    if (settings_writes(call->settings) != WRITES_ALLOW)
        (void)cdp_sync(browser_session(browser_of(call)).cdp, deadline_in(1000, NULL), NULL);
    g_autoptr(GError) denial = NULL;
    if (error_code(*error) != E_APPROVAL_DENIED && !check_script_may_go_on(call, &denial)) {
        g_clear_error(error);
        *error = g_steal_pointer(&denial);
    }
    held_writes_hide_stopped(call->page);
    write_report_append(call);
}

static void end(Call *call, G_GNUC_UNUSED const GError *outcome)
{
    if (!call->page || settings_writes(call->settings) == WRITES_ALLOW || call->beside)
        return;
    const char *tab = page_target_id(call->page);
    g_autoptr(Grants) learnt = tab_writes_take_learnt(browser_of(call), tab);
    approvals_learn(call->approvals, learnt);
    tab_writes_note_call(browser_of(call), tab, false);
}

const CallObserver write_approval_observer = {
    .entered = entered, .around = around, .report = report, .end = end};
