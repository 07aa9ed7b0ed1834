/* risk.h: whether words look like something that cannot be taken back. Pure. Each risk is "paying",
 * "ordering", "sending", "publishing" or "deleting", borrowed; or NULL for none. */
#pragma once
#include "policy/deed_words.h"

/* For a button's label, or the text of a dialog. */
const char *risk_of_words(const char *words);

/* For a link or a choice, whose label is often a title: only one that commands a deed counts,
 * however long it is. */
const char *risk_of_label(const char *label);

/* For the classes and file names of an icon. */
const char *risk_of_icon(const char *clues);

/* For a URL's path and query. It knows fewer words, since most addresses only name a page. */
const char *risk_of_url(const char *url);

/* For the words of a program, such as the name of a route or of a GraphQL operation. */
const char *risk_of_name(const char *name);

/* Whether `label` has a word of that kind, in any language. */
bool risk_has_words(const char *label, WordsKind kind);

/* Whether it is such words and no more. */
bool risk_is_words(const char *label, WordsKind kind);

/* Whether it commands showing something, and names no change besides. */
bool risk_only_shows(const char *label);
