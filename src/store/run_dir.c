#include "store/run_dir.h"

#include <errno.h>

#include "os/fd.h"
#include "os/file.h"
#include "os/file_lock.h"
#include "os/process.h"
#include "os/self.h"

enum { MAX_LOG_BYTES = 1024 * 1024, LOCK_PAUSE_US = 2000 };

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
    return (file_make_folder(path) && file_make_private(path)) ||
           refuse(path, errno == EPERM ? "it is a link, or another user's" : g_strerror(errno),
                  error);
}

int run_dir_lock(const char *state_dir, const char *name, unsigned timeout_s, GError **error)
{
    g_autofree char *path = run_dir_path(state_dir, name);
    AUTO_FD int fd = file_open(path, OPEN_CREATE | OPEN_NO_LINK);
    if (fd < 0) {
        refuse(path, g_strerror(errno), error);
        return -1;
    }
    gint64 end_us = g_get_monotonic_time() + (gint64)timeout_s * G_USEC_PER_SEC;
    int failure;
    while ((failure = file_lock_claim(fd) ? 0 : errno) == EAGAIN && g_get_monotonic_time() < end_us)
        g_usleep(LOCK_PAUSE_US);
    if (!failure)
        return g_steal_fd(&fd);
    if (failure == EAGAIN)
        error_set(error, E_DAEMON, "process %d holds %s; run `bh daemon stop`, or end that process",
                  run_dir_holder(state_dir, name), path);
    else
        refuse(path, g_strerror(failure), error);
    return -1;
}

bool run_dir_lock_stands(const char *state_dir, const char *name, int lock)
{
    g_autofree char *path = run_dir_path(state_dir, name);
    return file_lock_stands(lock, path);
}

Pid run_dir_holder(const char *state_dir, const char *name)
{
    g_autofree char *path = run_dir_path(state_dir, name);
    return file_lock_claimant(path);
}

void run_dir_log_stderr(const char *state_dir)
{
    g_autofree char *path = run_dir_path(state_dir, RUN_LOG);
    OpenFlags restart = file_info(path).size > MAX_LOG_BYTES ? OPEN_EMPTY : 0;
    AUTO_FD int log = file_open(path, OPEN_CREATE | OPEN_APPEND | OPEN_NO_LINK | restart);
    if (log >= 0)
        self_redirect_stderr(log);
}
