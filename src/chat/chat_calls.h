/* chat_calls.h: what the daemon itself knows of a chat's calls: their approvals, the files that
 * they make, and whether one that was stopped had acted. chat.h's chat_call is here too. */
#pragma once
#include "base/deadline.h"
#include "chat/broker.h"

/* From now on, tells the broker of every chat's approvals. */
void chat_calls_observe(void);

void chat_calls_receive(Broker *broker, const json_t *message);

/* The path of the file that a call's reply gives the user, or NULL. */
char *chat_calls_file_of(const char *tool, const json_t *args, const json_t *reply);
