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

typedef enum {
    CONTROL_NONE, /* the document alone */
    CONTROL_FIELD,
    CONTROL_OPENER, /* a tab, or what opens a menu or a part of the page */
    CONTROL_CHOICE,
    CONTROL_LINK, /* or an item of a list, whose label is as likely a title as a deed */
    CONTROL_BUTTON,
} ControlKind;

/* What the probe says that input would set off. All is borrowed from `answer`, and nothing is NULL.
 */
typedef struct {
    json_t *answer;
    ControlKind kind;
    const char *site; /* the document's origin */
    const char *label;
    const char *words;  /* all that the control, and those in it, say of themselves */
    const char *icon;   /* its classes and the names of its pictures */
    const char *around; /* the text of its dialog or form */
    const char *link;   /* where it leads */
    const char *submit; /* the words of its form's button, or of the one beside a field */
    GStrv marks;        /* owned; see the extension's page/control_marks.js */
    int dialog;         /* the id of the dialog that it is in, or 0 */
    bool opaque;        /* it holds a frame, or more controls than were read */
    bool searches;      /* what is typed in it is meant to be sent, as in a search or a picker */
    bool is_search;     /* it is surely a search */
    bool multiline, is_secret, in_form, is_tab, has_service_worker;
} IntentFacts;

void intent_facts_free(IntentFacts *facts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(IntentFacts, intent_facts_free)

/* Of `target`, or of the document alone for NULL. An answer that lacks a fact is a failure, and is
 * never taken to mean that there is no risk. */
IntentFacts *intent_read(Page *page, Document *document, const Target *target, Deadline deadline,
                         GError **error);

/* Shows the element to a person, with an overlay that the page cannot see or change. */
void intent_highlight(Page *page, const Target *target, Deadline deadline);
void intent_unhighlight(const Target *target);
