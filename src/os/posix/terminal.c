#include "os/terminal.h"

#include <glib.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

static struct termios before;

bool terminal_is(FILE *stream)
{
    return isatty(fileno(stream));
}

static void restore_and_exit(int number)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    _exit(128 + number);
}

char *terminal_read_secret(const char *prompt)
{
    tcgetattr(STDIN_FILENO, &before);
    struct termios hidden = before;
    hidden.c_lflag = (hidden.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    signal(SIGINT, restore_and_exit);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &hidden);
    fputs(prompt, stderr);
    char line[8192] = "";
    char *typed = g_strdup(fgets(line, sizeof line, stdin) ?: "");
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return typed;
}
