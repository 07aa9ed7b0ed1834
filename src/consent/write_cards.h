/* write_cards.h: the card for a write that the guard holds. It is raised at once, between calls
 * too. */
#pragma once
#include "browser/guard/tab_writes.h"

extern const WriteAsker write_cards_asker;

/* A write's body for a reader: a form's fields one to a line, and any other as it is. */
char *write_cards_fields(const json_t *write);
