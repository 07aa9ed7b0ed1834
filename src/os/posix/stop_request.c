#include "os/stop_request.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "os/fd.h"

static int write_end = -1;

static void tell(int number)
{
    int cause = errno;
    char event = (char)number;
    /* The pipe does not block, and one that is full is readable anyway. */
    G_GNUC_UNUSED gssize written = write(write_end, &event, 1);
    errno = cause;
}

int stop_request_watch(void)
{
    static const int watched[] = {SIGTERM, SIGINT, SIGHUP, SIGCHLD};
    int read_end = -1;
    if (!fd_pipe(&read_end, &write_end))
        return -1;
    fd_write_some(write_end, "", 0); /* which stops it from blocking */
    struct sigaction action = {.sa_handler = tell, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    for (size_t i = 0; i < G_N_ELEMENTS(watched); i++)
        sigaction(watched[i], &action, NULL);
    return read_end;
}

bool stop_request_read(int watch)
{
    char event;
    return fd_read(watch, &event, 1) == 1 && event != SIGCHLD;
}
