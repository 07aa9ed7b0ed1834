/* picture.h: quick pictures of the viewport, for a trace. Stored secrets are covered in them. */
#pragma once
#include "page/input/target.h"

/* A JPEG as a string of base64, or NULL if the page gives none soon. */
json_t *picture_take(Page *page, Deadline deadline);

/* Where the target is, as [left, top, width, height] in hundredths of the viewport; NULL if it is
 * not on screen. */
json_t *picture_place_of(Page *page, const Target *target, Deadline deadline);

/* `witness` is in place until it has returned true, or the page is left. */
void picture_set_witness(Page *page, InputWitness witness, void *data);
