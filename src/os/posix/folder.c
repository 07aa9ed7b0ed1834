#include "os/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/kernel/kernel.h"

int folder_open(const char *path)
{
    return open(path, O_DIRECTORY | O_CLOEXEC);
}

int folder_enter(int folder, const char *name)
{
    if (mkdirat(folder, name, 0700) < 0 && errno != EEXIST)
        return -1;
    return openat(folder, name, O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

bool folder_has(int folder, const char *name)
{
    struct stat status;
    return fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0;
}

int folder_create(int folder, const char *name)
{
    return openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
}

bool folder_rename(int folder, const char *name, const char *new_name)
{
    return kernel_rename_new(folder, name, folder, new_name);
}

bool folder_take(int folder, const char *source_path, const char *name)
{
    return chmod(source_path, 0600) == 0 && kernel_rename_new(AT_FDCWD, source_path, folder, name);
}

void folder_remove(int folder, const char *name)
{
    unlinkat(folder, name, 0);
}
