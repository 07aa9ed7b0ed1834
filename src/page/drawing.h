/* drawing.h: a tab that was never shown draws no frames and drops input, unless it believes that it
 * has focus and is being captured. */
#pragma once
#include "page/internal.h"

extern const PagePart drawing_part;

/* Makes a background tab draw frames and take input until shortly after this call ends. */
void drawing_keep(Page *page);

/* Sends a command whose answer needs a new frame. A background tab sometimes loses that frame,
 * and is then made to draw another. Takes `params`. */
json_t *drawing_call(Page *page, const char *method, json_t *params, Deadline deadline,
                     GError **error);
