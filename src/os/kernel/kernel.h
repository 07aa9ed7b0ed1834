/* kernel.h: what src/os/posix needs and POSIX lacks. Linux and Darwin each have one file for it,
 * and for the waits of os/thread.h. */
#pragma once
#include <glib.h>
#include <sys/types.h>

#include "os/process.h"

/* Sets up the C library, and names the process "bh". */
void kernel_prepare(void);

/* The start of the id that the linker gave this build. False if it has none. */
bool kernel_build_id(guint8 id[4]);

/* As self_program, self_running_program, self_trim_memory and self_random. */
char *kernel_program(GError **error);
char *kernel_running_program(void);
void kernel_trim_memory(void);
bool kernel_random(void *bytes, size_t size);

/* As process_watch and spawn_adopt_orphans. */
int kernel_watch(Pid pid);
void kernel_adopt_orphans(void);

typedef struct {
    bool is_bh;     /* by its name, and this user's */
    bool is_zombie; /* known only for this user's */
} KernelProcess;

KernelProcess kernel_process(Pid pid);

/* Who is at the other end of a local socket. */
bool kernel_peer(int socket, uid_t *user, Pid *pid);

/* A short path to what is open as `folder`, or NULL if the system has none. */
char *kernel_path_of(int folder);

/* renameat, but EEXIST in place of replacing. */
bool kernel_rename_new(int from_folder, const char *from, int to_folder, const char *to);

/* When the file's content and its inode last changed. */
struct stat;
void kernel_file_times(const struct stat *status, gint64 *modified_us, gint64 *changed_us);
