#include "flow/replay.h"

#include "base/progress.h"
#include "base/text.h"
#include "consent/writes.h"
#include "dispatch/call.h"
#include "dispatch/step.h"
#include "flow/flow_file.h"
#include "flow/flow_make.h"
#include "flow/recording.h"
#include "page/input/landmark.h"
#include "page/report/report.h"
#include "page/report/wait.h"

enum { ANSWER_MS = 30000, APPROVAL_MS = 5 * 60000, GLANCE_MS = 25 };

typedef struct {
    Replay replay;
    json_t *step; /* the one in hand, filled in */
    gint64 began_us;
    bool announced, held;
    bool waiting; /* the step has acted, and is repeated only to pick up a request for approval */
    int sent, refused; /* writes that left in this run, and those of them answered with 4xx */
} Run;

static const json_t *checks_of(const json_t *step)
{
    return json_object_get(step, "checks");
}

/* Entering a value sent nothing when it was recorded. A press might, once the page has changed. */
static bool could_send(const json_t *step)
{
    static const char *const quiet[] = {"fill",   "selectOption", "check",      "uncheck",
                                        "scroll", "hover",        "selectText", NULL};
    if (json_member_is(step, "tool", "navigate") || json_member_is(step, "tool", "wait"))
        return false;
    return json_object_get(checks_of(step), "requests") ||
           !g_strv_contains(quiet, json_get_text(json_object_get(step, "args"), "action"));
}

static Deadline patience_of(const Call *call)
{
    return deadline_within(call->deadline, 2 * (gint64)call->settings->action_timeout_ms);
}

static bool before(Call *call, void *data, GError **error)
{
    Run *run = data;
    const json_t *landmark = json_object_get(run->step, "target");
    if (landmark && !run->waiting) {
        if (!call->page && !call_take_tab(call, TAB_CURRENT, error))
            return false;
        g_autoptr(Target) target =
            page_check_usable(call->page, error)
                ? landmark_find(call->page, landmark, patience_of(call), call->deadline, error)
                : NULL;
        if (!target)
            return false;
        json_object_set_new(call->args, "ref", json_sprintf("e%u", target->binding.ref));
    }
    if (run->announced || !run->replay.before_sending || !could_send(run->step))
        return true;
    return run->announced = run->replay.before_sending(run->replay.data, error);
}

static const json_t *find_write(const json_t *writes, const char *pattern)
{
    for (size_t i = json_array_size(writes); i-- > 0;) {
        const json_t *write = json_array_get(writes, i);
        g_autofree char *place = flow_place_of(json_get_text(write, "url"));
        g_autofree char *line = g_strconcat(json_get_text(write, "method"), " ", place, NULL);
        if (g_pattern_match_simple(pattern, line))
            return write;
    }
    return NULL;
}

static bool check_request(Call *call, const Run *run, const char *pattern, GError **error)
{
    Deadline to_leave = patience_of(call), to_end = deadline_within(call->deadline, ANSWER_MS);
    g_autofree char *quoted = text_quoted(pattern, 200);
    for (;;) {
        json_auto_t *writes = recording_writes(call->page, run->began_us);
        const json_t *write = find_write(writes, pattern);
        int status = json_get_int(write, "status", 0);
        if (status)
            return status < 400 ||
                   error_set(error, E_FLOW_MISMATCH, "%s was answered with %d; check the values",
                             quoted, status);
        if (json_object_get(write, "error") || !deadline_left_ms(write ? to_end : to_leave))
            return error_set(error, E_FLOW_MISMATCH, "%s %s; look at the page", quoted,
                             write ? "got no answer" : "was not sent");
        if (!deadline_sleep(call->deadline, GLANCE_MS, "the step's request", error))
            return false;
    }
}

static bool check_url(Call *call, const char *pattern, GError **error)
{
    for (Deadline patience = patience_of(call);;) {
        g_autofree char *url = page_url(call->page), *place = flow_place_of(url);
        if (g_pattern_match_simple(pattern, place))
            return true;
        json_auto_t *moved = wait_until(call->page, WAIT_URL_CHANGED, url, patience, NULL);
        g_autofree char *wanted = text_quoted(pattern, 200), *found = text_quoted(place, 200);
        if (!moved || !deadline_left_ms(patience))
            return deadline_check(call->deadline, "the page", error) &&
                   error_set(error, E_FLOW_MISMATCH,
                             "the page is %s, not %s; see whether a login has run out", found,
                             wanted);
    }
}

static bool check_text(Call *call, const char *text, GError **error)
{
    json_auto_t *shown = wait_until(call->page, WAIT_TEXT, text, patience_of(call), NULL);
    g_autofree char *quoted = text_quoted(text, 200);
    return shown ||
           (deadline_check(call->deadline, "the page", error) &&
            error_set(error, E_FLOW_MISMATCH, "the page does not show %s; look at it", quoted));
}

static bool check_effects(Call *call, const Run *run, GError **error)
{
    const json_t *checks = checks_of(run->step), *requests = json_object_get(checks, "requests");
    for (size_t i = 0; i < json_array_size(requests); i++)
        if (!check_request(call, run, json_string_value(json_array_get(requests, i)) ?: "", error))
            return false;
    return (!*json_get_text(checks, "url") ||
            check_url(call, json_get_text(checks, "url"), error)) &&
           (!*json_get_text(checks, "text") ||
            check_text(call, json_get_text(checks, "text"), error));
}

static bool after(Call *call, void *data, GError **error)
{
    Run *run = data;
    if (error_code(*error) == E_APPROVAL_PENDING)
        return false;
    run->held = !*error && settings_writes(call->settings) == WRITES_DENY &&
                could_send(run->step) && json_object_get(checks_of(run->step), "requests") &&
                writes_were_stopped(call);
    if (run->held)
        error_set(error, E_POLICY_DENIED, "writes is deny, so its request was held");
    bool done = !*error && check_effects(call, run, error);
    if (error_code(*error) == E_FLOW_MISMATCH && call->step->quiet)
        report_after_wait(call->page, call->text, call->deadline);
    /* What a page sends as it loads is not the row's. */
    json_auto_t *writes = json_member_is(run->step, "tool", "navigate")
                              ? NULL
                              : recording_writes(call->page, run->began_us);
    size_t i;
    json_t *write;
    json_array_foreach (writes, i, write) {
        if (json_member_is(write, "resourceType", "Ping"))
            continue;
        run->sent++;
        run->refused += json_get_int(write, "status", 0) / 100 == 4;
    }
    return done;
}

/* Whether the step's input is what the flow is for, though no write may be seen to follow it. */
static bool commits(const json_t *steps, size_t index)
{
    const json_t *step = json_array_get(steps, index);
    for (size_t i = 0; i < json_array_size(steps); i++)
        if (json_object_get(checks_of(json_array_get(steps, i)), "requests"))
            return json_object_get(checks_of(step), "requests");
    return could_send(step);
}

/* To start the row again would lose the request, so the user is waited for here. */
static bool run_step(Call *call, Run *run, const Step *step, StepResult *result, GError **error)
{
    run->waiting = false;
    for (Deadline patience = deadline_within(call->deadline, APPROVAL_MS);; g_clear_error(error)) {
        step_result_clear(result);
        if (step_run(call, step, result, error))
            return true;
        run->waiting |= result->acted == ACTED_YES;
        if (error_code(*error) != E_APPROVAL_PENDING || !deadline_left_ms(patience))
            return false;
        progress_tell("waiting for the user's approval");
    }
}

static Outcome outcome_of(const Run *run, bool committed, const GError *failure)
{
    if (run->held)
        return OUTCOME_HELD;
    if (run->sent)
        return run->sent == run->refused ? OUTCOME_REJECTED : OUTCOME_UNKNOWN;
    return committed && error_code(failure) != E_APPROVAL_DENIED ? OUTCOME_UNKNOWN : OUTCOME_FAILED;
}

Outcome replay_once(Call *call, Replay replay, GError **error)
{
    const json_t *steps = json_object_get(replay.flow, "steps");
    Run run = {replay};
    bool committed = false;
    g_autofree char *tab = NULL;
    for (size_t i = 0, count = json_array_size(steps); i < count; i++) {
        json_auto_t *filled = flow_fill_in(json_array_get(steps, i), replay.values);
        json_t *args = json_object_get(filled, "args");
        if (tab)
            json_object_set_new(args, "targetId", json_string(tab));
        bool last = replay.reports && i + 1 == count;
        Step step = {flow_step_tool(filled), args,           .quiet = !last,
                     .before = before,       .after = after, .data = &run};
        run.step = filled;
        run.began_us = g_get_monotonic_time();
        g_auto(StepResult) result = {0};
        bool done = run_step(call, &run, &step, &result, error);
        bool acted = result.acted == ACTED_YES || result.acted == ACTED_UNKNOWN ||
                     (done && result.acted == ACTED_UNSTATED);
        committed |= acted && commits(steps, i);
        if (json_get_string(result.value, "targetId")) {
            g_free(tab);
            tab = g_strdup(json_get_string(result.value, "targetId"));
        }
        if (last || !done)
            g_string_assign(call->text, result.text);
        if (done)
            continue;
        g_prefix_error(error, "step %zu of %zu: ", i + 1, count);
        return outcome_of(&run, committed, *error);
    }
    return OUTCOME_DONE;
}
