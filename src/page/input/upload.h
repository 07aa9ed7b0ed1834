/* upload.h: giving files to a page. */
#pragma once
#include "page/input/action.h"

/* Puts `paths`, an array of checked absolute paths, into the file input that action->target is or
 * stands for. Any other target is clicked, and the chooser that it opens gets them.
 * E_BAD_ARG when the input cannot take them; E_UPLOAD_FAILED when it did not. Once they have been
 * sent, action->has_effect is set. */
bool upload_files(Action *action, json_t *paths, GError **error);
