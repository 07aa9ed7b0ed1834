#include "os/wake.h"

#include "os/fd.h"

bool wake_open(Wake *wake)
{
    *wake = (Wake){-1, -1};
    return fd_pipe(&wake->fd, &wake->write_end);
}

void wake_close(Wake *wake)
{
    fd_close(&wake->fd);
    fd_close(&wake->write_end);
}

/* A pipe that is too full to take this is readable anyway. */
void wake_raise(const Wake *wake)
{
    fd_write_some(wake->write_end, "", 1);
}

void wake_lower(const Wake *wake)
{
    char raised[256];
    if (fd_wait(wake->fd, 0))
        fd_read(wake->fd, raised, sizeof raised);
}
