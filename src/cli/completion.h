/* completion.h: the scripts with which shells complete our commands, made from the rows. */
#pragma once

/* `shell` is bash, zsh or fish. */
char *completion_script(const char *shell);
