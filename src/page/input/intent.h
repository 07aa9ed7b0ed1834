/* intent.h: the one point at which what is about to be done to a page can be refused: the target
 * is known, and no input or script has been sent. */
#pragma once
#include "page/input/action.h"

typedef enum { INTENT_INPUT, INTENT_DIALOG, INTENT_SCRIPT } IntentKind;

struct Intent {
    IntentKind kind;
    Document *document; /* for input and script; NULL is the main one */
    Action *action;     /* for input and a dialog */
    const char *script;
};

/* `gate` may wait. It is in place until the page is left. */
void intent_set_gate(Page *page, IntentGate gate, void *data);

/* True when there is no gate. */
bool intent_admit(Page *page, Intent intent, GError **error);

/* The element that has focus in `document`; NULL, with no error, when none has. */
Target *intent_focus(Page *page, Document *document, Deadline deadline, GError **error);

/* What probe/intent.js says of `target`, or of the document alone for NULL. */
json_t *intent_read(Page *page, Document *document, const Target *target, Deadline deadline,
                    GError **error);

/* Shows the element to a person, with an overlay that the page cannot see or change. */
void intent_highlight(Page *page, const Target *target, Deadline deadline);
void intent_unhighlight(const Target *target);
