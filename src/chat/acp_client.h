/* acp_client.h: chats with an agent that speaks the Agent Client Protocol, version 1. Each chat has
 * a process of its own, since an agent may keep one list of MCP servers for all its sessions. For
 * the broker's thread. */
#pragma once
#include "chat/broker.h"

void acp_client_init(Broker *broker);
void acp_client_clear(Broker *broker);
void acp_client_receive(Broker *broker, const json_t *message);
void acp_client_check_time(Broker *broker);

/* Takes the turn on with the fact `pending`, starting `argv` if need be. A failure ends it with a
 * notice. */
void acp_client_deliver(Broker *broker, Transcript *chat, const json_t *argv);

void acp_client_cancel(Broker *broker, Transcript *chat);

/* To the agent's request of that id. */
void acp_client_answer(Broker *broker, const Transcript *chat, const char *id, bool allows);

/* Ends the chat's agent, if it has one. */
void acp_client_dismiss(Broker *broker, const Transcript *chat);
