/* help.h: the text of `bh help`, made from the rows. */
#pragma once
#include "cli/verbs.h"

/* The overview for a NULL `command`. E_BAD_ARG for an unknown one. `action` may be NULL. */
char *help_about(const char *command, const char *action, GError **error);
