#include "os/self.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "os/fd.h"
#include "os/kernel/kernel.h"

static char version[sizeof BH_VERSION + 9] = BH_VERSION;

char **self_init(int argc, char **argv)
{
    kernel_prepare();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* past a limit on file size, a write fails as on a full disk */
    signal(SIGCHLD, SIG_DFL);
    guint8 id[4];
    if (kernel_build_id(id))
        g_snprintf(version, sizeof version, "%s+%02x%02x%02x%02x", BH_VERSION, id[0], id[1], id[2],
                   id[3]);
    return argv + (argc > 0);
}

const char *self_version(void)
{
    return version;
}

char *self_program(GError **error)
{
    return kernel_program(error);
}

char *self_running_program(void)
{
    return kernel_running_program();
}

bool self_is_root(void)
{
    return geteuid() == 0;
}

void self_close_stdout(void)
{
    AUTO_FD int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
}

void self_redirect_stderr(int fd)
{
    dup2(fd, STDERR_FILENO);
}

void self_confine(void)
{
    tzset(); /* it reads a file */
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){STDERR_FILENO + 1, STDERR_FILENO + 1});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
}

void self_trim_memory(void)
{
    kernel_trim_memory();
}

bool self_random(void *bytes, size_t size)
{
    return kernel_random(bytes, size);
}
