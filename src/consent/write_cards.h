/* write_cards.h: the card for a write that the guard holds, which is raised at once, between calls
 * too; and the log of what has left. */
#pragma once
#include "browser/guard/write_observer.h"

extern const WriteObserver write_cards_observer;

/* A write's body for a reader: a form's fields one to a line, and any other as it is. */
char *write_cards_fields(const char *body);
