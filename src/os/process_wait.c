#include "os/fd.h"
#include "os/process.h"

bool process_wait(Pid pid, int timeout_ms)
{
    AUTO_FD int ended = process_watch(pid);
    if (ended >= 0)
        return fd_wait(ended, timeout_ms);
    for (; timeout_ms > 0 && !process_has_ended(pid); timeout_ms -= PROCESS_RECHECK_MS)
        g_usleep(PROCESS_RECHECK_MS * 1000UL);
    return process_has_ended(pid);
}
