#include "dispatch/job.h"

#include "base/clock.h"
#include "base/text.h"
#include "dispatch/call.h"
#include "dispatch/registry.h"
#include "dispatch/reply.h"
#include "os/self.h"
#include "os/thread.h"
#include "task/lane_turn.h"

enum {
    SHORTEST_WAIT_MS = 500, /* for a card to be shown, or for its answer to be heard */
    SLICE_MS = 50,
    PROGRESS_US = G_USEC_PER_SEC,
    FRESH_US = 60 * G_USEC_PER_SEC,
    NEWS_BYTES = 2000,
};

/* The card that a job waits for. */
typedef struct {
    gint64 since_us; /* 0 when there is none */
    bool in_side_panel;
    Acted acted;
} Waiting;

struct Job {
    /* These never change. */
    const Tool *tool;
    json_t *args;
    char *lane;
    bool only_looks;
    int timeout_ms;
    Cancel cancel;

    /* Its thread's alone. */
    Call call;
    JobWork work;
    GString *news; /* of the jobs that it has stopped */

    /* Guarded by jobs.lock. */
    GList *callers; /* of Caller */
    const void *client;
    bool was_pending; /* a caller has been told so, and may come again */
    bool unwanted;    /* nobody is to get its reply */
    bool was_told;    /* its reply has been given as news */
    bool beside;      /* it has a turn that another job has lent */
    char *progress;
    char *text; /* its reply, as far as the steps that have ended */
    size_t step, told_step;
    Waiting waiting;
    char *decision; /* an answer that came while no caller was there, in words */
    json_t *reply;
    gint64 ended_us;
};

static struct {
    pthread_once_t once;
    Lock lock; /* guards all below */
    pthread_cond_t changed;
    GList *all; /* oldest first */
    int threads;
} jobs = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_JOBS)};

static void init(void)
{
    thread_cond_init(&jobs.changed);
}

static Lock *jobs_lock(void)
{
    pthread_once(&jobs.once, init);
    return &jobs.lock;
}

/* The job may be freed in the loop's body. */
#define EACH_JOB(job)                                                                              \
    for (GList *link = jobs.all, *next; link && (next = link->next, (job) = link->data);           \
         link = next)

/* Each static function from here to job_run needs jobs.lock. */

static bool is_pending(const Job *job)
{
    return job->was_pending && !job->callers && !job->unwanted;
}

static void free_if_done(Job *job)
{
    if (!job->reply || job->callers || !job->unwanted)
        return;
    jobs.all = g_list_remove(jobs.all, job);
    json_decref(job->args);
    json_decref(job->reply);
    g_free(job->lane);
    g_free(job->progress);
    g_free(job->text);
    g_free(job->decision);
    g_free(job);
}

static void discard(Job *job)
{
    cancel_raise(&job->cancel, E_CANCELLED);
    job->unwanted = true;
    free_if_done(job);
}

static void pass_on_cancels(Job *job)
{
    for (GList *link = job->callers; link; link = link->next) {
        const Caller *caller = link->data;
        if (caller->cancel && atomic_load(&caller->cancel->code))
            cancel_raise(&job->cancel, E_CANCELLED);
    }
}

static PickUp compare(const Job *job, const Call *call)
{
    if (!job->was_pending || job->unwanted || job->tool != call->tool ||
        !g_str_equal(job->lane, lane_name(call->lane)))
        return PICK_UP_NOTHING;
    if (json_equal(job->args, call->args))
        return PICK_UP_WHOLE;
    return job->tool->picks_up ? job->tool->picks_up(job->args, job->told_step, call->args)
                               : PICK_UP_NOTHING;
}

/* When the caller is to be told that the job is pending; G_MAXINT64 for never. */
static gint64 patience_ends_us(const Job *job, const Call *call, const Caller *caller,
                               gint64 since_us)
{
    const Settings *settings = call->settings;
    gint64 end_us = settings->pending_after_ms
                        ? (caller->since_us ?: since_us) + (gint64)settings->pending_after_ms * 1000
                        : G_MAXINT64;
    if (caller->waits_for_user)
        return end_us;
    if (job->waiting.since_us)
        end_us = MIN(end_us, MAX(job->waiting.since_us, since_us) +
                                 (gint64)MAX(settings->approval_wait_ms, SHORTEST_WAIT_MS) * 1000);
    /* A client gives up soon after the tool's limit, which to the job stands still for a person. */
    if (job->waiting.since_us || atomic_load(&job->cancel.paused_us))
        end_us = MIN(end_us, since_us + (gint64)job->timeout_ms * 1000);
    return end_us;
}

static json_t *pending_reply(const Job *job, const Settings *settings)
{
    g_autofree char *rest = job->tool->picks_up && job->step
                                ? g_strdup_printf(" (or send it from step %zu on)", job->step + 1)
                                : NULL;
    g_autofree char *advice = g_strdup_printf(
        "repeat this very call%s, which picks it up and does nothing twice", rest ?: "");
    const Waiting *waiting = &job->waiting;
    g_autoptr(GError) error = NULL;
    if (waiting->since_us)
        error_set(&error, E_APPROVAL_PENDING,
                  "%sthe user has not answered yet; tell them that a request waits%s, then %s",
                  waiting->acted == ACTED_YES
                      ? "the step happened, but the request that it caused has not been sent: "
                      : "",
                  waiting->in_side_panel ? " in the bh side panel" : "", advice);
    else
        error_set(&error, E_JOB_PENDING,
                  "the call is pending, and goes on; %s. Any other call but a look stops it",
                  advice);
    if (job->progress)
        g_prefix_error(&error, "%s: ", job->progress);
    /* A job's progress says what has acted. */
    Acted acted = waiting->since_us && !job->progress ? waiting->acted : ACTED_UNSTATED;
    return reply_failure(error, (ActedNote){acted}, job->text ?: "", settings);
}

/* Returns the job's reply, or that it is pending. It lets go of the lock to tell of progress. */
static json_t *await_reply(Job *job, const Call *call, const Caller *caller)
{
    gint64 since_us = clock_now_us(), told_us = since_us;
    g_autofree char *told = NULL;
    while (!job->reply) {
        pass_on_cancels(job);
        gint64 now_us = clock_now_us();
        if (!atomic_load(&job->cancel.code) &&
            now_us >= patience_ends_us(job, call, caller, since_us)) {
            job->was_pending = true;
            job->told_step = job->step;
            return pending_reply(job, call->settings);
        }
        if (caller->progress && now_us - told_us >= PROGRESS_US &&
            g_strcmp0(told, job->progress) != 0) {
            replace_string(&told, g_strdup(job->progress));
            told_us = now_us;
            lock_release(&jobs.lock);
            caller->progress(told, caller->data);
            lock_take(&jobs.lock);
        } else {
            thread_cond_wait(&jobs.changed, &jobs.lock.mutex, (gint64)SLICE_MS * 1000);
        }
    }
    job->unwanted = true;
    bool is_last = !job->callers->next;
    json_t *reply = is_last ? job->reply : json_deep_copy(job->reply);
    if (is_last)
        job->reply = json_null();
    return reply;
}

static void add_line(json_t *reply, const char *line)
{
    json_object_set_new(reply, "text", json_format("%s\n%s", json_get_text(reply, "text"), line));
}

static json_t *attend(Job *job, const Call *call, const Caller *caller, PickUp pick_up)
{
    bool is_stale = job->reply && clock_now_us() - job->ended_us > FRESH_US;
    job->callers = g_list_prepend(job->callers, (void *)caller);
    job->client = caller->client;
    g_clear_pointer(&job->decision, g_free);
    if (job->was_pending)
        client_questions_defer(job->lane, false);
    json_t *reply = await_reply(job, call, caller);
    job->callers = g_list_remove(job->callers, caller);
    if (is_pending(job))
        client_questions_defer(job->lane, true);
    pthread_cond_broadcast(&jobs.changed);
    free_if_done(job);

    if (is_stale)
        add_line(reply, "this is the reply of the call that was pending, which ended a while ago");
    if (pick_up == PICK_UP_FIRST_STEP)
        add_line(reply, "this is the reply of the batch that was pending, with its own steps; any "
                        "others of this call were not run");
    return reply;
}

static void *run(void *data)
{
    Job *job = data;
    json_t *reply = job->work(&job->call);
    call_clear(&job->call);
    g_string_free(job->news, TRUE);

    lock_take(&jobs.lock);
    bool is_alone = !job->callers;
    if (is_alone)
        client_questions_defer(job->lane, false);
    job->reply = reply;
    job->ended_us = clock_now_us();
    free_if_done(job);
    pthread_cond_broadcast(&jobs.changed);
    lock_release(&jobs.lock);

    if (is_alone)
        self_trim_memory();
    LOCK_SCOPE(&jobs.lock);
    jobs.threads--;
    pthread_cond_broadcast(&jobs.changed);
    return NULL;
}

/* Takes the lane of `call`. */
static Job *start(Call *call, const Caller *caller, JobWork work)
{
    Job *job = g_new(Job, 1);
    /* Jansson's counts do not order one thread's use before another's free, so nothing is shared.
     */
    *job = (Job){call->tool,
                 json_deep_copy(call->args),
                 g_strdup(lane_name(call->lane)),
                 call_only_looks(call),
                 tool_timeout_ms(call->tool, call->args),
                 .work = work,
                 .news = g_string_new(NULL)};
    call_init(&job->call, call->tool, call->settings);
    job->call.args = json_deep_copy(call->args);
    job->call.lane = g_steal_pointer(&call->lane);
    job->call.job = job;
    job->call.can_ask = caller->asker != NULL;
    job->call.deadline = deadline_in(call->tool->timeout_ms, &job->cancel);
    jobs.all = g_list_append(jobs.all, job);
    jobs.threads++;
    /* As when memory runs out. */
    if (!thread_start_detached(run, job))
        g_error("cannot start a thread");
    return job;
}

json_t *job_run(Call *call, const Caller *caller, JobWork work)
{
    LOCK_SCOPE(jobs_lock());
    if (caller->asker)
        client_questions_direct(lane_name(call->lane), caller->asker);
    Job *job;
    EACH_JOB (job) {
        PickUp pick_up = compare(job, call);
        if (pick_up)
            return attend(job, call, caller, pick_up);
    }
    return attend(start(call, caller, work), call, caller, PICK_UP_WHOLE);
}

static bool is_other_of_lane(const Job *other, const Job *job)
{
    return other != job && g_str_equal(other->lane, job->lane);
}

/* What the job did must not go unsaid, or the caller would have it done again. */
static void take_reply_as_news(Job *job, Job *ended)
{
    if (ended->was_told)
        return;
    ended->was_told = true;
    const char *text = json_get_text(ended->reply, "text");
    const char *end = strlen(text) > NEWS_BYTES ? g_strrstr_len(text, NEWS_BYTES, "\n") : NULL;
    bool was_stopped =
        json_member_is(json_object_get(ended->reply, "error"), "code", "E_CANCELLED");
    if (ended->decision)
        g_string_append_printf(job->news, "\n%s", ended->decision);
    g_string_append_printf(job->news, "\nthe call that was pending %s, with this reply:\n",
                           was_stopped ? "was stopped, as you went on to this one"
                                       : "ended before this one");
    g_string_append_len(job->news, text, end ? end - text : (gssize)strlen(text));
}

/* Whether the job has to wait for another. Needs jobs.lock. */
static bool make_way(Job *job)
{
    bool waits = false;
    Job *other;
    EACH_JOB (other) {
        if (other == job)
            break;
        if (!is_other_of_lane(other, job) || other->unwanted)
            continue;
        if (is_pending(other) && other->only_looks) {
            discard(other);
        } else if (job->only_looks) {
            continue;
        } else if (is_pending(other) && other->reply) {
            take_reply_as_news(job, other);
            discard(other);
        } else {
            if (is_pending(other))
                cancel_raise(&other->cancel, E_CANCELLED);
            waits |= !other->reply;
        }
    }
    return waits;
}

bool job_take_turn(Call *call, GError **error)
{
    Job *job = call->job;
    bool is_clear = true;
    lock_take(&jobs.lock);
    while (is_clear && make_way(job))
        is_clear = deadline_wait(call->deadline, &jobs.changed, &jobs.lock,
                                 "the lane's earlier calls", error);
    lock_release(&jobs.lock);
    if (!is_clear || !lane_enter(call->lane, job->only_looks ? TURN_TO_LOOK : TURN_TO_CHANGE,
                                 call->deadline, error))
        return false;
    call->beside = lane_turn_is_borrowed(call->lane);
    LOCK_SCOPE(&jobs.lock);
    job->beside = call->beside;
    return true;
}

void job_add_news(Call *call)
{
    Job *job = call->job;
    LOCK_SCOPE(&jobs.lock);
    Job *other;
    EACH_JOB (other) {
        if (!is_other_of_lane(other, job) || !is_pending(other) || other->only_looks)
            continue;
        if (other->reply) {
            take_reply_as_news(job, other);
            continue;
        }
        if (other->decision)
            g_string_append_printf(job->news, "\n%s", other->decision);
        g_clear_pointer(&other->decision, g_free);
        g_string_append_printf(job->news, "\nthe pending %s call %s; repeat it for its reply",
                               other->tool->name,
                               other->waiting.since_us ? "waits for the user" : "goes on");
    }
    if (!job->news->len)
        return;
    call_new_line(call);
    g_string_append(call->text, job->news->str + 1);
}

/* A wait could keep the turn for minutes, and may well be waiting for what the job is to do. */
static void end_waits_beside(const Job *job)
{
    LOCK_SCOPE(&jobs.lock);
    Job *other;
    EACH_JOB (other)
        if (is_other_of_lane(other, job) && other->beside && other->tool->flags & TOOL_ONLY_WAITS)
            cancel_raise(&other->cancel, E_JOB_PENDING);
}

static void take_turn_back(Call *call, LaneTurn *turn, gint64 lent_us)
{
    while (!lane_reclaim_turn(call->lane, turn, deadline_in(SLICE_MS, NULL)))
        end_waits_beside(call->job);
    cancel_note_pause(&call->job->cancel, clock_now_us() - lent_us);
}

static void set_waiting(Job *job, Waiting waiting, const Card *card, Answer answer)
{
    LOCK_SCOPE(&jobs.lock);
    job->waiting = waiting;
    if (!answer || job->callers)
        return;
    replace_string(&job->decision,
                   g_strdup_printf("%s: %s",
                                   answer_allows(answer)   ? "the user has allowed"
                                   : answer == ANSWER_DENY ? "the user has denied"
                                                           : "no longer asked, and not allowed",
                                   card->what));
}

Answer job_await_answer(Call *call, Question *question, Acted acted, GError **error)
{
    Job *job = call->job;
    const Card *card = question_card(question);
    gint64 began_us = clock_now_us();
    LaneTurn *turn = lane_lend_turn(call->lane);
    set_waiting(job, (Waiting){began_us, question_is_in_side_panel(question), acted}, card,
                ANSWER_NONE);
    /* The card has a limit of its own. */
    Answer answer = question_await(question, deadline_in(G_MAXINT, &job->cancel), error);
    set_waiting(job, (Waiting){0}, card, answer);
    take_turn_back(call, turn, began_us);
    return answer;
}

void job_tell_progress(Call *call, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *words = g_strdup_vprintf(format, args);
    va_end(args);
    LOCK_SCOPE(&jobs.lock);
    replace_string(&call->job->progress, words);
}

void job_note_step(Call *call, size_t index)
{
    Job *job = call->job;
    LOCK_SCOPE(&jobs.lock);
    job->step = index;
    replace_string(&job->text, g_strdup(job->call.text->str));
}

void job_let_others_look(Call *call)
{
    Job *job = call->job;
    bool is_wanted = false;
    lock_take(&jobs.lock);
    Job *other;
    EACH_JOB (other)
        is_wanted |= is_other_of_lane(other, job) && other->only_looks && !other->reply;
    is_wanted &= job->was_pending && !job->beside;
    lock_release(&jobs.lock);
    gint64 now_us = clock_now_us();
    if (is_wanted)
        take_turn_back(call, lane_lend_turn(call->lane), now_us);
}

void jobs_notice_cancels(void)
{
    LOCK_SCOPE(jobs_lock());
    Job *job;
    EACH_JOB (job)
        pass_on_cancels(job);
}

void jobs_stop_pending(const char *lane, const void *client)
{
    LOCK_SCOPE(jobs_lock());
    Job *job;
    EACH_JOB (job)
        if (is_pending(job) && (!lane || g_str_equal(job->lane, lane)) &&
            (!client || job->client == client))
            discard(job);
}

guint jobs_count_pending(void)
{
    guint count = 0;
    LOCK_SCOPE(jobs_lock());
    Job *job;
    EACH_JOB (job)
        count += is_pending(job) && !job->reply;
    return count;
}

void jobs_shutdown(void)
{
    jobs_stop_pending(NULL, NULL);
    LOCK_SCOPE(&jobs.lock);
    while (jobs.threads)
        pthread_cond_wait(&jobs.changed, &jobs.lock.mutex);
}
