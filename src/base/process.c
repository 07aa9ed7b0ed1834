#include "base/process.h"

#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <nss.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Works even after an upgrade has replaced our file. */
static const char self[] = "/proc/self/exe";

static char version[sizeof BH_VERSION + 9] = BH_VERSION;

void fd_close(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

/* Appends the start of the linker's build id to `version`. The first object is the program. */
static int append_build_id(struct dl_phdr_info *program, size_t size G_GNUC_UNUSED,
                           void *data G_GNUC_UNUSED)
{
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        const guint8 *at = GSIZE_TO_POINTER(program->dlpi_addr + segment->p_vaddr);
        for (const guint8 *end = at + segment->p_memsz; segment->p_type == PT_NOTE && at < end;) {
            const ElfW(Nhdr) *note = (const void *)at;
            const guint8 *id = at + sizeof *note + ((note->n_namesz + 3) & ~3U);
            if (note->n_type == NT_GNU_BUILD_ID)
                g_snprintf(version, sizeof version, "%s+%02x%02x%02x%02x", BH_VERSION, id[0], id[1],
                           id[2], id[3]);
            at = id + ((note->n_descsz + 3) & ~3U);
        }
    }
    return 1;
}

void process_init(void)
{
    /* A static glibc cannot load the modules that nsswitch.conf may name. */
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");

    /* Otherwise each call's thread keeps an arena, and one large reply stays in the heap. */
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
    /* Under a sanitizer nothing else sets up glibc's heap, and two threads would race to. */
    malloc_trim(0);

    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* past a limit on file size, a write fails as on a full disk */
    signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_NAME, "bh"); /* not "exe" */
    dl_iterate_phdr(append_build_id, NULL);
    error_init();
}

const char *process_version(void)
{
    return version;
}

char *process_program(GError **error)
{
    g_autofree char *path = g_file_read_link(self, error);
    if (!path || g_utf8_validate(path, -1, NULL))
        return g_steal_pointer(&path);
    error_set(error, E_BAD_ARG, "the path of this program is not UTF-8; move it");
    return NULL;
}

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

bool process_spawn_detached(const char *const *args, int *in, int *out, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, self, "bh", NULL);
    g_strv_builder_addv(builder, (const char **)args);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    return g_spawn_async_with_pipes("/", argv, NULL,
                                    G_SPAWN_FILE_AND_ARGV_ZERO | G_SPAWN_STDERR_TO_DEV_NULL |
                                        G_SPAWN_CLOEXEC_PIPES,
                                    become_detached, NULL, NULL, in, out, NULL, error);
}

static void become_tied(void *parent)
{
    restore_signals();
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != GPOINTER_TO_INT(parent))
        _exit(1);
}

pid_t process_spawn_tied(char **argv, char **env, int *err, GError **error)
{
    return process_spawn_tied_in(NULL, argv, env, err, error);
}

pid_t process_spawn_tied_in(const char *dir, char **argv, char **env, int *err, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, g_str_equal(argv[0], "bh") ? self : argv[0]);
    g_strv_builder_addv(builder, (const char **)argv);
    g_auto(GStrv) file_and_argv = g_strv_builder_end(builder);
    GPid pid = 0;
    bool started = g_spawn_async_with_pipes(dir, file_and_argv, env,
                                            G_SPAWN_FILE_AND_ARGV_ZERO | G_SPAWN_DO_NOT_REAP_CHILD |
                                                G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_CLOEXEC_PIPES,
                                            become_tied, GINT_TO_POINTER(getpid()), &pid, NULL,
                                            NULL, err, error);
    return started ? pid : 0;
}

void process_adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void process_close_stdout(void)
{
    AUTO_FD int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
}

int process_watch_signals(void)
{
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGTERM);
    sigaddset(&watched, SIGINT);
    sigaddset(&watched, SIGHUP);
    sigaddset(&watched, SIGCHLD);
    sigprocmask(SIG_BLOCK, &watched, NULL);
    return signalfd(-1, &watched, SFD_CLOEXEC);
}

bool process_read_stop(int signals)
{
    struct signalfd_siginfo info;
    return read(signals, &info, sizeof info) == sizeof info && info.ssi_signo != SIGCHLD;
}

int process_watch(pid_t pid)
{
    return (int)syscall(SYS_pidfd_open, pid, 0);
}

bool fd_wait(int fd, int timeout_ms)
{
    struct pollfd watch = {fd, POLLIN};
    return TEMP_FAILURE_RETRY(poll(&watch, 1, timeout_ms)) > 0;
}

void process_stop(pid_t pid, int request, int grace_ms)
{
    AUTO_FD int ended = process_watch(pid);
    if (ended < 0)
        return;
    /* In this order: a late SIGCONT would cancel the stop that a leak check at exit waits for. */
    kill(pid, SIGCONT);
    kill(pid, request);
    if (!fd_wait(ended, grace_ms) && kill(pid, SIGKILL) == 0)
        fd_wait(ended, grace_ms);
}

void process_trim_memory(void)
{
    malloc_trim(0);
}
