/* write.h: a paused request that may change something. For this folder, under the guard's lock. */
#pragma once
#include "browser/guard/agent_step.h"
#include "browser/guard/paused_request.h"
#include "policy/operation.h"

typedef struct {
    PausedRequest *request;
    Operation *operation;
    char *key; /* its operation and its record */
    gint64 at_us;

    /* What blame_judge has found. */
    AgentStep *step; /* the agent's step behind it, or NULL */
    bool by_typing;  /* it saves what that step typed */

    /* While it is held. */
    char *question;
    bool only_follows; /* it is a navigation that would end the writes held before it */
} Write;

/* Takes `request`. */
Write *write_new(PausedRequest *request);
void write_free(Write *write);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Write, write_free)

/* The name of the grant that would cover such a write in future. It needs its `step`. */
char *write_grant_name(const Write *write);

/* A body, which may be NULL, as it may be shown. */
char *write_shown_body(const char *body);
