/* write_observer.h: who puts a held write to the user, and logs what leaves. */
#pragma once
#include "browser/browser.h"
#include "browser/guard/write_outcome.h"

/* All is borrowed. */
typedef struct {
    const char *question, *target_id;
    const Card *step; /* what a card says of the step behind it */
    const char *method, *url;
    const char *body;  /* redacted and cut */
    const char *grant; /* the name of the one that would cover such a write in future */
    bool by_typing;
} HeldWrite;

/* These run under the guard's lock, and must not wait. */
typedef struct {
    /* Exactly one tab_writes_answer must follow, on another thread. */
    void (*ask)(Browser *browser, const Settings *settings, const HeldWrite *write);
    void (*withdraw)(const char *question);

    /* A write of the agent's `step` has left, or never will. */
    void (*settled)(const Settings *settings, const Card *step, Fate fate);
} WriteObserver;
