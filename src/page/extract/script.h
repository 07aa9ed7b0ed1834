/* script.h: a tab's frames, and running a caller's script in one. */
#pragma once
#include "page/document.h"

/* The readable frames, the main one first, as {frameId, url, name, parentFrameId}. */
json_t *script_list_frames(Page *page, Deadline deadline, GError **error);

/* The frame with that id, or else the first whose URL holds `url_part`; the main one when both
 * are NULL. E_FRAME_NOT_FOUND when there is none. */
Document *script_find_frame(Page *page, const char *frame_id, const char *url_part,
                            Deadline deadline, GError **error);

/* Evaluates in the page's own world, as a user's gesture, and awaits a promise. `document` may be
 * NULL for the main frame. `*value` is NULL for undefined. E_EVAL when it throws; a script that
 * runs for more than 10 s is stopped. */
bool script_evaluate(Page *page, Document *document, const char *expression, json_t **value,
                     Deadline deadline, GError **error);
