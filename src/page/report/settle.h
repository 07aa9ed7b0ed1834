/* settle.h: waiting for what an action started, and for nothing that was going on already. */
#pragma once
#include "page/document.h"

/* Timers up to this long are waited for; after typing, which is often debounced, longer ones. */
enum { TIMER_MS = 500, TYPING_TIMER_MS = 1000 };

typedef struct {
    Document *document; /* where the input goes; NULL for a navigation */
    guint commits;
    gint64 since_us;
    guint arrivals; /* network_arrivals, when it began */
    bool was_idle;  /* settle_wait saw nothing come of it */
} Cause;

/* Marks the start of an action in `document` and the frames around it. `id` is its element, or 0.
 */
bool settle_begin(Page *page, Cause *cause, Document *document, int id, int timer_ms,
                  Deadline deadline, GError **error);

/* The same for what needs no answer from the page: a navigation, or the answer to a dialog. */
void settle_begin_outside(Page *page, Cause *cause);

/* Waits for the navigation, requests, timers and animations that followed, for at most `cap_ms`
 * (a navigation has its own limit). What is still pending then is appended to `pending` as a
 * line. Fails only when the call is cancelled or interrupted, or the page stops responding. */
bool settle_wait(Page *page, Cause *cause, int cap_ms, GString *pending, Deadline deadline,
                 GError **error);

/* Ends the action for the network log. */
void settle_end(Page *page);

/* Rises with each request that the action makes. */
guint settle_count_requests(Page *page);

/* Whether anything has come of the cause so far: a change, a timer, a request or a navigation. */
bool settle_has_started(Page *page, const Cause *cause, Deadline deadline);

/* A page may yet draw what it lacks, if it was still at work when the last wait gave up, or if its
 * loading has left a timer of a second or so. Waits for more of that. False at once for any other
 * page, and when that one has had an action's patience. */
bool settle_await_more(Page *page, Deadline deadline);
