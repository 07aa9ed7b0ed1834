/* process.h: this process and others, on Linux. */
#pragma once
#include <signal.h>
#include <sys/types.h>

#include "base/error.h"

/* A descriptor that is closed at the end of its scope, unless it is negative. */
void fd_close(int *fd);
#define AUTO_FD __attribute__((cleanup(fd_close)))

/* Prepares the C library and the signals. Call it first in main. */
void process_init(void);

/* The release and the build, such as "0.1.0+3fa9c2d1". Borrowed. */
const char *process_version(void);

/* The absolute path of this program, in UTF-8. */
char *process_program(GError **error);

/* Runs `bh` with `args` (ending with NULL) in a session of its own, as nobody's child. It inherits
 * no descriptor: its stdout is the pipe `*out`, and its stdin the pipe `*in` if `in` is given. */
bool process_spawn_detached(const char *const *args, int *in, int *out, GError **error);

/* Starts a child in a process group of its own, which is killed if the calling thread ends.
 * "bh" as argv[0] is this program; a NULL `env` is ours. `*err`, if given, is its stderr.
 * Returns its pid, or 0. */
pid_t process_spawn_tied(char **argv, char **env, int *err, GError **error);

/* The same, with `dir` as its working directory. */
pid_t process_spawn_tied_in(const char *dir, char **argv, char **env, int *err, GError **error);

/* Makes orphaned descendants our children, so that they can be waited for. */
void process_adopt_orphans(void);

/* Ends the pipe that a detached process reports on. */
void process_close_stdout(void);

/* Blocks SIGTERM, SIGINT, SIGHUP and SIGCHLD, and returns a descriptor that is readable when one
 * has come. Call it before the first thread. */
int process_watch_signals(void);

/* Reads one signal from that descriptor. True if it asks us to stop. */
bool process_read_stop(int signals);

/* A descriptor that is readable once `pid` has ended, or -1 if there is no such process. */
int process_watch(pid_t pid);

/* Whether `fd` became readable in time. */
bool fd_wait(int fd, int timeout_ms);

/* Sends the signal `request`, and SIGKILL after `grace_ms`. Returns when `pid` has ended. */
void process_stop(pid_t pid, int request, int grace_ms);

/* Gives freed memory back to the system. */
void process_trim_memory(void);
