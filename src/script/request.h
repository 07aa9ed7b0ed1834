/* request.h: what a script asks for, and the state of its run. For this folder only. */
#pragma once
#include "dispatch/step.h"
#include "script/account.h"
#include "script/links.h"

typedef struct {
    Call *call; /* the job's */
    const char *code;
    Account *account;
    Links *links;
    guint actions, reads;
    char *tab;           /* that of `page`, once it is known */
    char *current;       /* the task's current one, when the script began */
    bool ends_reading;   /* its last step read some of the page */
    bool has_effect;     /* a step has told of a request, a download or the like */
    char *last_tab;      /* where the last action was; NULL while nothing can have changed */
    char *last_read_tab; /* of the step before, if that was a read */
    GHashTable *opened;  /* the tabs that it has opened, and not closed */
    GHashTable
        *own_lines; /* of the views and failures that it was given; they are no page's text */
    char *view, *view_tab; /* the screen that it last read */
} Script;

typedef struct {
    Script *script;
    json_t *message; /* owned; the others below are borrowed from it */
    const char *op, *tab, *site;
    json_t *args;
    int patience_ms;  /* negative for the usual */
    bool listens;     /* the script answers this tab's dialogs itself */
    bool is_main;     /* its tab is that of `page` */
    Journey *journey; /* of a `navigate` that has been given a head start, or NULL */

    /* What came of it. */
    json_t *value;
    bool changed; /* an `evaluate` has set something off */
    Acted acted;
} ScriptRequest;

/* Takes `message`. */
ScriptRequest *script_request_new(Script *script, json_t *message);
void script_request_free(ScriptRequest *request);

/* Whether it opens an address that may begin to load before its turn. */
bool script_request_may_start_ahead(const ScriptRequest *request);

/* Does that. It must be run later all the same. */
bool script_request_start_ahead(ScriptRequest *request, GError **error);

/* Takes its step. What the script is to hear, apart from a failure, is added to `reply`. */
bool script_request_run(ScriptRequest *request, json_t *reply, GError **error);

/* Adds the lines of `text`, which is redacted, to script->own_lines. */
void script_note_own_lines(Script *script, const char *text);

/* reads.c: the rows of the steps that only a script can take. Each finds its ScriptRequest as the
 * step's `data`, and sets its `value`. */
extern const Tool script_read_row, script_evaluate_row, script_rows_row;
