/* denials.h: the writes of one tab that the user has not allowed. Pages queue and retry, so each is
 * kept in order to know it again. For this folder, under the guard's lock. */
#pragma once
#include "browser/guard/write.h"

typedef struct {
    char *key; /* as a Write's */
    char *method, *url;
    GHashTable *values; /* of its fields, less those that have differed between its retries */
    bool is_opaque;     /* its body could not be read */
    AgentStep *step;
    gint64 at_us;
    bool by_typing;
    bool is_open; /* it got no answer at all, so its retry asks again, while there is a task to ask
                     for */
    bool retried; /* the page has sent it again by itself */
    bool person_came; /* the person has worked a control since */
} Denial;

/* An array of Denial, which owns them. */
GPtrArray *denials_new(void);

/* `write` needs its `step`. */
void denials_add(GPtrArray *denials, const Write *write, bool is_open);

/* A denial of the same operation on the same record, or NULL. `*is_same` says that its fields hold
 * the same too, so that the write is the denied one again. */
Denial *denials_find(const GPtrArray *denials, const Write *write, bool *is_same);

/* The page has sent `write` by itself, so what differs in it is no part of what was denied. */
void denial_note_retry(Denial *denial, const Write *write);

/* Whether the denied step worked the control that `mark` names. */
bool denial_has_mark(const Denial *denial, const char *mark);
