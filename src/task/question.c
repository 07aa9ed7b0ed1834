#include "task/question.h"

#include "base/lock.h"

typedef struct {
    Asker asker;
    char *answer;
} Question;

static struct {
    pthread_once_t once;
    pthread_mutex_t lock; /* guards `open`, and keeps a client from going while it is written to */
    pthread_cond_t answered;
    GHashTable *open; /* id -> Question */
} questions = {PTHREAD_ONCE_INIT, PTHREAD_MUTEX_INITIALIZER};

static void question_free(void *data)
{
    g_free(((Question *)data)->answer);
    g_free(data);
}

static void init(void)
{
    deadline_cond_init(&questions.answered);
    questions.open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, question_free);
}

static GHashTable *open_questions(void)
{
    pthread_once(&questions.once, init);
    return questions.open;
}

char *question_ask(const Asker *asker, json_t *card, Deadline deadline, GError **error)
{
    const char *id = json_get_text(card, "id");
    LOCK_SCOPE(&questions.lock);
    if (!g_hash_table_contains(open_questions(), id)) {
        Question question = {{asker->send, asker->client}};
        g_hash_table_insert(open_questions(), g_strdup(id), g_memdup2(&question, sizeof question));
        json_auto_t *event =
            json_pack("{s:s,s:O?,s:O}", "event", "approval", "call", asker->call_id, "card", card);
        asker->send(asker->client, event);
    }
    const Question *question;
    while ((question = g_hash_table_lookup(open_questions(), id)) && !question->answer)
        if (!deadline_wait(deadline, &questions.answered, &questions.lock, "the user", error))
            return NULL;
    return g_strdup(question ? question->answer : "unavailable");
}

void question_answer(void *client, const char *id, const char *answer)
{
    LOCK_SCOPE(&questions.lock);
    Question *question = g_hash_table_lookup(open_questions(), id);
    if (question && question->asker.client == client && !question->answer)
        question->answer = g_strdup(answer);
    pthread_cond_broadcast(&questions.answered);
}

void question_withdraw(const char *id)
{
    LOCK_SCOPE(&questions.lock);
    const Question *question = g_hash_table_lookup(open_questions(), id);
    json_auto_t *event = json_pack("{s:s,s:s}", "event", "withdrawn", "card", id);
    if (question && !question->answer)
        question->asker.send(question->asker.client, event);
    g_hash_table_remove(open_questions(), id);
}

static gboolean is_of_client(G_GNUC_UNUSED void *id, void *question, void *client)
{
    return ((Question *)question)->asker.client == client;
}

void questions_forget(void *client)
{
    LOCK_SCOPE(&questions.lock);
    g_hash_table_foreach_remove(open_questions(), is_of_client, client);
    pthread_cond_broadcast(&questions.answered);
}
