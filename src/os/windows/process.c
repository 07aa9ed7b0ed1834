#include "os/process.h"

#include "os/windows/channel.h"
#include "os/windows/children.h"

Pid process_own_id(void)
{
    return (Pid)GetCurrentProcessId();
}

int process_watch(Pid pid)
{
    return channel_new(CHANNEL_OBJECT, OpenProcess(SYNCHRONIZE, FALSE, pid));
}

bool process_has_ended(Pid pid)
{
    AUTO_HANDLE Handle process = pid > 0 ? OpenProcess(SYNCHRONIZE, FALSE, pid) : NULL;
    return process ? WaitForSingleObject(process, 0) == WAIT_OBJECT_0
                   : pid <= 0 || GetLastError() == ERROR_INVALID_PARAMETER;
}

/* Only a bh has such an event, and only its own user can open it. */
static bool ask_to_stop(Pid pid)
{
    g_autofree wchar_t *name = win32_stop_event_name(pid);
    AUTO_HANDLE Handle event = OpenEventW(EVENT_MODIFY_STATE, FALSE, name);
    return event && win32_process_is_our_users(pid) && SetEvent(event);
}

bool process_stop(Pid pid, StopRequest request G_GNUC_UNUSED, int grace_ms)
{
    /* While this is open, no other process can get the id. */
    AUTO_HANDLE Handle process = pid > 0 && pid != process_own_id()
                                     ? OpenProcess(SYNCHRONIZE | PROCESS_TERMINATE, FALSE, pid)
                                     : NULL;
    bool asked = process && ask_to_stop(pid);
    if (!asked && !(process && children_include(pid)))
        return process_has_ended(pid);
    if (asked && process_wait(pid, grace_ms))
        return true;
    TerminateProcess(process, 1);
    return process_wait(pid, grace_ms);
}

void process_stop_self(void)
{
    ask_to_stop(process_own_id());
}
