/* client_question.h: cards that a client of the daemon puts to its user, as MCP elicitation and DSH
 * do. Safe on any thread. */
#pragma once
#include "base/deadline.h"
#include "policy/card.h"

/* The client that made a call. */
typedef struct {
    void (*send)(void *client, const json_t *event);
    void *client;
    json_t *call_id; /* borrowed */
} Asker;

/* From now on the lane's cards go to `asker`. */
void client_questions_direct(const char *lane, const Asker *asker);

/* Some clients can ask only during a call. While the lane's cards are `deferred`, one that its
 * client cannot show waits for the next call. */
void client_questions_defer(const char *lane, bool deferred);

/* Shows the card, and waits for the answer: ANSWER_UNAVAILABLE when nobody can be asked. If
 * `deadline` ends the wait, it is ANSWER_NONE, and the card is taken back. */
Answer client_question_ask(const Card *card, Deadline deadline, GError **error);

/* Ignored unless `client` was asked that question and has not answered it. */
void client_question_answer(void *client, const char *id, const char *answer);

/* The client has gone, and none of its calls is running. */
void client_questions_forget(void *client);
