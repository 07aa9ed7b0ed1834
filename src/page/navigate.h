/* navigate.h: sending a tab to another document. */
#pragma once
#include "page/page.h"

typedef enum { NAVIGATE_OPEN, NAVIGATE_BACK, NAVIGATE_FORWARD, NAVIGATE_RELOAD } NavigateKind;
typedef enum { UNTIL_LOAD, UNTIL_DOM_CONTENT_LOADED, UNTIL_NONE } NavigateUntil;

/* `url` is for NAVIGATE_OPEN, and has passed url_admit. Works on a hung or crashed page too.
 * E_NAVIGATION when the page cannot be loaded, E_BAD_ARG with no such history entry. */
bool navigate(Page *page, NavigateKind kind, const char *url, NavigateUntil until,
              Deadline deadline, GError **error);

/* navigate with NAVIGATE_OPEN, in two halves, so that several tabs can load at once. A journey is
 * finished at most once, and then freed. */
typedef struct Journey Journey;
Journey *navigate_begin(Page *page, const char *url, Deadline deadline, GError **error);
bool navigate_finish(Page *page, Journey *journey, NavigateUntil until, Deadline deadline,
                     GError **error);

/* Whether the server has answered, or has been long enough about it. */
bool journey_is_due(const Journey *journey);
void journey_free(Journey *journey);

/* Gives up a document that the tab is still fetching, which would hold back every later call. */
void navigate_stop(Page *page);

/* Whether the document is the answer to a POST, or may be: one that came before we did is judged
 * by its entry in the history. */
bool navigate_would_post(Page *page, Deadline deadline);

/* While set, a page that asks whether to leave is left. */
void navigate_discard_unsaved(Page *page, bool discards);
