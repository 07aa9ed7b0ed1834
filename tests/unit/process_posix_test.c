#include "os/process.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/fd.h"
#include "os/spawn.h"

/* With no descriptor to spare, a process cannot be watched. It must still be stopped. */
static void test_unwatchable(void)
{
    g_autoptr(Child) sleeper =
        spawn_child((ChildPlan){(char *[]){"/bin/sleep", "100", NULL}}, NULL);
    Pid child = sleeper->pid;
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, limit.rlim_max});
    g_assert_cmpint(process_watch(child), <, 0);
    g_assert_false(process_wait(child, 0));
    g_assert_true(process_stop(child, STOP_TERMINATE, 10000));
    setrlimit(RLIMIT_NOFILE, &limit);
    siginfo_t ending = {0};
    g_assert_cmpint(waitid(P_PID, child, &ending, WEXITED | WNOHANG | WNOWAIT), ==, 0);
    g_assert_cmpint(ending.si_status, ==, SIGTERM);
}

/* A grandchild stands for a stranger: it is neither a child nor a bh. */
static void test_stranger(void)
{
    g_autoptr(Child) shell =
        spawn_child((ChildPlan){(char *[]){"/bin/sh", "-c", "sleep 100 & echo $! >&2; wait", NULL},
                                .pipes = PIPE_ERR},
                    NULL);
    char number[16] = "";
    g_assert_cmpint(read(shell->err, number, sizeof number - 1), >, 0);
    pid_t stranger = (pid_t)g_ascii_strtoll(number, NULL, 10);
    g_assert_false(process_stop(stranger, STOP_TERMINATE, 10000));
    g_assert_false(process_has_ended(stranger));
    /* As when this process is killed. */
    fd_close(&shell->tie);
    g_assert_true(process_wait(stranger, 10000));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/process/unwatchable", test_unwatchable);
    g_test_add_func("/process/stranger", test_stranger);
    return g_test_run();
}
