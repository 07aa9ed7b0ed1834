/* own_dsh.h: the DSH with our plugin that the daemon starts when none is running. It has no port,
 * and keeps its sessions in the state directory, where no other DSH writes. */
#pragma once
#include "chat/agent_process.h"

AgentProcess *own_dsh_start(const char *program, const char *state_dir,
                            void (*ended)(int number, const char *output), GError **error);

/* Copies a session's log from another DSH's root into ours, so that we can go on with it. */
bool own_dsh_adopt(const char *state_dir, const char *log, GError **error);
