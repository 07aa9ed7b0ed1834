#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/kernel/kernel.h"

int file_open(const char *path, OpenFlags flags)
{
    static const struct {
        OpenFlags ours;
        int theirs;
    } meanings[] = {{OPEN_WRITE, O_RDWR},  {OPEN_CREATE, O_CREAT}, {OPEN_APPEND, O_APPEND},
                    {OPEN_EMPTY, O_TRUNC}, {OPEN_NEW, O_EXCL},     {OPEN_NO_LINK, O_NOFOLLOW}};
    int mode = O_CLOEXEC;
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++)
        if ((flags & meanings[i].ours) == meanings[i].ours)
            mode |= meanings[i].theirs;
    return open(path, mode, 0600);
}

gint64 file_size(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 ? status.st_size : -1;
}

gssize file_read_at(int fd, void *bytes, size_t size, gint64 offset)
{
    return pread(fd, bytes, size, offset);
}

bool file_write_at(int fd, const void *bytes, size_t size, gint64 offset)
{
    errno = ENOSPC; /* what a short write means */
    return pwrite(fd, bytes, size, offset) == (gssize)size;
}

bool file_truncate(int fd, gint64 size)
{
    return ftruncate(fd, size) == 0;
}

bool file_sync(int fd)
{
    return fsync(fd) == 0;
}

static FileInfo info_by(int (*ask)(const char *, struct stat *), const char *path)
{
    struct stat status;
    if (ask(path, &status) < 0)
        return (FileInfo){FILE_ABSENT};
    FileInfo info = {S_ISREG(status.st_mode)   ? FILE_REGULAR
                     : S_ISDIR(status.st_mode) ? FILE_FOLDER
                     : S_ISLNK(status.st_mode) ? FILE_LINK
                                               : FILE_SPECIAL,
                     status.st_size};
    kernel_file_times(&status, &info.modified_us, &info.changed_us);
    return info;
}

FileInfo file_info(const char *path)
{
    return info_by(stat, path);
}

FileInfo file_own_info(const char *path)
{
    return info_by(lstat, path);
}

char *file_absolute_path(const char *path, const char *base)
{
    return g_canonicalize_filename(path, base);
}

char *file_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool file_make_folder(const char *path)
{
    return g_mkdir_with_parents(path, 0700) == 0;
}

bool file_make_private(const char *path)
{
    struct stat status;
    if (lstat(path, &status) < 0)
        return false;
    errno = EPERM;
    return S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           ((status.st_mode & 0777) == 0700 || chmod(path, 0700) == 0);
}

bool file_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

bool file_is_program(const char *path)
{
    return file_info(path).kind == FILE_REGULAR && access(path, X_OK) == 0;
}

bool file_save(const char *path, const char *bytes, gssize size, SaveFlags flags, GError **error)
{
    struct stat before = {.st_mode = flags & SAVE_PROGRAM ? 0700 : 0600};
    if (flags & SAVE_KEEP_ACCESS)
        stat(path, &before);
    GFileSetContentsFlags how = (flags & SAVE_IN_PLACE ? 0 : G_FILE_SET_CONTENTS_CONSISTENT) |
                                (flags & SAVE_DURABLE ? G_FILE_SET_CONTENTS_DURABLE : 0);
    return g_file_set_contents_full(path, bytes, size, how, (int)(before.st_mode & 0777), error);
}

bool file_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}
