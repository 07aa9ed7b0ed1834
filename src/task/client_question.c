#include "task/client_question.h"

#include "base/lock.h"
#include "os/thread.h"

typedef struct {
    Asker asker;
    char *answer;
} Shown;

static struct {
    pthread_once_t once;
    Lock lock; /* guards all below; never held while a client is written to */
    pthread_cond_t changed;
    GHashTable *askers; /* lane -> Asker, which owns its `call_id` */
    GHashTable *shown;  /* id -> Shown, which the asking thread owns */
    GList *written_to;  /* a client for each write that is under way, which keeps it from going */
} questions = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_QUESTIONS)};

static void asker_free(void *asker)
{
    json_decref(((Asker *)asker)->call_id);
    g_free(asker);
}

static void init(void)
{
    thread_cond_init(&questions.changed);
    questions.askers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, asker_free);
    questions.shown = g_hash_table_new(g_str_hash, g_str_equal);
}

static Lock *questions_lock(void)
{
    pthread_once(&questions.once, init);
    return &questions.lock;
}

void client_questions_direct(const char *lane, const Asker *asker)
{
    LOCK_SCOPE(questions_lock());
    g_hash_table_remove(questions.askers, lane);
    if (!asker)
        return;
    Asker copy = {asker->send, asker->client, json_deep_copy(asker->call_id)};
    g_hash_table_insert(questions.askers, g_strdup(lane), g_memdup2(&copy, sizeof copy));
}

/* Takes `event`. Lets go of the lock meanwhile: a client that has stopped reading must hold up no
 * other. */
static void send_unlocked(Asker asker, json_t *event)
{
    json_auto_t *taken = event;
    questions.written_to = g_list_prepend(questions.written_to, asker.client);
    lock_release(&questions.lock);
    asker.send(asker.client, taken);
    lock_take(&questions.lock);
    questions.written_to = g_list_remove(questions.written_to, asker.client);
    pthread_cond_broadcast(&questions.changed);
}

char *client_question_ask(const char *lane, json_t *card, Deadline deadline, GError **error)
{
    const char *id = json_get_text(card, "id");
    LOCK_SCOPE(questions_lock());
    const Asker *asker = g_hash_table_lookup(questions.askers, lane);
    if (!asker)
        return g_strdup("unavailable");
    Shown shown = {{asker->send, asker->client}};
    g_hash_table_insert(questions.shown, (char *)id, &shown);
    send_unlocked(shown.asker, json_pack("{s:s,s:o?,s:O}", "event", "approval", "call",
                                         json_deep_copy(asker->call_id), "card", card));
    while (!shown.answer &&
           deadline_wait(deadline, &questions.changed, &questions.lock, "the user", error))
        continue;
    g_hash_table_remove(questions.shown, id);
    if (!shown.answer)
        send_unlocked(shown.asker, json_pack("{s:s,s:s}", "event", "withdrawn", "card", id));
    return shown.answer;
}

static void settle(Shown *shown, void *client, const char *answer)
{
    if (shown && shown->asker.client == client && !shown->answer)
        shown->answer = g_strdup(answer);
    pthread_cond_broadcast(&questions.changed);
}

void client_question_answer(void *client, const char *id, const char *answer)
{
    LOCK_SCOPE(questions_lock());
    settle(g_hash_table_lookup(questions.shown, id), client, answer);
}

static void settle_unanswered(G_GNUC_UNUSED void *id, void *shown, void *client)
{
    settle(shown, client, "unavailable");
}

static gboolean is_of_client(G_GNUC_UNUSED void *lane, void *asker, void *client)
{
    return ((Asker *)asker)->client == client;
}

void client_questions_forget(void *client)
{
    LOCK_SCOPE(questions_lock());
    g_hash_table_foreach_remove(questions.askers, is_of_client, client);
    g_hash_table_foreach(questions.shown, settle_unanswered, client);
    while (g_list_find(questions.written_to, client))
        pthread_cond_wait(&questions.changed, &questions.lock.mutex);
}
