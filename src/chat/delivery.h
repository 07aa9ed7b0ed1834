/* delivery.h: gets a chat's prompts, answers and stops to its agent, by our DSH plugin or by ACP.
 * The fact `agent` names it, and is absent for DSH. For the broker's thread. */
#pragma once
#include "chat/broker.h"

/* Takes `prompt`, {id, text, attachments?, page?}, shows it, and begins a turn with it; or queues
 * it behind the one that runs. False when it could not be stored. */
bool delivery_send(Broker *broker, Transcript *chat, json_t *prompt, GError **error);

/* Begins a turn with the first prompt in the queue, if the chat is at rest. */
void delivery_send_queued(Broker *broker, Transcript *chat);

void delivery_cancel(Broker *broker, Transcript *chat);

/* Takes `answer`: "once" or "deny" for the agent's approval of that id, or a list for its question.
 */
void delivery_answer(Broker *broker, const Transcript *chat, const char *id, json_t *answer);

/* The chat's next prompt goes to that agent, which is told what has been said. */
void delivery_choose(Broker *broker, Transcript *chat, const char *agent);
