/* agent_list.h: the agents that can take a chat on this machine. */
#pragma once
#include "base/settings.h"

#define AGENT_DSH "dsh"

/* An array, the default first, of {id, name, program?, argv?, needs?, missing?}. `argv` starts it
 * as an ACP server; a DSH that has none takes chats through our plugin. `needs` is the npm package
 * that an installed agent lacks for that, and `missing` a program that a setting names in vain. */
json_t *agent_list_find(const Settings *settings);

/* Borrowed: the agent of that id, or NULL. */
json_t *agent_list_get(const json_t *agents, const char *id);
