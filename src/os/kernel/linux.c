#define _GNU_SOURCE /* NOLINT: the name is glibc's */
#include <elf.h>
#include <link.h>
#include <malloc.h>
#include <nss.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "os/kernel/kernel.h"
#include "os/thread.h"

void kernel_prepare(void)
{
    /* A static glibc cannot load the modules that nsswitch.conf may name. */
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");

    /* Otherwise each call's thread keeps an arena, and one large reply stays in the heap. */
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
    /* Under a sanitizer nothing else sets up glibc's heap, and two threads would race to. */
    malloc_trim(0);

    prctl(PR_SET_NAME, "bh"); /* not "exe" */
}

/* The first object is the program, so this never asks for the next. */
static int find_build_id(struct dl_phdr_info *program, size_t size G_GNUC_UNUSED, void *found)
{
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        const guint8 *at = GSIZE_TO_POINTER(program->dlpi_addr + segment->p_vaddr);
        for (const guint8 *end = at + segment->p_memsz; segment->p_type == PT_NOTE && at < end;) {
            const ElfW(Nhdr) *note = (const void *)at;
            const guint8 *id = at + sizeof *note + ((note->n_namesz + 3) & ~3U);
            if (note->n_type == NT_GNU_BUILD_ID) {
                memcpy(found, id, 4);
                return 1;
            }
            at = id + ((note->n_descsz + 3) & ~3U);
        }
    }
    return -1;
}

bool kernel_build_id(guint8 id[4])
{
    return dl_iterate_phdr(find_build_id, id) > 0;
}

char *kernel_program(GError **error)
{
    return g_file_read_link("/proc/self/exe", error);
}

char *kernel_running_program(void)
{
    return g_strdup_printf("/proc/%d/exe", getpid());
}

void kernel_trim_memory(void)
{
    malloc_trim(0);
}

bool kernel_random(void *bytes, size_t size)
{
    return getentropy(bytes, size) == 0;
}

int kernel_watch(Pid pid)
{
    return (int)syscall(SYS_pidfd_open, pid, 0);
}

void kernel_adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/* The kernel's line about a process is "PID (NAME) STATE ...". */
KernelProcess kernel_process(Pid pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%d", pid);
    g_autofree char *file = g_build_filename(path, "stat", NULL), *line = NULL;
    struct stat owner;
    if (stat(path, &owner) < 0 || owner.st_uid != geteuid() ||
        !g_file_get_contents(file, &line, NULL, NULL))
        return (KernelProcess){0};
    return (KernelProcess){g_str_has_prefix(strchr(line, '(') ?: "", "(bh) "),
                           g_str_has_prefix(strrchr(line, ')') ?: "", ") Z")};
}

bool kernel_peer(int socket, uid_t *user, Pid *pid)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) < 0)
        return false;
    *user = peer.uid;
    *pid = peer.pid;
    return true;
}

char *kernel_path_of(int folder)
{
    return g_strdup_printf("/proc/self/fd/%d", folder);
}

bool kernel_rename_new(int from_folder, const char *from, int to_folder, const char *to)
{
    return renameat2(from_folder, from, to_folder, to, RENAME_NOREPLACE) == 0;
}

void kernel_file_times(const struct stat *status, gint64 *modified_us, gint64 *changed_us)
{
    *modified_us = status->st_mtim.tv_sec * G_USEC_PER_SEC + status->st_mtim.tv_nsec / 1000;
    *changed_us = status->st_ctim.tv_sec * G_USEC_PER_SEC + status->st_ctim.tv_nsec / 1000;
}

void thread_cond_init(pthread_cond_t *cond)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(cond, &attributes);
    pthread_condattr_destroy(&attributes);
}

void thread_cond_wait(pthread_cond_t *cond, pthread_mutex_t *held, gint64 timeout_us)
{
    gint64 until_us = g_get_monotonic_time() + timeout_us;
    struct timespec until = {until_us / G_USEC_PER_SEC, until_us % G_USEC_PER_SEC * 1000};
    pthread_cond_timedwait(cond, held, &until);
}
