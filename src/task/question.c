#include "task/question.h"

#include "os/thread.h"
#include "store/audit.h"
#include "task/client_question.h"

/* How long a card shows, beyond what the first call waits. */
enum { SHOWN_MS = 5 * 60 * 1000 };

struct Question {
    Audience audience; /* its thread's alone */
    Card *card;
    bool in_side_panel;
    Cancel withdrawn;

    /* Guarded by questions.lock. */
    Answer answer;
    int holders;
};

static struct {
    pthread_once_t once;
    Lock lock; /* guards all below */
    pthread_cond_t changed;
    GHashTable *open; /* id -> Question */
    int threads;
} questions = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_INNERMOST)};

static QuestionObserver observe;

static void init(void)
{
    thread_cond_init(&questions.changed);
    questions.open = g_hash_table_new(g_str_hash, g_str_equal);
}

static Lock *questions_lock(void)
{
    pthread_once(&questions.once, init);
    return &questions.lock;
}

void questions_observe(QuestionObserver observer)
{
    observe = observer;
}

const Card *question_card(const Question *question)
{
    return question->card;
}

bool question_is_in_side_panel(const Question *question)
{
    return question->in_side_panel;
}

void question_unref(Question *question)
{
    LOCK_SCOPE(&questions.lock);
    if (--question->holders)
        return;
    card_free(question->card);
    g_free(question);
}

static void record(const Question *question, Answer answer)
{
    audit_add_about_card(
        question->audience.settings->state_dir, question->card,
        json_pack("{s:s,s:s}", "event", "decision", "outcome", answer_name(answer)));
    if (observe)
        observe(question->card, answer);
}

static Answer ask_extension(Question *question, Deadline deadline, GError **error)
{
    CdpSession extension = browser_session(question->audience.browser);
    json_auto_t *reply =
        cdp_call(extension, "Client.ask", card_to_json(question->card), deadline, error);
    if (reply)
        return card_read_answer(question->card, json_get_text(reply, "answer"));
    cdp_send(extension, "Client.withdraw", json_pack("{s:s}", "id", question->card->id));
    return ANSWER_NONE;
}

static Answer ask(Question *question)
{
    g_autoptr(GError) error = NULL;
    Deadline deadline = deadline_in(
        (gint64)SHOWN_MS + question->audience.settings->approval_wait_ms, &question->withdrawn);
    Answer answer = question->in_side_panel ? ask_extension(question, deadline, &error)
                                            : client_question_ask(question->card, deadline, &error);
    return answer                             ? answer
           : error_code(error) == E_TIMEOUT   ? ANSWER_EXPIRED
           : error_code(error) == E_CANCELLED ? ANSWER_WITHDRAWN
                                              : ANSWER_LOST;
}

static void *run(void *data)
{
    Question *question = data;
    Audience *audience = &question->audience;
    record(question, ANSWER_NONE);
    Answer answer = ask(question);
    record(question, answer);
    if (audience->answered)
        audience->answered(audience, question->card, answer);

    lock_take(&questions.lock);
    g_hash_table_remove(questions.open, question->card->id);
    question->answer = answer;
    pthread_cond_broadcast(&questions.changed);
    lock_release(&questions.lock);

    g_clear_pointer(&audience->browser, browser_unref);
    settings_unref((Settings *)audience->settings);
    question_unref(question);
    LOCK_SCOPE(&questions.lock);
    questions.threads--;
    pthread_cond_broadcast(&questions.changed);
    return NULL;
}

Question *question_open(Audience audience, const Card *card)
{
    Question *question = g_new(Question, 1);
    *question =
        (Question){{settings_ref(audience.settings),
                    audience.browser ? browser_ref(audience.browser) : NULL, audience.answered},
                   card_copy(card),
                   audience.browser && browser_is_users(audience.browser),
                   .holders = 2};
    LOCK_SCOPE(questions_lock());
    g_hash_table_insert(questions.open, (char *)question->card->id, question);
    questions.threads++;
    /* As when memory runs out: with no thread, a held write would have no card and no end. */
    if (!thread_start_detached(run, question))
        g_error("cannot start a thread");
    return question;
}

Question *question_find(const char *id)
{
    LOCK_SCOPE(questions_lock());
    Question *question = g_hash_table_lookup(questions.open, id);
    if (question)
        question->holders++;
    return question;
}

Answer question_await(Question *question, Deadline deadline, GError **error)
{
    LOCK_SCOPE(&questions.lock);
    while (!question->answer &&
           deadline_wait(deadline, &questions.changed, &questions.lock, "the user", error))
        continue;
    return question->answer;
}

static void raise_withdrawn(G_GNUC_UNUSED void *id, void *question, G_GNUC_UNUSED void *data)
{
    if (question)
        cancel_raise(&((Question *)question)->withdrawn, E_CANCELLED);
}

void question_withdraw(const char *id)
{
    LOCK_SCOPE(questions_lock());
    raise_withdrawn(NULL, g_hash_table_lookup(questions.open, id), NULL);
}

void questions_shutdown(void)
{
    LOCK_SCOPE(questions_lock());
    while (questions.threads) {
        g_hash_table_foreach(questions.open, raise_withdrawn, NULL);
        pthread_cond_wait(&questions.changed, &questions.lock.mutex);
    }
}
