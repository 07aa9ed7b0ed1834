#include "store/run_dir.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/process.h"

enum { MAX_LOG_BYTES = 1024 * 1024 };

char *run_dir_path(const char *state_dir, const char *name)
{
    return g_build_filename(state_dir, "run", name, NULL);
}

static bool refuse(const char *path, const char *reason, GError **error)
{
    return error_set(error, E_DAEMON,
                     "cannot use %s (%s); set BH_STATE_DIR to a directory of your own", path,
                     reason);
}

bool run_dir_make(const char *state_dir, GError **error)
{
    g_autofree char *path = run_dir_path(state_dir, NULL);
    struct stat status;
    if (g_mkdir_with_parents(path, 0700) < 0 || lstat(path, &status) < 0)
        return refuse(path, g_strerror(errno), error);
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid())
        return refuse(path, "it is a link, or another user's", error);
    if ((status.st_mode & 0777) != 0700 && chmod(path, 0700) < 0)
        return refuse(path, g_strerror(errno), error);
    return true;
}

static void interrupt(int number G_GNUC_UNUSED)
{
}

int run_dir_lock(const char *state_dir, const char *name, unsigned timeout_s, GError **error)
{
    g_autofree char *path = run_dir_path(state_dir, name);
    AUTO_FD int fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (fd < 0) {
        refuse(path, g_strerror(errno), error);
        return -1;
    }
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt}, NULL);
    alarm(timeout_s);
    int failure = fcntl(fd, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) < 0 ? errno : 0;
    alarm(0);
    if (!failure)
        return g_steal_fd(&fd);
    if (failure == EINTR)
        error_set(error, E_DAEMON, "process %d holds %s; run `bh daemon stop`, or end that process",
                  run_dir_holder(state_dir, name), path);
    else
        refuse(path, g_strerror(failure), error);
    return -1;
}

pid_t run_dir_holder(const char *state_dir, const char *name)
{
    g_autofree char *path = run_dir_path(state_dir, name);
    AUTO_FD int fd = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    struct flock lock = {.l_type = F_WRLCK};
    bool held = fd >= 0 && fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    return held ? MAX(lock.l_pid, 0) : 0;
}

void run_dir_log_stderr(const char *state_dir)
{
    g_autofree char *path = run_dir_path(state_dir, RUN_LOG);
    struct stat status;
    int restart = stat(path, &status) == 0 && status.st_size > MAX_LOG_BYTES ? O_TRUNC : 0;
    AUTO_FD int log =
        open(path, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC | restart, 0600);
    if (log >= 0)
        dup2(log, STDERR_FILENO);
}
