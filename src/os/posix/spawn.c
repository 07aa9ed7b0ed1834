#include "os/spawn.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/fd.h"
#include "os/kernel/kernel.h"
#include "os/posix/process_group.h"

static void restore_signals(void)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGINT, SIG_DFL); /* a shell ignores it for a background job */
}

static void become_detached(void *data G_GNUC_UNUSED)
{
    restore_signals();
    setsid();
}

/* The program's file, and then `name` and `args` for its argv. */
static GStrv file_and_argv(const char *name, const char *const *args)
{
    g_autofree char *self = g_str_equal(name, "bh") ? kernel_running_program() : NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, self ?: name, name, NULL);
    g_strv_builder_addv(builder, (const char **)args);
    return g_strv_builder_end(builder);
}

bool spawn_detached(const char *const *args, int *in, int *out, GError **error)
{
    g_auto(GStrv) argv = file_and_argv("bh", args);
    return g_spawn_async_with_pipes("/", argv, NULL,
                                    G_SPAWN_FILE_AND_ARGV_ZERO | G_SPAWN_STDERR_TO_DEV_NULL |
                                        G_SPAWN_CLOEXEC_PIPES,
                                    become_detached, NULL, NULL, in, out, NULL, error);
}

/* A group of 0 is a new one. */
static void join_group(void *group)
{
    restore_signals();
    if (setpgid(0, GPOINTER_TO_INT(group)) < 0)
        _exit(1);
}

/* POSIX cannot tie a child to its parent. So a shell in the child's group reads a pipe that only we
 * hold, and kills that group, which is its own, when the pipe ends. */
static void post_watchman(Child *child)
{
    char *argv[] = {"/bin/sh", "-c", "read _; kill -s KILL 0", NULL};
    g_spawn_async_with_pipes("/", argv, (char *[]){NULL},
                             G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                                 G_SPAWN_STDERR_TO_DEV_NULL | G_SPAWN_CLOEXEC_PIPES,
                             join_group, GINT_TO_POINTER(child->pid), &child->watchman, &child->tie,
                             NULL, NULL, NULL);
}

Child *spawn_child(ChildPlan plan, GError **error)
{
    g_auto(GStrv) argv = file_and_argv(plan.argv[0], (const char *const *)plan.argv + 1);
    Child child = {0, -1, -1, -1, -1, -1, -1};
    AUTO_FD int reads = -1;
    AUTO_FD int writes = -1;
    bool extra = plan.pipes & PIPE_EXTRA;
    bool piped = !extra || (fd_pipe(&reads, &child.extra_in) && fd_pipe(&child.extra_out, &writes));
    if (!piped)
        g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "cannot make a pipe for %s (%s)",
                    plan.argv[0], g_strerror(errno));
    GSpawnFlags flags = G_SPAWN_FILE_AND_ARGV_ZERO | G_SPAWN_DO_NOT_REAP_CHILD |
                        (plan.pipes & PIPE_OUT ? 0 : G_SPAWN_STDOUT_TO_DEV_NULL) |
                        G_SPAWN_CLOEXEC_PIPES;
    if (!piped ||
        !g_spawn_async_with_pipes_and_fds(
            plan.dir, (const char *const *)argv, (const char *const *)plan.env, flags, join_group,
            NULL, -1, -1, -1, (int[]){reads, writes}, (int[]){3, 4}, extra ? 2 : 0, &child.pid,
            plan.pipes & PIPE_IN ? &child.in : NULL, plan.pipes & PIPE_OUT ? &child.out : NULL,
            plan.pipes & PIPE_ERR ? &child.err : NULL, error)) {
        fd_close(&child.extra_in);
        fd_close(&child.extra_out);
        return NULL;
    }
    post_watchman(&child);
    return g_memdup2(&child, sizeof child);
}

void spawn_end(Child *child)
{
    process_kill_group(child->pid);
    fd_close(&child->tie);
    /* It is not in the group if that had ended before it could join. */
    if (child->watchman)
        waitpid(child->watchman, NULL, 0);
    while (waitpid(-child->pid, NULL, 0) > 0)
        continue;
    waitpid(child->pid, NULL, WNOHANG);
    fd_close(&child->in);
    fd_close(&child->out);
    fd_close(&child->err);
    fd_close(&child->extra_in);
    fd_close(&child->extra_out);
    g_free(child);
}

void spawn_adopt_orphans(void)
{
    kernel_adopt_orphans();
}

/* While `spared` is unreaped, its group's id is ours. */
void spawn_reap_orphans(const Child *spared)
{
    for (;;) {
        siginfo_t child = {0};
        if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) < 0 || !child.si_pid ||
            child.si_pid == spared->pid)
            return;
        waitpid(child.si_pid, NULL, 0);
    }
}
