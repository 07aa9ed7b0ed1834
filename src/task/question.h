/* question.h: a card that waits for the user. It lives apart from any call, so that an answer is
 * logged and takes effect when it is given. In the user's own browser the extension shows it, and
 * elsewhere the lane's client does (client_question.h). Safe on any thread.
 * An answer is one of the card's `choices`, or why there is none: "void" (the tab has left its
 * document), "takenBack", "unavailable", "dismissed", "expired", "withdrawn" or "lost" (the browser
 * has gone).
 */
#pragma once
#include "browser/browser.h"

typedef struct {
    const char *lane;
    const Settings *settings;
    Browser *browser; /* may be NULL */

    /* Runs once, on the question's own thread, before any waiter hears. With it, the answer is not
     * kept for later. May be NULL. */
    void (*answered)(Browser *browser, const json_t *card, const char *answer);
} Audience;

/* Takes `card`: {id, kind, site, what, choices, ...}, as docs/internals/extension-protocol.md has
 * it. It never waits, and may be called under the guard's lock. */
void question_open(Audience audience, json_t *card);

/* The answer; "withdrawn" for a question that is no longer known. NULL when `deadline` ends the
 * wait. */
char *question_await(const char *id, Deadline deadline, GError **error);

/* Takes the card back if it still shows, and forgets the answer. As question_open, it never waits.
 */
void question_withdraw(const char *id);

/* Whether `answer` is a yes. */
bool question_allows(const char *answer);

/* Told of each card ("asked") and of its answer. Set it before any call. */
typedef void (*QuestionObserver)(const char *lane, const json_t *card, const char *decision);
void questions_observe(QuestionObserver observer);

/* Withdraws them all, and waits until their threads have ended. */
void questions_shutdown(void);
