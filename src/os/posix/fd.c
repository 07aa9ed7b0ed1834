#include "os/fd.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <unistd.h>

int fd_stdin(void)
{
    return STDIN_FILENO;
}

void fd_close(int *fd)
{
    int cause = errno;
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
    errno = cause;
}

int fd_copy(int fd)
{
    return fcntl(fd, F_DUPFD_CLOEXEC, 0);
}

bool fd_pipe(int *read_end, int *write_end)
{
    int ends[2];
    if (!g_unix_open_pipe(ends, FD_CLOEXEC, NULL))
        return false;
    *read_end = ends[0];
    *write_end = ends[1];
    return true;
}

gssize fd_read(int fd, void *bytes, size_t size)
{
    gssize count;
    do
        count = read(fd, bytes, size);
    while (count < 0 && errno == EINTR);
    return count;
}

bool fd_write_all(int fd, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        gssize count = write(fd, (const char *)bytes + done, size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += MAX(count, 0);
    }
    return true;
}

gssize fd_write_some(int fd, const void *bytes, size_t size)
{
    fcntl(fd, F_SETFL, O_NONBLOCK);
    gssize count = write(fd, bytes, size);
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : count;
}

bool fd_poll(FdWatch *watches, size_t count, int timeout_ms)
{
    static const short events[] = {
        [FD_READABLE] = POLLIN, [FD_WRITABLE] = POLLOUT, [FD_ABANDONED] = 0};
    struct pollfd polled[FD_WATCHES_MAX];
    for (size_t i = 0; i < count; i++)
        polled[i] = (struct pollfd){watches[i].fd, events[watches[i].event]};
    int ready;
    do
        ready = poll(polled, count, timeout_ms);
    while (ready < 0 && errno == EINTR);
    for (size_t i = 0; i < count; i++)
        watches[i].ready = polled[i].revents;
    return ready > 0;
}
