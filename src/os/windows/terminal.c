#include "os/terminal.h"

#include "os/windows/win32.h"

/* _isatty would say yes to NUL too. */
bool terminal_is(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(win32_handle_of(_fileno(stream)), &mode);
}

char *terminal_read_secret(const char *prompt)
{
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0, count;
    wchar_t line[8192] = L"";
    GetConsoleMode(console, &mode);
    SetConsoleMode(console, (mode & ~ENABLE_ECHO_INPUT) | ENABLE_LINE_INPUT);
    fputs(prompt, stderr);
    fflush(stderr);
    ReadConsoleW(console, line, G_N_ELEMENTS(line) - 1, &count, NULL);
    SetConsoleMode(console, mode);
    fputs("\n", stderr);
    return win32_text(line);
}
