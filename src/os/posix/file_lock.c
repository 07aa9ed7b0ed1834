/* flock is BSD's, and both kernels have it. POSIX's own locks cannot keep two threads apart, but
 * only they tell who holds them. */
#include "os/file_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "os/fd.h"
#include "os/file.h"
#include "os/folder.h"

bool file_lock_try(int fd)
{
    return flock(fd, LOCK_EX | LOCK_NB) == 0;
}

int file_lock_folder(const char *path)
{
    AUTO_FD int folder = folder_open(path);
    return folder >= 0 && flock(folder, LOCK_EX) == 0 ? g_steal_fd(&folder) : -1;
}

bool file_lock_claim(int fd)
{
    bool claimed = fcntl(fd, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
    if (!claimed && errno == EACCES)
        errno = EAGAIN;
    return claimed;
}

Pid file_lock_claimant(const char *path)
{
    AUTO_FD int fd = file_open(path, OPEN_NO_LINK);
    struct flock lock = {.l_type = F_WRLCK};
    bool held = fd >= 0 && fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    return held ? MAX(lock.l_pid, 0) : 0;
}

bool file_lock_stands(int fd, const char *path)
{
    struct stat held, named;
    if (stat(path, &named) < 0)
        return errno != ENOENT && errno != ENOTDIR;
    return fstat(fd, &held) < 0 || (held.st_dev == named.st_dev && held.st_ino == named.st_ino);
}
