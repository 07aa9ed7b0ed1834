#include "os/self.h"

#include "os/inet.h"

#include <bcrypt.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/windows/win32.h"

static char version[sizeof BH_VERSION + 9] = BH_VERSION;
static UINT code_page_before;

/* The console is the shell's, and outlives us. */
static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

/* The linker's checksum is of the whole file, so it tells builds apart. */
static DWORD build_id(void)
{
    const IMAGE_DOS_HEADER *start = (const void *)GetModuleHandleW(NULL);
    return ((const IMAGE_NT_HEADERS *)((const char *)start + start->e_lfanew))
        ->OptionalHeader.CheckSum;
}

char **self_init(int argc G_GNUC_UNUSED, char **argv G_GNUC_UNUSED)
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32);
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    _fmode = _O_BINARY;
    for (int fd = 0; fd <= 2; fd++)
        _setmode(fd, _O_BINARY);
    code_page_before = GetConsoleOutputCP();
    if (code_page_before && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    g_snprintf(version, sizeof version, "%s+%08lx", BH_VERSION, build_id());
    char **words = g_win32_get_command_line();
    return words + (*words != NULL);
}

const char *self_version(void)
{
    return version;
}

char *self_program(GError **error G_GNUC_UNUSED)
{
    enum { LONGEST_PATH = 32768 };
    g_autofree wchar_t *wide = g_new0(wchar_t, LONGEST_PATH);
    GetModuleFileNameW(NULL, wide, LONGEST_PATH);
    return win32_text(wide);
}

char *self_running_program(void)
{
    return self_program(NULL);
}

bool self_is_root(void)
{
    return false;
}

void self_close_stdout(void)
{
    int nowhere = _open("NUL", _O_WRONLY | _O_NOINHERIT);
    _dup2(nowhere, 1);
    _close(nowhere);
}

void self_redirect_stderr(int fd)
{
    _dup2(fd, 2);
}

/* Windows has no such limits for a process that is already running. */
void self_confine(void)
{
}

/* The heap gives large blocks back by itself. */
void self_trim_memory(void)
{
}

bool self_random(void *bytes, size_t size)
{
    return BCryptGenRandom(NULL, bytes, size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) >= 0;
}
