/* terminal.h: the person who runs a command, if there is one. */
#pragma once
#include <stdbool.h>
#include <stdio.h>

bool terminal_is(FILE *stream);

/* One line from the terminal on stdin, which does not show it. */
char *terminal_read_secret(const char *prompt);
