/* command_line.h: words as one line of text. Pure. Each list ends with NULL. */
#pragma once
#include <glib.h>

#include "os/platform.h"

/* For a person to paste into sh or, on Windows, PowerShell. Only what needs quotes has them. */
char *command_line_for_shell(Platform platform, const char *const *words);

/* For CreateProcess: a Windows program's C library gives back these very words. */
char *command_line_for_program(const char *const *words);

/* For cmd.exe, which runs a .cmd file: each word in double quotes, where only a quote, a percent
 * sign and a line break could become a command. NULL if a word has one of those. */
char *command_line_for_batch(const char *const *words);
