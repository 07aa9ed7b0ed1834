/* agent_process.h: an agent that the daemon starts, and that ends with it. A thread of its own
 * reads and writes for it, so an agent that hangs holds nobody up. */
#pragma once
#include "base/error.h"
#include "base/json.h"

typedef struct AgentProcess AgentProcess;

/* Both are called on that thread, with the `number` of the plan. */
typedef struct {
    const char *dir, *state_dir;
    char **argv; /* its first is an absolute path */
    int number;
    /* Takes each JSON line of its stdout. With NULL, it has no stdin or stdout. */
    void (*said)(int number, json_t *message);
    /* Once, with the end of its stderr. */
    void (*ended)(int number, const char *output);
} AgentPlan;

AgentProcess *agent_process_start(AgentPlan plan, GError **error);

/* Writes `message` as a line of its stdin, without waiting. */
void agent_process_send(AgentProcess *agent, const json_t *message);

/* Asks it to end, without waiting. */
void agent_process_interrupt(AgentProcess *agent);

/* Ends it, and waits for that. */
void agent_process_free(AgentProcess *agent);
