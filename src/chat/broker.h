/* broker.h: what the broker's files share. Only broker_post is for other threads than its own. */
#pragma once
#include "chat/own_dsh.h"
#include "chat/turn.h"
#include "net/listener.h"

typedef struct {
    char *state_dir, *chats_dir;
    GPtrArray *chats; /* of Transcript */
    bool list_changed;

    /* For hosts.c. */
    GPtrArray *hosts, *deliveries;
    json_t *spent_lanes; /* of chats at rest, which may still hold a tab */
    OwnDsh *own;
    gint64 own_due_us; /* when it must have joined; 0 once it has */
} Broker;

/* Takes `message`, and hands it to hosts_receive on the broker's thread. */
void broker_post(json_t *message);

/* NULL for an unknown id. */
Transcript *broker_find(const Broker *broker, const char *id);

char *broker_lane(const Transcript *chat);

/* Stores and sends what has changed in `chat`. */
bool broker_publish(Broker *broker, Transcript *chat, GError **error);

/* {chats, requests, host}: the newest chats, DSH's approvals that wait, and which DSH there is. */
json_t *broker_list(const Broker *broker);

/* chat_ops.c: the value for one request of the extension's. */
json_t *chat_ops_run(Broker *broker, const json_t *request, GError **error);

/* hosts.c: the DSH processes, and getting a prompt to the one that may write its session. */
void hosts_init(Broker *broker);
void hosts_clear(Broker *broker);
void hosts_receive(Broker *broker, const json_t *message);
void hosts_check_time(Broker *broker);

/* "running" for the user's DSH, else "own", or "none". */
const char *hosts_kind(const Broker *broker);

/* Begins a turn with the fact `pending`. A failure ends the turn with a notice. */
void hosts_deliver(Broker *broker, Transcript *chat);

void hosts_cancel(Broker *broker, Transcript *chat);

/* Takes `message`. False when no DSH has the chat open. */
bool hosts_tell(Broker *broker, const Transcript *chat, json_t *message);

/* The next prompt of any chat frees this one's lane. */
void hosts_forget(Broker *broker, const Transcript *chat);
