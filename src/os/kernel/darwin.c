/* Each function names the manual page or header of Apple's that it follows. */
#include <mach-o/dyld.h>
#include <mach-o/loader.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/event.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/sysctl.h>
#include <sys/un.h>
#include <unistd.h>

#include "os/fd.h"
#include "os/kernel/kernel.h"
#include "os/thread.h"

/* A process has its file's name, and the allocator needs no advice. */
void kernel_prepare(void)
{
}

/* dyld(3), <mach-o/loader.h>: the load commands follow the header of image 0, the program. */
bool kernel_build_id(guint8 id[4])
{
    const struct mach_header_64 *header = (const void *)_dyld_get_image_header(0);
    const struct load_command *command = (const void *)(header + 1);
    for (guint32 i = 0; i < header->ncmds; i++) {
        if (command->cmd == LC_UUID) {
            memcpy(id, ((const struct uuid_command *)command)->uuid, 4);
            return true;
        }
        command = (const void *)((const char *)command + command->cmdsize);
    }
    return false;
}

/* dyld(3): a buffer that is too small is told the size that it needs. The path may be a symlink,
 * and is left so: Homebrew's outlasts an upgrade, and what it leads to does not. */
char *kernel_program(GError **error G_GNUC_UNUSED)
{
    guint32 size = 0;
    _NSGetExecutablePath(NULL, &size);
    g_autofree char *path = g_malloc0(size + 1);
    _NSGetExecutablePath(path, &size);
    return g_canonicalize_filename(path, NULL);
}

char *kernel_running_program(void)
{
    return kernel_program(NULL);
}

void kernel_trim_memory(void)
{
}

/* arc4random(3) */
bool kernel_random(void *bytes, size_t size)
{
    arc4random_buf(bytes, size);
    return true;
}

/* kqueue(2): a queue is readable while it holds an event, and nobody takes this one. */
int kernel_watch(Pid pid)
{
    AUTO_FD int queue = kqueue();
    struct kevent ending;
    EV_SET(&ending, pid, EVFILT_PROC, EV_ADD, NOTE_EXIT, 0, NULL);
    return queue >= 0 && kevent(queue, &ending, 1, NULL, 0, NULL) == 0 ? g_steal_fd(&queue) : -1;
}

/* Orphans go to launchd, which reaps them. */
void kernel_adopt_orphans(void)
{
}

/* sysctl(3): for a pid that nobody has, it succeeds with a size of 0. */
KernelProcess kernel_process(Pid pid)
{
    int name[] = {CTL_KERN, KERN_PROC, KERN_PROC_PID, pid};
    struct kinfo_proc process;
    size_t size = sizeof process;
    if (sysctl(name, G_N_ELEMENTS(name), &process, &size, NULL, 0) < 0 || !size ||
        process.kp_eproc.e_ucred.cr_uid != geteuid())
        return (KernelProcess){0};
    return (KernelProcess){g_str_equal(process.kp_proc.p_comm, "bh"),
                           process.kp_proc.p_stat == SZOMB};
}

/* getpeereid(3), <sys/un.h> */
bool kernel_peer(int socket, uid_t *user, Pid *pid)
{
    gid_t group;
    socklen_t size = sizeof *pid;
    if (getsockopt(socket, SOL_LOCAL, LOCAL_PEERPID, pid, &size) < 0)
        *pid = 0;
    return getpeereid(socket, user, &group) == 0;
}

char *kernel_path_of(int folder G_GNUC_UNUSED)
{
    return NULL;
}

/* rename(2) */
bool kernel_rename_new(int from_folder, const char *from, int to_folder, const char *to)
{
    return renameatx_np(from_folder, from, to_folder, to, RENAME_EXCL) == 0;
}

/* stat(2) */
void kernel_file_times(const struct stat *status, gint64 *modified_us, gint64 *changed_us)
{
    *modified_us =
        status->st_mtimespec.tv_sec * G_USEC_PER_SEC + status->st_mtimespec.tv_nsec / 1000;
    *changed_us =
        status->st_ctimespec.tv_sec * G_USEC_PER_SEC + status->st_ctimespec.tv_nsec / 1000;
}

void thread_cond_init(pthread_cond_t *cond)
{
    pthread_cond_init(cond, NULL);
}

/* <pthread.h> */
void thread_cond_wait(pthread_cond_t *cond, pthread_mutex_t *held, gint64 timeout_us)
{
    struct timespec wait = {timeout_us / G_USEC_PER_SEC, timeout_us % G_USEC_PER_SEC * 1000};
    pthread_cond_timedwait_relative_np(cond, held, &wait);
}
