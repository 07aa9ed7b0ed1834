/* question.h: approval cards that a client of the daemon puts to its user, as MCP elicitation and
 * DSH do. A card stays open between calls, until it is withdrawn. Safe on any thread. */
#pragma once
#include "base/deadline.h"
#include "base/json.h"

/* The client that made a call. */
typedef struct {
    void (*send)(void *client, const json_t *event);
    void *client;
    json_t *call_id; /* borrowed */
} Asker;

/* Shows the card unless its `id` is open already, and waits for the answer. */
char *question_ask(const Asker *asker, json_t *card, Deadline deadline, GError **error);

/* Ignored unless `client` was asked that question and has not answered it. */
void question_answer(void *client, const char *id, const char *answer);

void question_withdraw(const char *id);

/* The client has gone, and none of its calls is running. */
void questions_forget(void *client);
