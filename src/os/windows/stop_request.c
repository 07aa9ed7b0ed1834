#include "os/stop_request.h"

#include "os/fd.h"
#include "os/wake.h"
#include "os/windows/win32.h"

static Wake asked;

static BOOL WINAPI on_console_event(DWORD event)
{
    wake_raise(&asked);
    /* After these the process is ended as soon as we return, and within seconds if we do not. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

static void CALLBACK on_request(void *data G_GNUC_UNUSED, BOOLEAN timed_out G_GNUC_UNUSED)
{
    wake_raise(&asked);
}

int stop_request_watch(void)
{
    g_autofree wchar_t *name = win32_stop_event_name(GetCurrentProcessId());
    HANDLE event = CreateEventW(win32_owner_only(), FALSE, FALSE, name), wait;
    wake_open(&asked);
    RegisterWaitForSingleObject(&wait, event, on_request, NULL, INFINITE, WT_EXECUTEDEFAULT);
    SetConsoleCtrlHandler(on_console_event, TRUE);
    return asked.fd;
}

bool stop_request_read(int watch)
{
    char event;
    return fd_read(watch, &event, 1) == 1;
}
