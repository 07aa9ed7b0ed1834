#include "dispatch/dispatch.h"

#include "base/clock.h"
#include "base/text.h"
#include "browser/browser_pool.h"
#include "dispatch/call.h"
#include "dispatch/observer.h"
#include "dispatch/registry.h"
#include "dispatch/reply.h"
#include "dispatch/step.h"
#include "store/secret_file.h"
#include "task/lane_tabs.h"
#include "task/lane_turn.h"
#include "task/task.h"

enum { RELEASE_TIMEOUT_MS = 10000 };

static bool check_read_only(const Call *call, GError **error)
{
    if (call->settings->read_only && call->tool->writes && call->tool->writes(call->args))
        return error_set(error, E_READ_ONLY,
                         "readOnly is set, and this call would change something; only look, or ask "
                         "the user to lift it");
    return true;
}

static bool check_evasion(const Call *call, GError **error)
{
    if (settings_ask_consent(call->settings) && call->tool->evades_consent &&
        call->tool->evades_consent(call->args))
        return error_set(error, E_POLICY_DENIED,
                         "this could get around the user's approvals, so it is refused where they "
                         "are asked; work through the page, or use a dedicated browser");
    return true;
}

static bool run_handler(Call *call, GError **error)
{
    if (!(call->tool->flags & TOOL_ANY_STATE) && !task_require_active(call->lane, error))
        return false;
    if (call->tool->flags & TOOL_NEEDS_TAB && !call_take_tab(call, TAB_CURRENT, error))
        return false;
    const Step *step = call->step;
    if (step && step->before && !step->before(call, step->data, error))
        return false;
    call->acted = ACTED_UNSTATED;
    bool done = observers_proceed(NULL, call, error);
    return step && step->after && call->page ? step->after(call, step->data, error) : done;
}

/* A wait that a dialog or a crash ended knows only the code; the page knows what happened. */
static void word_interruption(Call *call, GError **error)
{
    Cancel *interrupt = call->deadline.interrupt;
    g_autoptr(GError) better = NULL;
    if (interrupt && (int)error_code(*error) == atomic_load(&interrupt->code) &&
        !page_check_usable(call->page, &better)) {
        g_clear_error(error);
        *error = g_steal_pointer(&better);
    }
}

/* To a handler, a tab that was taken from us looks like one that its own input closed. */
static bool word_loss(Call *call, GError **error)
{
    g_autoptr(GError) reason = NULL;
    if (!page_is_gone(call->page) ||
        browser_explain_loss(lane_tabs_browser(call->lane), page_target_id(call->page), &reason))
        return false;
    call->acted = MIN(call->acted, ACTED_UNKNOWN);
    g_string_truncate(call->text, 0);
    g_clear_error(error);
    *error = g_steal_pointer(&reason);
    return true;
}

/* Runs while the tab is still leased and entered. */
static void finish_with_page(Call *call, GError **error)
{
    if (word_loss(call, error) || observers_withhold(call, error))
        return;
    if (*error)
        word_interruption(call, error);
    /* What the tab has sent, stopped or saved is for the job that waits to tell. */
    if (!call->beside)
        observers_report(call, error);
}

/* For a call, or for one step of a job, while the job has the lane's turn. */
static void run_observed(Call *call, GError **error)
{
    /* Afresh, so that the wait for its turn never leaves an action half its time. */
    call->deadline = deadline_in(tool_timeout_ms(call->tool, call->args), call->deadline.cancel);
    call->began_us = call->writes_since_us = clock_now_us();
    approvals_next_step(call->approvals);
    observers_begin(call);
    if (deadline_check(call->deadline, "its turn", error))
        run_handler(call, error);
    if (call->page)
        finish_with_page(call, error);
    call_report_tabs(call, 0);
    observers_end(call, *error);
    g_clear_pointer(&call->page, page_leave);
    lane_tabs_group(call->lane, call->settings);

    g_autoptr(GError) unsaved = NULL;
    if (!lane_commit(call->lane, &unsaved) && !*error) {
        g_string_truncate(call->text, 0); /* its refs might be given again */
        *error = g_steal_pointer(&unsaved);
    }
}

bool step_run(Call *job, const Step *step, StepResult *result, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_auto(Call) call;
    call_init(&call, step->tool, job->settings);
    call.args = tool_validate(step->tool, step->args, &failure);
    call.lane = job->lane;
    call.job = job->job;
    call.step = step;
    call.deadline = job->deadline;
    call.job_began_us = job->job_began_us;
    call.approvals = job->approvals;
    call.acted = ACTED_NO;
    job_let_others_look(job);
    if (call.args && check_read_only(&call, &failure) && check_evasion(&call, &failure) &&
        deadline_check(job->deadline, "the next step", &failure))
        run_observed(&call, &failure);
    replace_string(&job->diagnosis, g_steal_pointer(&call.diagnosis));
    *result = (StepResult){g_strdup(call.text->str), json_incref(call.value),
                           g_steal_pointer(&call.image), call.acted};
    return !failure || error_pass(error, g_steal_pointer(&failure));
}

static void run_in_turn(Call *call, GError **error)
{
    const Tool *tool = call->tool;
    bool has_steps = tool->flags & TOOL_JOB_OF_STEPS && tool->is_job(call->args);
    if (((has_steps || !(tool->flags & TOOL_ANY_STATE)) &&
         !task_check_not_closing(call->lane, error)) ||
        !job_take_turn(call, error))
        return;
    call->job_began_us = clock_now_us();
    call->approvals = approvals_new(call->lane);
    if (!has_steps) {
        run_observed(call, error);
    } else if (task_require_active(call->lane, error)) {
        call->deadline = deadline_in(tool->job_timeout_ms, call->deadline.cancel);
        tool->run(call, error);
    }
    lane_leave(call->lane);
}

static void add_warning(Call *call)
{
    g_autofree char *warning = lane_take_warning(call->lane);
    if (!warning)
        return;
    call_new_line(call);
    g_string_append_printf(call->text, "warning: %s\n", warning);
    json_object_set_new(call->value, "warning", json_text(warning));
}

static json_t *work(Call *call)
{
    g_autoptr(GError) error = NULL;
    run_in_turn(call, &error);
    if (error_code(error) == E_JOB_PENDING) {
        g_clear_error(&error);
        error_set(
            &error, E_CANCELLED,
            "this wait gave way to the call that is pending; repeat that call, which waits for it");
    }
    job_add_news(call);
    add_warning(call);
    return reply_of(call, error);
}

static bool prepare(Call *call, const char *lane, const json_t *args, const Caller *caller,
                    GError **error)
{
    /* Read for each call, so that a secret is scrubbed from the first reply after it was stored. */
    json_auto_t *secrets = secret_file_read(call->settings->state_dir, error);
    call->args = secrets ? tool_validate(call->tool, args, error) : NULL;
    if (!call->args || !check_read_only(call, error) || !check_evasion(call, error))
        return false;
    json_object_set(call->args, "targetId", json_object_get(call->args, "tabId"));
    call->lane = lane_open(lane, call->settings, error);
    if (!call->lane)
        return false;
    lane_set_owner(call->lane, caller->owner);
    lane_set_title(call->lane, caller->name);
    return true;
}

json_t *dispatch_call(const char *lane, const Settings *settings, const char *tool,
                      const json_t *args, Caller caller)
{
    g_autoptr(GError) error = NULL;
    g_auto(Call) call;
    call_init(&call, tool_find(tool, &error), settings);
    if (!call.tool || !prepare(&call, lane, args, &caller, &error))
        return reply_of(&call, error);
    if (!(call.tool->flags & TOOL_CONCURRENT))
        return job_run(&call, &caller, work);
    call.deadline = deadline_in(call.tool->timeout_ms, caller.cancel);
    call.tool->run(&call, &error);
    add_warning(&call);
    return reply_of(&call, error);
}

json_t *dispatch_failure(const GError *error)
{
    return reply_failure(error, (ActedNote){0}, "", NULL);
}

json_t *dispatch_refusal(const json_t *request, const GError *error)
{
    const Tool *tool = tool_find(json_get_text(request, "tool"), NULL);
    return reply_failure(error, (ActedNote){tool_acted_before_handler(tool)}, "", NULL);
}

void dispatch_release_lane(const char *name, const Settings *settings, Release release)
{
    jobs_stop_pending(name, NULL);
    g_autoptr(Lane) lane = lane_open(name, settings, NULL);
    Deadline deadline = deadline_in(RELEASE_TIMEOUT_MS, NULL);
    if (!lane || !lane_enter(lane, TURN_TO_CHANGE, deadline, NULL))
        return;
    if (release == RELEASE_CLOSE_TABS)
        json_decref(task_close(lane, CLEANUP_CLOSE_OWNED, settings, deadline, NULL));
    lane_tabs_group(lane, settings);
    lane_retire(lane);
    lane_commit(lane, NULL);
    lane_leave(lane);
}

void dispatch_release_orphans(const Settings *settings)
{
    for (char *name; (name = lanes_take_orphan(settings)); g_free(name))
        dispatch_release_lane(name, settings, RELEASE_CLOSE_TABS);
}

bool dispatch_holds_tabs(void)
{
    return lanes_hold_tabs();
}

void dispatch_shutdown(void)
{
    jobs_shutdown();
    lanes_shutdown();
    questions_shutdown();
    browser_pool_clear();
}
