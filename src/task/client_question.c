#include "task/client_question.h"

#include "base/lock.h"
#include "os/thread.h"

typedef struct {
    Asker asker;
    const Card *card;
    Answer answer;
} Shown;

/* Where a lane's cards go. */
typedef struct {
    Asker asker; /* which owns its `call_id` */
    guint calls; /* how often that was set */
    bool deferred;
} Route;

static struct {
    pthread_once_t once;
    Lock lock; /* guards all below; never held while a client is written to */
    pthread_cond_t changed;
    GHashTable *routes; /* lane -> Route */
    GHashTable *shown;  /* id -> Shown, which the asking thread owns */
    GList *written_to;  /* a client for each write that is under way, which keeps it from going */
} questions = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_QUESTIONS)};

static void route_free(void *route)
{
    json_decref(((Route *)route)->asker.call_id);
    g_free(route);
}

static void init(void)
{
    thread_cond_init(&questions.changed);
    questions.routes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, route_free);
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
    const Route *old = g_hash_table_lookup(questions.routes, lane);
    Route route = {{asker->send, asker->client, json_deep_copy(asker->call_id)},
                   old ? old->calls + 1 : 0,
                   old && old->deferred};
    g_hash_table_insert(questions.routes, g_strdup(lane), g_memdup2(&route, sizeof route));
    pthread_cond_broadcast(&questions.changed);
}

void client_questions_defer(const char *lane, bool deferred)
{
    LOCK_SCOPE(questions_lock());
    Route *route = g_hash_table_lookup(questions.routes, lane);
    if (route)
        route->deferred = deferred;
    pthread_cond_broadcast(&questions.changed);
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

/* Needs the lock. */
static Answer show(const Asker *asker, const Card *card, Deadline deadline, GError **error)
{
    Shown shown = {{asker->send, asker->client}, card};
    g_hash_table_insert(questions.shown, (char *)card->id, &shown);
    send_unlocked(shown.asker,
                  json_pack("{s:s,s:o?,s:o}", "event", "approval", "call",
                            json_deep_copy(asker->call_id), "card", card_to_json(card)));
    while (!shown.answer &&
           deadline_wait(deadline, &questions.changed, &questions.lock, "the user", error))
        continue;
    g_hash_table_remove(questions.shown, card->id);
    if (!shown.answer)
        send_unlocked(shown.asker, json_pack("{s:s,s:s}", "event", "withdrawn", "card", card->id));
    return shown.answer;
}

Answer client_question_ask(const Card *card, Deadline deadline, GError **error)
{
    LOCK_SCOPE(questions_lock());
    gint64 shown_in = -1;
    for (const Route *route; (route = g_hash_table_lookup(questions.routes, card->task));) {
        if (route->calls != shown_in) {
            shown_in = route->calls;
            Answer answer = show(&route->asker, card, deadline, error);
            if (answer != ANSWER_UNAVAILABLE)
                return answer;
        } else if (!route->deferred) {
            break;
        } else if (!deadline_wait(deadline, &questions.changed, &questions.lock, "the user",
                                  error)) {
            return ANSWER_NONE;
        }
    }
    return ANSWER_UNAVAILABLE;
}

static void settle(Shown *shown, void *client, const char *answer)
{
    if (shown && shown->asker.client == client && !shown->answer)
        shown->answer = card_read_answer(shown->card, answer);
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

static gboolean is_of_client(G_GNUC_UNUSED void *lane, void *route, void *client)
{
    return ((Route *)route)->asker.client == client;
}

void client_questions_forget(void *client)
{
    LOCK_SCOPE(questions_lock());
    g_hash_table_foreach_remove(questions.routes, is_of_client, client);
    g_hash_table_foreach(questions.shown, settle_unanswered, client);
    pthread_cond_broadcast(&questions.changed);
    while (g_list_find(questions.written_to, client))
        pthread_cond_wait(&questions.changed, &questions.lock.mutex);
}
