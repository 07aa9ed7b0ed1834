#include "os/file_lock.h"

#include <errno.h>

#include "os/fd.h"
#include "os/file.h"
#include "os/windows/win32.h"

enum { FOLDER_PAUSE_MS = 10, FOLDER_DENIALS_MAX = 100 };

/* Locked bytes cannot be read by others, so the one that is locked lies beyond any file's end. */
static OVERLAPPED far_byte(void)
{
    return (OVERLAPPED){.OffsetHigh = G_MAXINT32};
}

static bool lock_now(int fd, DWORD flags)
{
    OVERLAPPED place = far_byte();
    return LockFileEx(win32_handle_of(fd), flags | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) ||
           win32_fail();
}

bool file_lock_try(int fd)
{
    return lock_now(fd, LOCKFILE_EXCLUSIVE_LOCK);
}

/* A folder takes no lock. In its place is a file that is not shared, and goes when it is closed. */
int file_lock_folder(const char *path)
{
    g_autofree char *name = g_build_filename(path, ".bh-lock", NULL);
    g_autofree wchar_t *wide = win32_path(name);
    for (int denials = 0;; Sleep(FOLDER_PAUSE_MS)) {
        int fd = win32_adopt(
            CreateFileW(wide, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL),
            0);
        /* Access is denied for a moment too while the last holder's file is going. */
        if (fd >= 0 || (errno != EBUSY && (errno != EACCES || ++denials > FOLDER_DENIALS_MAX)))
            return fd;
    }
}

/* Windows does not say who holds a lock, so the holder writes that into the file. */
bool file_lock_claim(int fd)
{
    Pid pid = process_own_id();
    return file_lock_try(fd) && file_write_at(fd, &pid, sizeof pid, 0);
}

Pid file_lock_claimant(const char *path)
{
    AUTO_FD int fd = file_open(path, OPEN_NO_LINK);
    if (fd < 0)
        return 0;
    if (lock_now(fd, 0)) {
        OVERLAPPED place = far_byte();
        UnlockFileEx(win32_handle_of(fd), 0, 1, 0, &place);
        return 0;
    }
    Pid pid = 0;
    return file_read_at(fd, &pid, sizeof pid, 0) == sizeof pid ? pid : 0;
}

bool file_lock_stands(int fd, const char *path)
{
    AUTO_FD int other = file_open(path, OPEN_READ);
    if (other < 0)
        return errno != ENOENT;
    BY_HANDLE_FILE_INFORMATION held, named;
    return !GetFileInformationByHandle(win32_handle_of(fd), &held) ||
           !GetFileInformationByHandle(win32_handle_of(other), &named) ||
           (held.nFileIndexHigh == named.nFileIndexHigh &&
            held.nFileIndexLow == named.nFileIndexLow);
}
