#include "consent/write_approval.h"

#include "base/clock.h"
#include "base/text.h"
#include "consent/consent.h"
#include "consent/step_approval.h"
#include "consent/write_cards.h"
#include "dispatch/call.h"
#include "page/network/dry_run.h"
#include "page/network/held_writes.h"
#include "page/network/sockets.h"
#include "page/report/report.h"
#include "task/lane_tabs.h"

struct WriteApproval {
    Approvals *own;  /* where nothing else needs consent, call->approvals is NULL */
    GError *pending; /* why the call has stopped waiting for an answer */
    gint64 since_us; /* writes from before then are an earlier call's */
    bool waited;
};

static Browser *browser_of(Call *call)
{
    return lane_tabs_browser(call->lane);
}

static WriteApproval *held_of(Call *call)
{
    if (!call->held) {
        call->held = g_new0(WriteApproval, 1);
        call->held->since_us = call->began_us;
        if (!call->approvals)
            call->held->own = consent_approvals_for(call);
    }
    return call->held;
}

static Approvals *approvals_of(Call *call)
{
    return call->approvals ?: held_of(call)->own;
}

static ErrorCode await_answers(void *data)
{
    Call *call = data;
    WriteApproval *held = held_of(call);
    for (char *id; !held->pending &&
                   (id = tab_writes_open_question(browser_of(call), page_target_id(call->page)));
         g_free(id)) {
        g_free(approvals_await(approvals_of(call), id, call->deadline, &held->pending));
        held->waited = true;
    }
    return error_code(held->pending);
}

static bool is_repeat(Call *call)
{
    return json_object_get(approvals_memo(approvals_of(call)), "writeAfter");
}

void write_approval_attend(Call *call, Page *popup)
{
    held_writes_set_handler(popup, await_answers, call);
}

static bool admit_page(Call *call, Page *page, G_GNUC_UNUSED bool leaves,
                       G_GNUC_UNUSED GError **error)
{
    if (call->approvals || settings_writes(call->settings) != WRITES_ALLOW)
        intent_set_gate(page, step_approval_gate, call);
    return true;
}

static bool share_grants(Call *call, GError **error)
{
    const char *tab = page_target_id(call->page);
    approvals_learn(approvals_of(call), tab_writes_take_learnt(browser_of(call), tab));
    if (!approvals_load(approvals_of(call), deadline_uninterrupted(call->deadline), error))
        return false;
    tab_writes_set_grants(browser_of(call), tab, approvals_grants(approvals_of(call)));
    return true;
}

/* A card that an earlier step has raised is waited for first. */
static bool entered(Call *call, GError **error)
{
    WritesMode mode = settings_writes(call->settings);
    dry_run_set(call->page, mode == WRITES_DENY);
    if (mode == WRITES_ALLOW)
        return true;
    if (!tab_writes_arm(browser_of(call), page_target_id(call->page), call->deadline, error))
        return false;
    if (mode == WRITES_DENY)
        return true;
    WriteApproval *held = held_of(call);
    held_writes_set_handler(call->page, await_answers, call);
    if (is_repeat(call))
        return true;
    if (await_answers(call))
        return error_pass(error, g_steal_pointer(&held->pending));
    if (held->waited)
        held_writes_settle(call->page, call->deadline);
    held->since_us = clock_now_us();
    if (call->tool->flags & TOOL_LEAVES_PAGE)
        step_approval_note_opening(call, call->opens_deed);
    return share_grants(call, error);
}

/* Waits for the answer about what nothing else waited for, such as a beacon, and tells what came of
 * it. */
static void await_rest(Call *call, bool report)
{
    WriteApproval *held = held_of(call);
    held->waited = false;
    (void)cdp_sync(browser_session(browser_of(call)).cdp, call->deadline, NULL);
    if (await_answers(call) || (!held->waited && !report))
        return;
    held_writes_settle(call->page, call->deadline);
    held_writes_hide_stopped(call->page);
    if (report)
        report_after_wait(call->page, call->text, call->deadline);
    else
        report_events(call->page, false, call->text);
}

static bool is_own(Call *call, const json_t *write)
{
    return call->held && json_integer_value(json_object_get(write, "atUs")) >= call->held->since_us;
}

/* Fails if a write of this call's was asked about, and did not leave. */
static bool check_sent(Call *call, GError **error)
{
    json_auto_t *outcomes =
        tab_writes_outcomes(browser_of(call), page_target_id(call->page), false);
    size_t i;
    json_t *write;
    json_array_foreach (json_object_get(outcomes, "writes"), i, write) {
        const char *outcome = json_get_text(write, "outcome");
        bool refused_for_task =
            g_str_equal(outcome, "stillDenied") && json_get_bool(write, "typing", false);
        if (is_own(call, write) &&
            (refused_for_task || !text_has_word("sent outdated stillDenied", outcome)))
            return approvals_refuse(refused_for_task ? "deny" : outcome, error);
    }
    return true;
}

static bool around(Call *call, GError **error)
{
    if (call->delegated || settings_writes(call->settings) != WRITES_ASK)
        return observers_proceed(&write_approval_observer, call, error);
    WriteApproval *held = held_of(call);
    json_t *memo = approvals_memo(approvals_of(call));
    g_autoptr(GError) failure = NULL;
    bool repeat = is_repeat(call);
    if (repeat && !call->page && !call_take_tab(call, TAB_CURRENT, error))
        return false;
    if (repeat) {
        call->acted = json_get_int(memo, "acted", ACTED_UNSTATED);
        held->since_us = json_integer_value(json_object_get(memo, "sinceUs"));
        g_string_assign(call->text, json_get_text(memo, "writeAfter"));
        json_object_update_new(call->value, json_pack("{s:b,s:s}", "ok", true, "targetId",
                                                      page_target_id(call->page)));
    } else {
        observers_proceed(&write_approval_observer, call, &failure);
    }
    if (call->page && (!failure || held->pending || error_code(failure) != E_APPROVAL_PENDING))
        await_rest(call, repeat);
    g_autoptr(GError) refusal = g_steal_pointer(&held->pending);
    if (!refusal && (!call->page || check_sent(call, &refusal)))
        return !failure || error_pass(error, g_steal_pointer(&failure));
    if (error_code(refusal) == E_APPROVAL_PENDING) {
        g_string_truncate(call->text, strcspn(call->text->str, "\n"));
        json_object_update_new(memo, json_pack("{s:o,s:i,s:I}", "writeAfter",
                                               json_text(call->text->str), "acted", call->acted,
                                               "sinceUs", (json_int_t)held->since_us));
    }
    g_prefix_error(&refusal,
                   "the step happened, but the request that it caused has not been sent: ");
    return error_pass(error, g_steal_pointer(&refusal));
}

bool write_approval_were_stopped(Call *call)
{
    json_auto_t *outcomes =
        tab_writes_outcomes(browser_of(call), page_target_id(call->page), false);
    const json_t *writes = json_object_get(outcomes, "writes");
    for (size_t i = 0; i < json_array_size(writes); i++)
        if (!json_get_bool(json_array_get(writes, i), "beacon", false) &&
            !json_member_is(json_array_get(writes, i), "outcome", "sent"))
            return true;
    return false;
}

static const char *explain(const json_t *write)
{
    static const char *const reasons[][2] = {
        {"stillDenied", " (the user has denied it; it stays stopped while this task has the tab)"},
        {"outdated", " (a newer one took its place)"},
        {"edited", " (the user worked in the page meanwhile)"},
        {"expired", " (the user did not answer)"},
        {"void", " (the page was left before the user answered)"},
        {"unavailable", " (nobody could be asked)"},
        {"dismissed", " (nobody chose)"},
    };
    if (json_member_is(write, "outcome", "deny"))
        return json_get_bool(write, "hasRecord", false)
                   ? " (denied)"
                   : " (denied; the page may send it again once this task ends, so hand the tab "
                     "over and say so)";
    for (size_t i = 0; i < G_N_ELEMENTS(reasons); i++)
        if (json_member_is(write, "outcome", reasons[i][0]))
            return reasons[i][1];
    return "";
}

static void append_write(Call *call, const char *label, const json_t *write)
{
    call_new_line(call);
    g_string_append_printf(call->text, "%s: %s ", label, json_get_text(write, "method"));
    call_append_url(call, json_get_text(write, "url"));
}

static void report_outcomes(Call *call)
{
    json_auto_t *outcomes = tab_writes_outcomes(browser_of(call), page_target_id(call->page), true);
    json_auto_t *list = json_array();
    size_t i;
    json_t *write;
    json_array_foreach (json_object_get(outcomes, "writes"), i, write) {
        if (json_member_is(write, "outcome", "sent") && !is_own(call, write))
            append_write(call, "the user has allowed an earlier step, so this was sent", write);
        if (json_member_is(write, "outcome", "sent"))
            continue;
        append_write(call, "held, not sent", write);
        g_autofree char *fields = write_cards_fields(write);
        if (*fields)
            text_quote_cut(g_string_append_c(call->text, ' '), fields, 400);
        g_string_append(call->text, explain(write));
        json_array_append_new(
            list, json_pack("{s:s,s:s,s:s}", "method", json_get_text(write, "method"), "url",
                            json_get_text(write, "url"), "body", json_get_text(write, "body")));
    }
    if (json_get_int(outcomes, "untold", 0))
        g_string_append_printf(call->text, "\n(and %d more)", json_get_int(outcomes, "untold", 0));
    if (json_array_size(list))
        json_object_set(call->value, "heldWrites", list);
}

static void report_unwatched(Call *call)
{
    json_auto_t *commit = tab_writes_last_commit(browser_of(call), page_target_id(call->page));
    guint sent = sockets_take_sent(call->page);
    if (sent && !json_get_bool(commit, "allowed", false))
        g_string_append_printf(call->text,
                               "\nsent unasked by WebSocket, which cannot be held: %u message%s",
                               sent, sent == 1 ? "" : "s");
    g_auto(GStrv) unwatched = json_to_strv(json_object_get(call->value, "unwatched"));
    g_autofree char *list = unwatched && *unwatched ? g_strjoinv("; ", unwatched) : NULL;
    if (list)
        g_string_append_printf(call->text, "\nnot held on this page: %s", list);
}

static void report(Call *call, G_GNUC_UNUSED GError **error)
{
    if (settings_writes(call->settings) != WRITES_ALLOW)
        (void)cdp_sync(browser_session(browser_of(call)).cdp, deadline_in(1000, NULL), NULL);
    held_writes_hide_stopped(call->page);
    report_outcomes(call);
    report_unwatched(call);
}

static void end(Call *call, const GError *outcome)
{
    g_autofree WriteApproval *held = call->held;
    if (held && call->page)
        approvals_learn(approvals_of(call),
                        tab_writes_take_learnt(browser_of(call), page_target_id(call->page)));
    call->held = NULL;
    if (held && held->own)
        approvals_end(held->own, error_code(outcome));
    if (held)
        g_clear_error(&held->pending);
}

const CallObserver write_approval_observer = {
    .admit_page = admit_page, .entered = entered, .around = around, .report = report, .end = end};
