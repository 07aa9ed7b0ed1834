/* fd.h: descriptors, which stand for files, pipes, local sockets and whatever else can be waited
 * for. One thread may read a descriptor while another writes to it. */
#pragma once
#include <glib.h>
#include <stdbool.h>

enum { FD_STDOUT = 1 };

/* Our stdin, as a descriptor that can be waited for. Borrowed. */
int fd_stdin(void);

/* A descriptor that is closed at the end of its scope, unless it is negative. */
void fd_close(int *fd);
#define AUTO_FD __attribute__((cleanup(fd_close)))

/* Another descriptor for the same pipe or socket, or -1. */
int fd_copy(int fd);

/* False, with errno set, if there are no descriptors left. */
bool fd_pipe(int *read_end, int *write_end);

/* Blocks until there is something. 0 at the end; -1, with errno set, on a failure. */
gssize fd_read(int fd, void *bytes, size_t size);

/* False, with errno set, if not all of it was written. */
bool fd_write_all(int fd, const void *bytes, size_t size);

/* How much a pipe took without blocking, which may be nothing; -1 once its reader has gone. Use
 * no other way of writing on that pipe. */
gssize fd_write_some(int fd, const void *bytes, size_t size);

typedef enum {
    FD_READABLE, /* or at its end */
    FD_WRITABLE,
    FD_ABANDONED, /* its reader has gone; Windows never tells that before a write */
} FdEvent;

typedef struct {
    int fd; /* a negative one is never ready */
    FdEvent event;
    bool ready;
} FdWatch;

enum { FD_WATCHES_MAX = 8 };

/* Waits until one is ready, and marks all that are. False if none was within `timeout_ms`, which
 * is negative for no limit. */
bool fd_poll(FdWatch *watches, size_t count, int timeout_ms);

/* Whether `fd` became readable in time. */
static inline bool fd_wait(int fd, int timeout_ms)
{
    return fd_poll(&(FdWatch){fd}, 1, timeout_ms);
}
