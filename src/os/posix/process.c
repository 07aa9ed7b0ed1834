#include "os/process.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/kernel/kernel.h"
#include "os/posix/process_group.h"

Pid process_own_id(void)
{
    return getpid();
}

int process_watch(Pid pid)
{
    return kernel_watch(pid);
}

static bool is_unreaped_child(Pid pid, bool *ended)
{
    siginfo_t state = {0};
    bool child = pid > 1 && waitid(P_PID, pid, &state, WEXITED | WNOHANG | WNOWAIT) == 0;
    *ended = child && state.si_pid;
    return child;
}

bool process_has_ended(Pid pid)
{
    bool ended;
    if (is_unreaped_child(pid, &ended))
        return ended;
    return pid <= 0 || (getpgid(pid) < 0 && errno == ESRCH) || kernel_process(pid).is_zombie;
}

static bool send_signal(Pid pid, int number)
{
    bool ended;
    bool ours =
        is_unreaped_child(pid, &ended) || (pid > 1 && pid != getpid() && kernel_process(pid).is_bh);
    return ours && kill(pid, number) == 0;
}

bool process_stop(Pid pid, StopRequest request, int grace_ms)
{
    /* In this order: a late SIGCONT would cancel the stop that a leak check at exit waits for. */
    if (!send_signal(pid, SIGCONT) ||
        !send_signal(pid, request == STOP_INTERRUPT ? SIGINT : SIGTERM))
        return process_has_ended(pid);
    if (process_wait(pid, grace_ms))
        return true;
    send_signal(pid, SIGKILL);
    return process_wait(pid, grace_ms);
}

/* A group with a child's id can only be that child's. */
void process_kill_group(Pid child)
{
    bool ended;
    if (is_unreaped_child(child, &ended))
        kill(-child, SIGKILL);
}

void process_stop_self(void)
{
    kill(getpid(), SIGTERM);
}
