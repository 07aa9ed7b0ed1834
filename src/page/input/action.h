/* action.h: the frame around every action: resolve, act, confirm, settle, report.
 * The actions themselves are in pointer.h, keyboard.h and form.h. */
#pragma once
#include "page/input/keys.h"
#include "page/input/target.h"
#include "page/report/settle.h"

/* Whether input has reached the page. */
typedef enum { INPUT_NONE, INPUT_UNKNOWN, INPUT_ARRIVED } InputState;

typedef struct {
    Page *page;
    Deadline deadline;
    Deadline patience; /* how long a target that is not ready is waited for */
    Deadline grace;    /* the same, while it moves or the page is at work; never sooner */
    Point position;    /* where the pointer goes, from the target's top left corner */
    bool has_position;
    json_t *result;    /* borrowed: the reply's fields */
    Target *target;    /* owned, or NULL */
    char *row;         /* words of its row, where its name does not tell which it is */
    GString *headline; /* what was done, as `clicked e7 button "Save"` */
    GString *pending;  /* what had not settled */
    InputState input;
    Modifiers modifiers; /* held during its clicks and drags */
    bool follows;        /* it is a step after one whose changes have not been reported */
    bool literal;        /* it keeps to Playwright's ways where ours differ */
    bool mute_target;    /* its content must not be echoed */
    bool has_effect;     /* the headline itself tells of a change */
    Cause cause;
} Action;

void action_init(Action *action, Page *page, json_t *result, Deadline deadline);
void action_clear(Action *action);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Action, action_clear)

/* A caller that has not seen this tab has nothing to compare with; this looks in its place. */
bool action_take_first_look(Action *action, GError **error);

/* Sets action->target. */
bool action_resolve(Action *action, TargetQuery query, Want want, GError **error);

/* Whether `failure` only means that the page redrew the target, before any input
 * and while there is patience left. */
bool action_may_resolve_again(Action *action, const GError *failure);

/* Takes the element that `fact` describes, in the target's document, for the target. */
void action_retarget(Action *action, const json_t *fact);

/* Goes on as if no target had been given, and must be armed again. */
void action_drop_target(Action *action);

/* Between repeats: if the page has drawn the target anew, finds its successor. */
bool action_follow_redraw(Action *action, GError **error);

/* Scrolling to the target is no news. Takes the screen as it now is for what the report compares
 * with. */
void action_pass_over_scroll(Action *action);

/* Calls a method of the probe on the target. Takes `options`, which may be NULL. */
json_t *action_ask(Action *action, const char *method, json_t *options, GError **error);

/* action_ask after the input, which follows a target that the page has drawn anew. NULL with no
 * error when it has left the page. */
json_t *action_read_back(Action *action, const char *method, json_t *options, GError **error);

/* From now on, what the page starts is this action's. `document` is where the input will go. */
bool action_arm(Action *action, Document *document, int timer_ms, GError **error);

/* Lets a target that is not ready become so. False once patience has run out, or with `error`. */
bool action_linger(Action *action, GError **error);

/* Sends one Input command, and waits until the page has handled it and all before it. */
bool action_send(Action *action, const char *method, json_t *params, GError **error);

/* The probe's record of the input that `document` saw: {pointer, moved, keys}. JSON null when the
 * document has been left meanwhile, which only input that arrived can have caused. */
json_t *action_receipt(Action *action, Document *document, GError **error);

bool action_settle(Action *action, GError **error);

/* Answers the open dialog. `prompt_text` may be NULL. */
bool action_answer_dialog(Action *action, bool accept, const char *prompt_text, GError **error);

/* How many tabs the page has tried to open since this was last asked. */
guint action_take_popups(Action *action);

/* Appends what changed; or the dialog, if one is open. `other_news` says that the reply already
 * tells of an effect. */
bool action_report(Action *action, bool other_news, GString *out, GError **error);
