/* wait.h: waiting for a state of the page. Each wakes on the page's own changes, and fails with
 * E_TIMEOUT at the deadline. */
#pragma once
#include "page/page.h"

typedef enum {
    WAIT_PRESENT,      /* the selector matches */
    WAIT_VISIBLE,      /* it matches something visible */
    WAIT_HIDDEN,       /* it matches nothing visible */
    WAIT_TEXT,         /* some frame shows the text */
    WAIT_TEXT_GONE,    /* none does */
    WAIT_TEXT_CHANGED, /* the main frame's whole text is something else */
    WAIT_URL,          /* the URL holds the text */
    WAIT_URL_CHANGED,  /* the URL is not exactly the text */
} WaitKind;

/* `subject` is the selector or the text. Returns {url, found?{tag, text, width, height}}. The
 * state is tested at least once, however near the deadline is. */
json_t *wait_until(Page *page, WaitKind kind, const char *subject, Deadline deadline,
                   GError **error);
