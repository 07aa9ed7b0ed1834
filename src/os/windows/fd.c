#include "os/fd.h"

#include <errno.h>
#include <io.h>

#include "os/local_socket.h"
#include "os/windows/channel.h"

/* Our stdin may be a file, a console, or a pipe that cannot be read in the background. */
static DWORD WINAPI copy_stdin(void *pipe)
{
    static char chunk[CHANNEL_BUFFER];
    DWORD count;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), chunk, sizeof chunk, &count, NULL) && count &&
           WriteFile(pipe, chunk, count, &count, NULL))
        continue;
    CloseHandle(pipe);
    return 0;
}

int fd_stdin(void)
{
    static int fd = -1;
    HANDLE pipe;
    if (fd < 0 && (fd = channel_pair(&pipe, 0)) >= 0)
        CloseHandle(CreateThread(NULL, 0, copy_stdin, pipe, 0, NULL));
    return fd;
}

void fd_close(int *fd)
{
    int cause = errno;
    if (channel_of(*fd))
        channel_close(*fd);
    else if (*fd >= 0)
        _close(*fd);
    *fd = -1;
    errno = cause;
}

int fd_copy(int fd)
{
    return channel_of(fd) ? channel_share(channel_of(fd)) : -1;
}

bool fd_pipe(int *read_end, int *write_end)
{
    HANDLE other;
    *read_end = channel_pair(&other, FILE_FLAG_OVERLAPPED);
    *write_end = channel_new(CHANNEL_PIPE, other);
    return *read_end >= 0;
}

gssize fd_read(int fd, void *bytes, size_t size)
{
    return channel_of(fd) ? channel_read(channel_of(fd), bytes, size)
                          : _read(fd, bytes, (unsigned)MIN(size, G_MAXINT));
}

gssize fd_write_some(int fd, const void *bytes, size_t size)
{
    return channel_of(fd) ? channel_write(channel_of(fd), bytes, size)
                          : _write(fd, bytes, (unsigned)MIN(size, G_MAXINT));
}

bool fd_write_all(int fd, const void *bytes, size_t size)
{
    Channel *channel = channel_of(fd);
    int patience_ms =
        channel && channel->kind == CHANNEL_SOCKET ? LOCAL_SOCKET_PATIENCE_S * 1000 : -1;
    for (size_t done = 0; done < size;) {
        gssize count = fd_write_some(fd, (const char *)bytes + done, size - done);
        if (count < 0)
            return false;
        errno = channel ? EAGAIN : ENOSPC;
        if (channel ? !fd_poll(&(FdWatch){fd, FD_WRITABLE}, 1, patience_ms) : !count)
            return false;
        done += count;
    }
    return true;
}

/* Marks those that are ready, and collects in `awaited` what the others wait for. */
static bool look(FdWatch *watches, size_t count, HANDLE *awaited, DWORD *awaited_count)
{
    bool any = false;
    *awaited_count = 0;
    for (FdWatch *watch = watches; watch < watches + count; watch++) {
        Channel *channel = channel_of(watch->fd);
        bool possible = watch->fd >= 0 && watch->event != FD_ABANDONED;
        HANDLE event = !possible || !channel         ? NULL
                       : watch->event == FD_READABLE ? channel_until_readable(channel)
                                                     : channel_until_writable(channel);
        watch->ready = possible && !event;
        any |= watch->ready;
        if (event)
            awaited[(*awaited_count)++] = event;
    }
    return any;
}

bool fd_poll(FdWatch *watches, size_t count, int timeout_ms)
{
    gint64 end_us = g_get_monotonic_time() + timeout_ms * (gint64)1000;
    HANDLE awaited[FD_WATCHES_MAX];
    DWORD awaited_count;
    while (!look(watches, count, awaited, &awaited_count)) {
        gint64 left_ms = (end_us - g_get_monotonic_time() + 999) / 1000;
        if (timeout_ms >= 0 && left_ms <= 0)
            return false;
        DWORD wait_ms = timeout_ms < 0 ? INFINITE : (DWORD)left_ms;
        if (awaited_count)
            WaitForMultipleObjects(awaited_count, awaited, FALSE, wait_ms);
        else
            Sleep(wait_ms);
    }
    return true;
}
