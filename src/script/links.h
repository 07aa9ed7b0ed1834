/* links.h: a script is given an address without its tokens, as a model is, and can still open it.
 * Pure. */
#pragma once
#include <glib.h>

/* What each address was before it was redacted. */
typedef GHashTable Links;

Links *links_new(void);

/* `address`, which may be relative, was read on the page at `base`. */
void links_note(Links *links, const char *address, const char *base);

/* The whole URL for an address that a script opens from the page at `base`, which may be NULL. */
char *links_resolve(Links *links, const char *address, const char *base);
