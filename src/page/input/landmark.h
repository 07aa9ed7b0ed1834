/* landmark.h: what a flow knows of a page. A landmark is {role?, name?, context?, within?}: an
 * element with just that role and name, whose surroundings read `context`, or hold the words
 * `within`. */
#pragma once
#include "page/input/target.h"

/* Keeps the landmark of what is about to be acted on. Gives its context, if it needs one. */
char *landmark_note(Page *page, const Target *target, Deadline deadline);

/* The one last noted, with `secret` for a password field and the like; or NULL. */
json_t *landmark_take(Page *page);

bool landmark_focus_may_be_secret(Page *page, Deadline deadline);

/* The only element that fits, waited for until `patience`. E_FLOW_MISMATCH, with the candidates,
 * when none or several do. */
Target *landmark_find(Page *page, const json_t *landmark, Deadline patience, Deadline deadline,
                      GError **error);

/* Whether `words` stand in `text`, and not as part of a longer word or number. */
bool landmark_holds_words(const char *text, const char *words);

/* The headings and texts that the caller last saw, in order, as the keys of an object. */
json_t *landmark_texts(Page *page);
