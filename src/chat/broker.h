/* broker.h: what the broker's files share. Only broker_post is for other threads than its own. */
#pragma once
#include "base/settings.h"
#include "chat/agent_process.h"
#include "chat/turn.h"

/* A chat's lane is this and its id. */
#define CHAT_LANE_PREFIX "dsh-"

typedef struct {
    char *state_dir, *chats_dir;
    GPtrArray *chats; /* of Transcript */
    json_t *agents;   /* as broker_find_agents last saw them */
    bool list_changed;

    /* For errand.c. */
    GPtrArray *errands;
    json_t *spent_lanes; /* of chats at rest, which may still hold a tab */

    /* For dsh_hosts.c. */
    GPtrArray *hosts;
    json_t *hostless; /* {chat: true} of those whose prompt waits for our DSH */
    AgentProcess *own;
    gint64 own_due_us; /* when it must have joined; 0 once it has */

    /* For acp_client.c. */
    GPtrArray *links;
    int last_link;
} Broker;

/* Takes `message`, for the broker's thread. Its member `to` names the part that receives it. */
void broker_post(json_t *message);

/* NULL for an unknown id. */
Transcript *broker_find(const Broker *broker, const char *id);

char *broker_lane(const Transcript *chat);

/* The source of the settings of a chat that no DSH of ours has a say in. */
json_t *broker_source(const Broker *broker);
Settings *broker_settings(const Broker *broker, GError **error);

/* Looks again, since the user may have installed one. */
void broker_find_agents(Broker *broker);

/* Stores and sends what has changed in `chat`. */
bool broker_publish(Broker *broker, Transcript *chat, GError **error);

/* {chats, requests, agents, host}: the newest chats, the agents' own approvals that wait, the
 * agents to choose from, and which DSH there is. */
json_t *broker_list(const Broker *broker);

/* chat_ops.c: the value for one request of the extension's. */
json_t *chat_ops_run(Broker *broker, const json_t *request, GError **error);
