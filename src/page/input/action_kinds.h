/* action_kinds.h: each action is one row. Its arguments, what it can set off, the words for it, how
 * a flow replays it, and its handler are all there; browser_act, page_act, consent and flows read
 * them from it. The `args` here are those of browser_act, and fit that tool's row. */
#pragma once
#include "page/input/pointer.h"

typedef enum { TARGET_NONE, TARGET_OPTIONAL, TARGET_REQUIRED, TARGET_OR_POINT } Targeting;

/* What the input can set off. Zero is the wary answer, so a row that forgets it is asked about. */
typedef enum {
    EFFECT_PRESSES, /* it works the element, so the element's words say what it does */
    EFFECT_KEYS,
    EFFECT_UPLOADS,
    EFFECT_ANY, /* the page's own code decides */
    EFFECT_NONE,
} Effect;

typedef enum {
    ACTION_ONLY_ENTERS =
        1 << 0,                 /* in a flow it sends nothing, unless it did when it was recorded */
    ACTION_UNRECORDED = 1 << 1, /* it is no part of a flow */
    ACTION_TEXT_IS_DATA = 1 << 2, /* its `text` becomes a parameter of a flow */
} ActionFlags;

typedef struct {
    const char *name;
    const char *page_name; /* what page_act calls it, or NULL if that lacks it */

    Targeting targeting;
    Want want;
    const char *arguments; /* those that it uses besides its target, with blanks between */
    const char *needs;     /* one of them that must be given, or NULL */
    bool (*check)(const json_t *args, GError **error); /* or NULL */

    Effect effect;
    ActionFlags flags;
    const char *deed;      /* for a card and the audit log; the target follows it */
    const char *titles[2]; /* for a host, as CallTitle has them: the first that fits is used */

    /* `at` is the point that the caller gave in place of a target, or NULL. */
    bool (*perform)(Action *action, const json_t *args, const Point *at, GError **error);
} ActionKind;

/* Ends with {0}. */
extern const ActionKind action_kinds[];

/* The row that `action` names; NULL when it names none, as for the arguments of another tool. */
const ActionKind *action_kind_of(const json_t *args);

/* Whether there is such a row, and it has `flag`. */
bool action_kind_has(const json_t *args, ActionFlags flag);

/* The names of the arguments that say something, and that this action would not use. */
json_t *action_kind_ignored(const json_t *args);

/* Whatever can be refused without a page. */
bool action_kind_check(const json_t *args, GError **error);

/* action_kind_check, then finds the target and acts on it. */
bool action_kind_perform(Action *action, const json_t *args, GError **error);
