/* client_question.h: cards that a client of the daemon puts to its user, as MCP elicitation and DSH
 * do. Safe on any thread. */
#pragma once
#include "base/deadline.h"
#include "base/json.h"

/* The client that made a call. */
typedef struct {
    void (*send)(void *client, const json_t *event);
    void *client;
    json_t *call_id; /* borrowed */
} Asker;

/* From now on the lane's cards go to `asker`, or to nobody for NULL. */
void client_questions_direct(const char *lane, const Asker *asker);

/* Shows the card, and waits for the answer: "unavailable" when nobody can be asked. The card is
 * taken back if `deadline` ends the wait. */
char *client_question_ask(const char *lane, json_t *card, Deadline deadline, GError **error);

/* Ignored unless `client` was asked that question and has not answered it. */
void client_question_answer(void *client, const char *id, const char *answer);

/* The client has gone, and none of its calls is running. */
void client_questions_forget(void *client);
