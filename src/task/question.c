#include "task/question.h"

#include "base/text.h"
#include "os/thread.h"
#include "store/audit.h"
#include "task/client_question.h"

/* How long a card shows, beyond what the first call waits. */
enum { SHOWN_MS = 5 * 60 * 1000 };

typedef struct {
    char *lane;
    Settings *settings;
    Browser *browser;
    void (*answered)(Browser *browser, const json_t *card, const char *answer);
    json_t *card;
    Cancel withdrawn;
} Question;

static struct {
    pthread_once_t once;
    Lock lock; /* guards all below */
    pthread_cond_t changed;
    GHashTable *open; /* id -> Question, which its thread owns */
    json_t *answers;  /* {id: answer} */
    int threads;
} questions = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_INNERMOST)};

static QuestionObserver observe;

static void init(void)
{
    thread_cond_init(&questions.changed);
    questions.open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    questions.answers = json_object();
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

bool question_allows(const char *answer)
{
    return text_has_word("once task always look lookAlways", answer);
}

/* The card's `detail` is left out: a script or a URL may hold a secret. */
static void record(const Question *question, const char *decision)
{
    const json_t *card = question->card;
    g_autoptr(GError) error = NULL;
    if (!audit_add(question->settings->state_dir, question->lane,
                   json_pack("{s:s,s:s,s:s,s:s*,s:s,s:s}", "event", "decision", "site",
                             json_get_text(card, "site"), "kind", json_get_text(card, "kind"),
                             "who", json_get_string(card, "who"), "what",
                             json_get_text(card, "what"), "outcome", decision),
                   &error))
        g_printerr("a record of the audit log was lost: %s\n", error->message);
    if (observe)
        observe(question->lane, card, decision);
}

static char *ask_extension(Question *question, Deadline deadline, GError **error)
{
    CdpSession extension = browser_session(question->browser);
    json_auto_t *reply =
        cdp_call(extension, "Client.ask", json_incref(question->card), deadline, error);
    if (!reply)
        cdp_send(extension, "Client.withdraw",
                 json_pack("{s:s}", "id", json_get_text(question->card, "id")));
    return reply ? g_strdup(json_get_text(reply, "answer")) : NULL;
}

static char *ask(Question *question)
{
    g_autoptr(GError) error = NULL;
    Deadline deadline =
        deadline_in(SHOWN_MS + question->settings->approval_wait_ms, &question->withdrawn);
    g_autofree char *answer =
        question->browser && browser_is_users(question->browser)
            ? ask_extension(question, deadline, &error)
            : client_question_ask(question->lane, question->card, deadline, &error);
    if (!answer)
        return g_strdup(error_code(error) == E_TIMEOUT     ? "expired"
                        : error_code(error) == E_CANCELLED ? "withdrawn"
                                                           : "lost");
    g_auto(GStrv) choices = json_to_strv(json_object_get(question->card, "choices"));
    bool is_known = g_strv_contains((const char *const *)choices, answer) ||
                    text_has_word("void takenBack unavailable dismissed", answer);
    return g_strdup(is_known ? answer : "deny");
}

static void *run(void *data)
{
    Question *question = data;
    record(question, "asked");
    char *answer = ask(question);
    record(question, answer);
    if (question->answered)
        question->answered(question->browser, question->card, answer);

    const char *id = json_get_text(question->card, "id");
    lock_take(&questions.lock);
    g_hash_table_remove(questions.open, id);
    if (!question->answered && !atomic_load(&question->withdrawn.code))
        json_object_set_new(questions.answers, id, json_string(answer));
    pthread_cond_broadcast(&questions.changed);
    lock_release(&questions.lock);

    g_free(answer);
    g_clear_pointer(&question->browser, browser_unref);
    settings_unref(question->settings);
    json_decref(question->card);
    g_free(question->lane);
    g_free(question);
    LOCK_SCOPE(&questions.lock);
    questions.threads--;
    pthread_cond_broadcast(&questions.changed);
    return NULL;
}

void question_open(Audience audience, json_t *card)
{
    json_object_set_new(card, "task", json_string(audience.lane));
    Question *question = g_new(Question, 1);
    *question = (Question){g_strdup(audience.lane), settings_ref(audience.settings),
                           audience.browser ? browser_ref(audience.browser) : NULL,
                           audience.answered, json_deep_copy(card)};
    LOCK_SCOPE(questions_lock());
    g_hash_table_insert(questions.open, g_strdup(json_get_text(card, "id")), question);
    json_decref(card);
    questions.threads++;
    pthread_t thread;
    /* As when memory runs out: with no thread, a held write would have no card and no end. */
    if (!thread_start(&thread, run, question))
        g_error("cannot start a thread");
    pthread_detach(thread);
}

char *question_await(const char *id, Deadline deadline, GError **error)
{
    LOCK_SCOPE(questions_lock());
    while (g_hash_table_contains(questions.open, id))
        if (!deadline_wait(deadline, &questions.changed, &questions.lock, "the user", error))
            return NULL;
    return g_strdup(json_get_string(questions.answers, id) ?: "withdrawn");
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
    json_object_del(questions.answers, id);
}

void questions_shutdown(void)
{
    LOCK_SCOPE(questions_lock());
    while (questions.threads) {
        g_hash_table_foreach(questions.open, raise_withdrawn, NULL);
        pthread_cond_wait(&questions.changed, &questions.lock.mutex);
    }
}
