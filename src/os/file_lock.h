/* file_lock.h: locks that the system frees when their descriptor closes or their process dies. */
#pragma once
#include "os/process.h"

/* A lock on an open file, against other processes and threads. False if another has it. */
bool file_lock_try(int fd);

/* Waits for the lock on a folder, whose files may then be replaced. A descriptor, or -1. */
int file_lock_folder(const char *path);

/* A lock that is a whole process's, on a file that is for nothing else. False with EAGAIN if
 * another process has it. */
bool file_lock_claim(int fd);

/* The process that has claimed the file, or 0. That process must not ask: it might let go. */
Pid file_lock_claimant(const char *path);

/* False once `path` has been deleted, even if it was made again. */
bool file_lock_stands(int fd, const char *path);
