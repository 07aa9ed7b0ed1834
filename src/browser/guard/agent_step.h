/* agent_step.h: what the guard is told of a step that the agent is about to take. */
#pragma once
#include "browser/guard/likeness.h"
#include "policy/card.h"

typedef enum { STEP_OPENS, STEP_TYPES, STEP_COMMITS } StepKind;

/* What its control says that it is for. */
typedef enum {
    PURPOSE_UNKNOWN,
    PURPOSE_CHANGE,
    PURPOSE_SHOW,      /* such as Search, or Show preview */
    PURPOSE_TURN_PAGE, /* it may be a pager's */
    PURPOSE_NEW_LINE,  /* Enter in a field of several lines, which may also send it */
} Purpose;

typedef struct {
    StepKind kind;
    Purpose purpose;
    const Card *card;   /* what a card says of it, should one of its writes have to ask */
    bool allowed;       /* the user has approved it */
    Likeness *likeness; /* of a step in a batch or a script; else NULL */
    bool alike;         /* the user had allowed all like it, when it began */
    const char *deed;   /* the risk that its control names (risk.h), or NULL */
    bool in_dialog;
    GStrv marks;    /* what its control is known by, should the person work that one; or NULL */
    char *text;     /* the start of what it types, or NULL */
    GStrv expected; /* the writes that the user has approved ahead, as "POST /orders"; or NULL */

    /* The guard's own. */
    gint64 at_us, denied_us;
    bool wrote;       /* it has been blamed for a write */
    bool loaded;      /* a new document has come since */
    bool person_came; /* and has pressed somewhere */
} AgentStep;

/* A counted copy, for the guard's folder and under its lock. The other two take NULL too. */
AgentStep *agent_step_keep(const AgentStep *step);
AgentStep *agent_step_ref(AgentStep *step);
void agent_step_unref(AgentStep *step);

/* Makes `*field` hold `step`, which may be NULL, in place of what it held. */
void agent_step_set(AgentStep **field, AgentStep *step);
