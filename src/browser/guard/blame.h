/* blame.h: who is behind a request of one tab: a step of the agent's, the person, or the page by
 * itself; and so whether it may leave unasked. For this folder, under the guard's lock. */
#pragma once
#include "browser/guard/denials.h"
#include "policy/grants.h"

typedef struct {
    /* Each may be NULL. */
    AgentStep *commit, *typing; /* the agent's latest step of each kind in this document */
    AgentStep *load;            /* the step that brought this document */
    AgentStep *silent; /* a commit before `commit` that has sent nothing, but may yet, as after an
                          undo delay */
    bool typed_last;

    char *person_mark;      /* the control that the person last worked */
    gint64 person_until_us; /* what leaves before then is theirs */

    Grants *grants;
    GHashTable *habits; /* operations that the page has sent by itself */
    GHashTable *saves;  /* operations that have followed the agent's typing */
    GPtrArray *denials;
} Blame;

typedef enum {
    BLAME_PASS,      /* the write has a `step` if the user's yes to that is what lets it leave */
    BLAME_STOP,      /* the user has said no to it */
    BLAME_ASK_AGAIN, /* it got no answer before, and must not leave unasked */
    BLAME_ASK,       /* about the write's `step` */
} Verdict;

void blame_init(Blame *blame);
void blame_clear(Blame *blame);

/* A popup starts with its opener's step and grants. */
void blame_inherit(Blame *blame, const Blame *opener);

void blame_note_step(Blame *blame, const AgentStep *step);

/* `mark` is empty for a press on no control. */
void blame_note_person(Blame *blame, const char *mark);
void blame_note_document(Blame *blame);

/* The agent has let go of the tab, and only the denials remain. */
void blame_forget_agent(Blame *blame);

Verdict blame_judge(Blame *blame, Write *write);

/* Whether the person has just worked a control. */
bool blame_is_persons(const Blame *blame);

/* Whether the control of a step that has just been taken names a deed. */
bool blame_follows_deed(const Blame *blame);

/* What became of a write that was asked about. */
void blame_allow(Blame *blame, const Write *write);
void blame_deny(Blame *blame, const Write *write);
void blame_leave_open(Blame *blame, const Write *write);
