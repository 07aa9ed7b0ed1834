#include "task/client_question.h"

#include <semaphore.h>

static sem_t writing, may_finish;

static void send_slowly(G_GNUC_UNUSED void *client, G_GNUC_UNUSED const json_t *event)
{
    sem_post(&writing);
    sem_wait(&may_finish);
}

static void answer_at_once(void *client, const json_t *event)
{
    client_question_answer(client, json_get_text(json_object_get(event, "card"), "id"), "once");
}

static void *ask(void *asker)
{
    const char *lane = ((Asker *)asker)->client;
    Card card = {CARD_ACTION, CHOICE(ANSWER_ONCE), lane, lane, .site = "", .what = ""};
    client_questions_direct(lane, asker);
    return GINT_TO_POINTER(client_question_ask(&card, deadline_in(20000, NULL), NULL));
}

static void test_stuck_client(void)
{
    Asker stuck = {send_slowly, "stuck"}, prompt = {answer_at_once, "prompt"};
    pthread_t thread;
    pthread_create(&thread, NULL, ask, &stuck);
    sem_wait(&writing);
    g_assert_cmpint(GPOINTER_TO_INT(ask(&prompt)), ==, ANSWER_ONCE);

    client_question_answer(stuck.client, "stuck", "deny");
    sem_post(&may_finish);
    void *late = NULL;
    pthread_join(thread, &late);
    g_assert_cmpint(GPOINTER_TO_INT(late), ==, ANSWER_DENY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    error_init();
    sem_init(&writing, 0, 0);
    sem_init(&may_finish, 0, 0);
    g_test_add_func("/client_question/a-stuck-client-holds-up-no-other", test_stuck_client);
    return g_test_run();
}
