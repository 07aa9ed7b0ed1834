/* write_outcome.h: what became of a write that was held or stopped. */
#pragma once
#include "policy/card.h"

typedef enum {
    FATE_SENT,
    FATE_DRY,          /* `writes` is deny */
    FATE_REFUSED,      /* its card got no yes; see `answer` */
    FATE_STILL_DENIED, /* it is one that the user denied earlier */
    FATE_OVERTAKEN,    /* the person edited the page, or sent it themselves, while it waited */
    FATE_ABANDONED,    /* the page gave it up while it waited */
    FATE_TOO_MANY,
    FATE_ENDED,   /* the task let go of the tab while it waited */
    FATE_UNASKED, /* it came of a press that was meant only to bring more rows */
} Fate;

typedef struct {
    Fate fate;
    Answer answer;
    char *method, *url;
    char *body; /* redacted and cut */
    char *key;  /* its operation and its record */
    gint64 at_us;
    bool is_beacon, by_typing;
    bool is_opaque; /* its body could not be read */
} WriteOutcome;

/* An array of WriteOutcome, which owns them. */
GPtrArray *write_outcomes_new(void);

/* Adds a copy. */
void write_outcomes_add(GPtrArray *outcomes, const WriteOutcome *outcome);

/* For the audit log. */
const char *fate_name(Fate fate);
