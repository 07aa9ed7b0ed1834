/* documents.h: which documents a watched tab may load, by the origin rules and the fence. For this
 * folder only, under the guard's lock. */
#pragma once
#include "browser/guard/watch.h"

typedef enum {
    DOCUMENT_ADMITTED,
    DOCUMENT_PERSONS, /* they have typed its address, or the like: nothing more is to be asked */
    DOCUMENT_STOPPED,
} DocumentVerdict;

/* For a request of any kind. Sets its `is_main`. */
DocumentVerdict documents_judge(Guard *guard, Watch *watch, PausedRequest *request);

/* The extension has stopped a popup by itself; `params` are those of Client.popupStopped. */
void documents_note_popup(Guard *guard, const json_t *params);
