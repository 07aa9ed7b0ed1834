#include "flow/replay.h"

#include <stdio.h>

#include "base/clock.h"
#include "base/text.h"
#include "consent/write_approval.h"
#include "dispatch/call.h"
#include "dispatch/job.h"
#include "dispatch/step.h"
#include "flow/flow_file.h"
#include "flow/flow_make.h"
#include "flow/recording.h"
#include "page/input/action_kinds.h"
#include "page/input/landmark.h"
#include "page/locate/selector.h"
#include "page/network/network.h"
#include "page/report/report.h"
#include "page/report/wait.h"
#include "page/view/search.h"
#include "policy/url.h"

enum { ANSWER_MS = 30000, GLANCE_MS = 25 };

typedef struct {
    Replay replay;
    json_t *step; /* the one in hand, filled in */
    gint64 began_us;
    bool announced, held;
    Rebuff rebuff;
    bool kept_back;    /* the page's own check stopped the step's request */
    int rebuffed;      /* writes that were turned away for a reason other than their values */
    int sent, refused; /* writes that left in this run, and those of them answered with 4xx */
} Run;

static const json_t *checks_of(const json_t *step)
{
    return json_object_get(step, "checks");
}

/* Entering a value sent nothing when it was recorded. A press might, once the page has changed. */
static bool could_send(const json_t *step)
{
    if (json_member_is(step, "tool", "navigate") || json_member_is(step, "tool", "wait"))
        return false;
    return json_object_get(checks_of(step), "requests") ||
           !action_kind_has(json_object_get(step, "args"), ACTION_ONLY_ENTERS);
}

static Deadline patience_of(const Call *call)
{
    return deadline_within(call->deadline, 2 * (gint64)call->settings->action_timeout_ms);
}

static bool before(Call *call, void *data, GError **error)
{
    Run *run = data;
    const json_t *landmark = json_object_get(run->step, "target");
    if (landmark) {
        if (!call->page && !call_take_tab(call, TAB_CURRENT, error))
            return false;
        g_autoptr(Target) target =
            page_check_usable(call->page, error)
                ? landmark_find(call->page, landmark, patience_of(call), call->deadline, error)
                : NULL;
        if (!target)
            return false;
        json_object_set_new(call->args, "ref", json_format("e%u", target->binding.ref));
    }
    if (run->announced || !run->replay.before_sending || !could_send(run->step))
        return true;
    return run->announced = run->replay.before_sending(run->replay.data, error);
}

static const json_t *find_write(const json_t *writes, const char *pattern)
{
    for (size_t i = json_array_size(writes); i-- > 0;) {
        const json_t *write = json_array_get(writes, i);
        g_autofree char *place = url_place(json_get_text(write, "url"));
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
        page_attend(call->page);
        json_auto_t *writes = recording_writes(call->page, run->began_us);
        const json_t *write = find_write(writes, pattern);
        int status = json_get_int(write, "status", 0);
        if (status)
            return status < 400 ||
                   error_set(error, E_FLOW_MISMATCH, "%s was answered with %d; %s", quoted, status,
                             status == 401 || status == 403   ? "see whether the login has run out"
                             : status == 408 || status == 429 ? "the server is busy, so try later"
                                                              : "check the values");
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
        g_autofree char *url = page_url(call->page), *place = url_place(url);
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
    g_autoptr(GError) cause = NULL;
    json_auto_t *shown = wait_until(call->page, WAIT_TEXT, text, patience_of(call), &cause);
    if (!shown && error_code(cause) != E_TIMEOUT)
        return error_pass(error, g_steal_pointer(&cause));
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

static bool page_has(Call *call, const char *selector)
{
    json_auto_t *stages = selector_parse(selector, NULL);
    json_auto_t *found = search_find(call->page, (Query){.selector = stages, .limit = 1},
                                     deadline_within(call->deadline, 3000), NULL);
    return json_get_int(found, "total", 0) > 0;
}

static const char *header_of(const json_t *write, const char *wanted)
{
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(write, "headers"), name, value)
        if (g_ascii_strcasecmp(name, wanted) == 0)
            return json_string_value(value) ?: "";
    return "";
}

/* A date such as "Sun, 06 Nov 1994 08:49:37 GMT", or NULL. */
static GDateTime *read_http_date(const char *text)
{
    static const char months[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    char name[4];
    int day, year, hour, minute, second;
    /* NOLINTNEXTLINE(cert-err34-c): the widths keep each number from overflowing. */
    bool read = sscanf(text, "%*[^,], %2d %3s %4d %2d:%2d:%2d", &day, name, &year, &hour, &minute,
                       &second) == 6;
    const char *month = read ? strstr(months, name) : NULL;
    return month
               ? g_date_time_new_utc(year, (int)(month - months) / 3 + 1, day, hour, minute, second)
               : NULL;
}

/* Retry-After is seconds or a date. */
static int asked_wait_ms(const json_t *write)
{
    const char *after = header_of(write, "retry-after");
    g_autoptr(GDateTime) date = read_http_date(after);
    gint64 seconds = date ? g_date_time_to_unix(date) - g_get_real_time() / G_USEC_PER_SEC + 1
                          : g_ascii_strtoll(after, NULL, 10);
    return (int)CLAMP(seconds, 0, 86400) * 1000;
}

/* Only where the write itself led there: a login may also run out just after one that got through.
 */
static bool led_to_login(Call *call, const json_t *write)
{
    g_autofree char *url = page_url(call->page), *here = url_place(url);
    g_autofree char *sent_to = g_uri_resolve_relative(
        json_get_text(write, "url"), header_of(write, "location"), G_URI_FLAGS_ENCODED, NULL);
    g_autofree char *there = sent_to ? url_place(sent_to) : NULL;
    return json_get_int(write, "status", 0) / 100 == 3 && g_strcmp0(here, there) == 0 &&
           page_has(call, "input[type=password]");
}

static void count_write(Call *call, Run *run, const json_t *write, bool done)
{
    int status = json_get_int(write, "status", 0);
    Rebuff rebuff = {status == 408 || status == 429                          ? REBUFF_BUSY
                     : status == 403                                         ? REBUFF_FORBIDDEN
                     : status == 401 || (!done && led_to_login(call, write)) ? REBUFF_LOGIN
                                                                             : REBUFF_NONE,
                     asked_wait_ms(write)};
    run->sent++;
    run->refused += status / 100 == 4;
    run->rebuffed += rebuff.kind != REBUFF_NONE;
    if (rebuff.kind != REBUFF_NONE)
        run->rebuff = rebuff;
}

static bool after(Call *call, void *data, GError **error)
{
    Run *run = data;
    run->held = !*error && settings_writes(call->settings) == WRITES_DENY &&
                could_send(run->step) && json_object_get(checks_of(run->step), "requests") &&
                write_approval_were_stopped(call);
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
        count_write(call, run, write, done);
    }
    /* A row's requests are told by its outcome, and are no news for the next call. */
    if (done && run->replay.before_sending)
        network_mark_told(call->page);
    run->kept_back =
        !run->sent && error_code(*error) == E_FLOW_MISMATCH &&
        json_object_get(checks_of(run->step), "requests") &&
        page_has(call, ":user-invalid,[aria-invalid=true],[role=alert]:not(:empty),.error");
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

static Outcome outcome_of(const Run *run, bool committed, const GError *failure)
{
    if (run->held)
        return OUTCOME_HELD;
    if (run->kept_back || (run->sent && run->sent == run->rebuffed))
        return OUTCOME_FAILED;
    if (run->sent)
        return run->sent == run->refused ? OUTCOME_REJECTED : OUTCOME_UNKNOWN;
    return committed && error_code(failure) != E_APPROVAL_DENIED ? OUTCOME_UNKNOWN : OUTCOME_FAILED;
}

Outcome replay_once(Call *call, Replay replay, Rebuff *rebuff, GError **error)
{
    *rebuff = (Rebuff){0};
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
        Step step = {flow_step_tool(filled), args,           .quiet = !last, .replays = true,
                     .before = before,       .after = after, .data = &run};
        g_auto(GStrv) requests =
            json_to_strv(json_object_get(checks_of(filled), "requests")) ?: g_new0(char *, 1);
        step.approved = replay.approved ? requests : NULL;
        if (replay.reports)
            job_tell_progress(call, "step %zu of %zu", i + 1, count);
        run.step = filled;
        run.began_us = clock_now_us();
        g_auto(StepResult) result = {0};
        bool done = step_run(call, &step, &result, error);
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
        Outcome outcome = outcome_of(&run, committed, *error);
        *rebuff = outcome == OUTCOME_FAILED ? run.rebuff : (Rebuff){0};
        return outcome;
    }
    return OUTCOME_DONE;
}
