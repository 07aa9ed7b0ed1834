/* program.h: finding a program, and asking it a question. */
#pragma once
#include <glib.h>

/* The absolute path of the program `name`: a path from `base`, or else a name to look for in
 * `search`, a value of PATH. On Windows it may lack its .exe or .cmd. NULL if there is none. */
char *program_find(const char *name, const char *search, const char *base);

/* The same, with our own PATH and working directory. */
char *program_find_here(const char *name);

/* What it prints on stdout, or NULL if it does not start. */
char *program_output(char **argv);
