/* risk.h: whether words, in English or Chinese, look like something that cannot be taken back.
 * Pure. Each function gives "paying", "ordering", "sending", "publishing" or "deleting", borrowed,
 * or NULL. */
#pragma once
#include <stdbool.h>

/* For a control's label, or the text of a dialog. */
const char *risk_of_words(const char *words);

/* For a URL's path and query. It knows fewer words, since most addresses only name a page. */
const char *risk_of_url(const char *url);

/* Whether a label only agrees, as "OK" does, so that the words around it say to what. */
bool risk_is_assent(const char *label);
