/* job.h: the runner. Each call that takes a turn is a job: straight-line code on a thread of its
 * own, which is run once, however long it has to wait. A batch, a script, a flow and a harvest
 * are long ones.
 *
 * Its caller only waits for it. One who can wait no longer is told that the job is pending, and how
 * far it has come, and the job goes on. Repeating the call waits for that same job, or gets its
 * reply. Meanwhile a call that only looks may run, and any other stops the job.
 * Safe on any thread. */
#pragma once
#include "dispatch/tool.h"
#include "task/client_question.h"
#include "task/lane_title.h"
#include "task/question.h"

/* Who makes a call. Any member may be zero. */
typedef struct {
    Cancel *cancel;
    const Asker *asker;
    TitleClues name;
    Pid owner;           /* see lane_set_owner */
    const void *client;  /* one that stays between its calls, so that a job ends when it leaves */
    bool waits_for_user; /* as long as a card lasts, whatever approvalWaitMs says */
    gint64 since_us;     /* when it asked, if that was before now */

    /* Hears how far the job is, at most once a second, on the caller's thread. */
    void (*progress)(const char *words, void *data);
    void *data;
} Caller;

/* Runs on the job's thread, and returns the reply, as dispatch.h has it. */
typedef json_t *(*JobWork)(Call *call);

/* The arguments of `call` have been checked, and its lane, which may be taken, is open. */
json_t *job_run(Call *call, const Caller *caller, JobWork work);

/* For a job's own thread. `call` may be one of its steps. */

/* Stops the lane's pending jobs that `call` cannot run beside, and waits for its turn. */
bool job_take_turn(Call *call, GError **error);

/* Appends what the caller has yet to hear of the lane's other jobs to call->text. */
void job_add_news(Call *call);

/* Waits for the user, while calls that only look have the turn. The job's deadlines stand still
 * meanwhile. `acted` is what the step has done so far. ANSWER_NONE when the job is cancelled. */
Answer job_await_answer(Call *call, Question *question, Acted acted, GError **error);

/* Says how far the job is. It is not redacted, so it may hold counts only. */
void job_tell_progress(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The step of that index, in the list that the arguments give, is next; see Tool's `picks_up`. */
void job_note_step(Call *call, size_t index);

/* Between two steps, or in a wait. While the job is pending, a look that waits for the turn has it
 * first. */
void job_let_others_look(Call *call);

/* For whoever ends jobs. */

/* A caller's Cancel has been raised; its job hears that now, and not within 50 ms. */
void jobs_notice_cancels(void);

/* Stops the pending jobs of that lane, of that client, or all for two NULLs, and forgets their
 * replies. It does not wait. */
void jobs_stop_pending(const char *lane, const void *client);

/* How many are running although no caller waits for them. */
guint jobs_count_pending(void);

/* Stops them all, and waits until their threads have ended. No caller may be waiting. */
void jobs_shutdown(void);
