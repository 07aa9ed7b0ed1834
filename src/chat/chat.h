/* chat.h: the broker between the panel and the agents. It has a thread of its own, so these return
 * at once unless they say otherwise. Safe on any thread. */
#pragma once
#include "dispatch/dispatch.h"
#include "net/listener.h"

bool chat_start(const char *state_dir, GError **error);

/* Ends the agents that we started, and waits until nothing of the broker's uses a lane. */
void chat_stop(void);

/* A frame of kind "chat" from the extension. */
void chat_request(Peer peer, json_t *frame);

/* A DSH has offered, with `hello`, to run chats. We write to a copy of `fd`, and nobody else may
 * write to it any more. Returns the number that stands for it. */
int chat_host_joined(int fd, json_t *hello);
void chat_host_said(int host, json_t *message);
void chat_host_left(int host);

/* dispatch_call for a chat's model, on the caller's thread. The user is at the panel, so it waits
 * for an approval as long as the card lasts. */
json_t *chat_call(const char *lane, const Settings *settings, const char *tool, const json_t *args,
                  Caller caller);
