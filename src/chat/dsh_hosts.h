/* dsh_hosts.h: the DSH processes that have our plugin, and getting a prompt to the one that may
 * write its session. For the broker's thread. */
#pragma once
#include "chat/broker.h"

void dsh_hosts_init(Broker *broker);
void dsh_hosts_clear(Broker *broker);
void dsh_hosts_receive(Broker *broker, const json_t *message);
void dsh_hosts_check_time(Broker *broker);

/* "running" for the user's DSH, else "own", or "none". */
const char *dsh_hosts_kind(const Broker *broker);

/* Takes the turn on with the fact `pending`. A failure ends it with a notice. */
void dsh_hosts_deliver(Broker *broker, Transcript *chat);

void dsh_hosts_cancel(Broker *broker, Transcript *chat);

/* Takes `answer`, to the request of that id. */
void dsh_hosts_answer(Broker *broker, const Transcript *chat, const char *id, json_t *answer);
