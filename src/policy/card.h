/* card.h: a question to the user, and what can come of it. Pure.
 * docs/internals/extension-protocol.md has the form in which it leaves the daemon. */
#pragma once
#include "base/json.h"

typedef enum {
    CARD_SITE,
    CARD_NAVIGATE,
    CARD_ACTION,
    CARD_SCRIPT,
    CARD_UPLOAD,
    CARD_WRITE,
    CARD_TYPING,
    CARD_FLOW,
    CARD_HANDOVER,
} CardKind;

typedef enum {
    ANSWER_NONE, /* not yet */

    /* What the user can choose. */
    ANSWER_ONCE,
    ANSWER_ALL, /* like this, for the rest of the job */
    ANSWER_TASK,
    ANSWER_ALWAYS,
    ANSWER_LOOK,
    ANSWER_LOOK_ALWAYS,
    ANSWER_DENY,

    /* Why they chose nothing, as whoever showed the card tells it. */
    ANSWER_VOID, /* the tab has left its document */
    ANSWER_TAKEN_BACK,
    ANSWER_UNAVAILABLE,
    ANSWER_DISMISSED,

    /* The same, as only the daemon can know it. */
    ANSWER_EXPIRED,
    ANSWER_WITHDRAWN,
    ANSWER_LOST, /* the browser has gone */
} Answer;

/* A set of answers. Every card offers ANSWER_DENY besides. */
typedef guint Choices;
#define CHOICE(answer) (1u << (answer))

/* The part of the viewport that a card's picture shows, in CSS pixels. Zeroed, there is none. */
typedef struct {
    double x, y, width, height;
    double viewport_width, viewport_height;
} CardPicture;

/* Its texts are borrowed, unless card_copy made it. All but `site` and `what` may be NULL. */
typedef struct {
    CardKind kind;
    Choices choices;
    const char *id, *task;
    const char *who; /* the task's name for a person */
    const char *target_id;
    const char *site, *what, *why;
    const char *claim;   /* the agent's own words */
    const char *context; /* the page's words for what is at stake */
    const char *detail;  /* the script, the address or the request; it is never logged */
    const char *grant;   /* what a lasting answer grants, if that is not `site` */
    CardPicture picture;
} Card;

Card *card_copy(const Card *card);
void card_free(Card *card);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Card, card_free)

json_t *card_to_json(const Card *card);
const char *card_kind_name(CardKind kind);

/* What `word`, from whoever showed the card, answers. One that the card does not offer is a no. */
Answer card_read_answer(const Card *card, const char *word);

const char *answer_name(Answer answer);

/* Whether it is a yes. */
bool answer_allows(Answer answer);
