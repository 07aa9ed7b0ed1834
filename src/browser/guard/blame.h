/* blame.h: who is behind a request of one tab: a step of the agent's, the person, or the page by
 * itself; and so whether it may leave unasked. For this folder, under the guard's lock.
 * A step is as tab_writes.h has it, and a write as write_gate.h does. */
#pragma once
#include "base/json.h"

typedef struct {
    json_t *commit, *typing; /* the agent's latest step of each kind in this document, or NULL */
    json_t *load;            /* the step that brought this document, or NULL */
    bool typed_last;
    char *person_mark;      /* the control that the person last worked */
    gint64 person_until_us; /* what leaves before then is theirs */
    json_t *grants;         /* as tab_writes_set_grants has them */
    json_t *habits;         /* {operation: true}: the page has sent it by itself */
    json_t *saves;          /* {operation: true}: it has followed the agent's typing */
    json_t *unanswered;     /* {key: step}: it was stopped with no answer, so its retry asks */
    json_t *denials;        /* {key: {marks, digest, atUs, typing}} */
} Blame;

typedef enum {
    BLAME_PASS,
    BLAME_STOP,   /* the user has said no to it */
    BLAME_STEP,   /* ask about the step that is now the write's `step` */
    BLAME_TYPING, /* the same, for a site that saves as the agent types */
} Verdict;

void blame_init(Blame *blame);
void blame_clear(Blame *blame);

/* A popup starts with its opener's step and grants. */
void blame_inherit(Blame *blame, const Blame *opener);

/* Takes `step`. */
void blame_note_step(Blame *blame, json_t *step);

/* `mark` is empty for a press on no control. */
void blame_note_person(Blame *blame, const char *mark);
void blame_note_document(Blame *blame);

Verdict blame_judge(Blame *blame, json_t *write);

/* Whether the person has just worked a control. */
bool blame_is_persons(const Blame *blame);

/* Whether the control of a step that has just been taken names a deed. */
bool blame_follows_deed(const Blame *blame);

/* What became of a write that was asked about. */
void blame_allow(Blame *blame, const json_t *write);
void blame_deny(Blame *blame, const json_t *write);
void blame_leave_open(Blame *blame, const json_t *write);

/* The name of the grant that would cover such a write in future. */
char *blame_grant_for(const json_t *write);
