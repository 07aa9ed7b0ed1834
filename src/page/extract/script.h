/* script.h: a tab's frames, and running a caller's script in one. */
#pragma once
#include "page/document.h"

/* The readable frames, the main one first, as {frameId, url, name, parentFrameId}. */
json_t *script_list_frames(Page *page, Deadline deadline, GError **error);

/* The frame with that id, or else the first whose URL holds `url_part`; the main one when both
 * are NULL. E_FRAME_NOT_FOUND when there is none. */
Document *script_find_frame(Page *page, const char *frame_id, const char *url_part,
                            Deadline deadline, GError **error);

typedef struct {
    const char *expression;
    Document *document; /* NULL for the main frame's */
    /* Unless NULL, the probe's numbers of some elements. The expression then gives a function,
     * which is called with an array of those. */
    const json_t *elements;
    const char *whole; /* the script that it is a part of, which the user approves; or NULL */
} PageScript;

/* Evaluates in the page's own world, as a user's gesture, and awaits a promise. `*value` is NULL
 * for undefined. E_EVAL when it throws; a script that runs for more than 10 s is stopped. */
bool script_evaluate(Page *page, PageScript script, json_t **value, Deadline deadline,
                     GError **error);

/* The same, and if that has set anything off, which `*started` says, waits for it as after an
 * action. What is still pending then is appended to `pending`. */
bool script_evaluate_and_settle(Page *page, PageScript script, json_t **value, bool *started,
                                GString *pending, Deadline deadline, GError **error);
