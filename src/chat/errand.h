/* errand.h: work in a chat's lane, which may take long, on a thread of its own. A chat has one at
 * most. For the broker's thread. */
#pragma once
#include "base/deadline.h"
#include "chat/broker.h"

/* Runs on that thread. `order` holds the chat's facts, `lane`, `idleLanes`, and what was given. */
typedef json_t *(*ErrandWork)(const json_t *order, const Settings *settings, Cancel *cancel);

/* Runs on the broker's, with what the work returned. */
typedef void (*ErrandDone)(Broker *broker, Transcript *chat, const json_t *result);

void errands_init(Broker *broker);
void errands_clear(Broker *broker);
void errands_receive(Broker *broker, const json_t *message);

/* `source` is that of its settings. A failure to start ends the turn with a notice. */
void errand_start(Broker *broker, Transcript *chat, json_t *source, const json_t *given,
                  ErrandWork work, ErrandDone done);

/* Each says whether the chat had one. After the first, its `done` still comes. */
bool errand_interrupt(Broker *broker, const Transcript *chat);
bool errand_drop(Broker *broker, const Transcript *chat);

/* The next errand of any chat frees this one's lane. */
void errands_spend_lane(Broker *broker, const Transcript *chat);
