/* question.h: a card that waits for the user. It lives apart from any call, so that an answer is
 * logged and takes effect when it is given. In the user's own browser the extension shows it, and
 * elsewhere the lane's client does (client_question.h). Safe on any thread. */
#pragma once
#include "browser/browser.h"
#include "policy/card.h"

typedef struct Question Question;

typedef struct Audience Audience;
struct Audience {
    const Settings *settings;
    Browser *browser; /* may be NULL */

    /* Runs once, on the question's own thread, before any waiter hears. May be NULL. */
    void (*answered)(const Audience *audience, const Card *card, Answer answer);
};

/* `card` needs its `id` and its `task`. It never waits, and may be called under the guard's lock.
 */
Question *question_open(Audience audience, const Card *card);

/* NULL once it has been answered. */
Question *question_find(const char *id);

void question_unref(Question *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_unref)

/* Borrowed. */
const Card *question_card(const Question *question);

/* Whether the extension shows it. */
bool question_is_in_side_panel(const Question *question);

/* ANSWER_NONE when `deadline` ends the wait. */
Answer question_await(Question *question, Deadline deadline, GError **error);

/* Takes the card back, if it still shows. As question_open, it never waits. */
void question_withdraw(const char *id);

/* Told of each card, with ANSWER_NONE, and of its answer. Set it before any call. */
typedef void (*QuestionObserver)(const Card *card, Answer answer);
void questions_observe(QuestionObserver observer);

/* Withdraws them all, and waits until their threads have ended. */
void questions_shutdown(void);
