#include "net/unix.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/process.h"

/* A path too long for sun_path is reached through its directory, which `*dir` then holds open. */
static struct sockaddr_un address_of(const char *path, int *dir)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (g_strlcpy(address.sun_path, path, sizeof address.sun_path) >= sizeof address.sun_path) {
        g_autofree char *parent = g_path_get_dirname(path);
        g_autofree char *name = g_path_get_basename(path);
        *dir = open(parent, O_PATH | O_DIRECTORY | O_CLOEXEC);
        g_snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", *dir, name);
    }
    return address;
}

static int new_socket(void)
{
    return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

static bool admit(int fd)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) < 0 || peer.uid != geteuid()) {
        errno = EACCES;
        return false;
    }
    struct timeval patience = {.tv_sec = 30};
    return setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0;
}

int unix_listen(const char *path)
{
    AUTO_FD int dir = -1;
    struct sockaddr_un address = address_of(path, &dir);
    AUTO_FD int fd = new_socket();
    unlink(path);
    bool ready = fd >= 0 && bind(fd, (struct sockaddr *)&address, sizeof address) == 0 &&
                 chmod(path, 0600) == 0 && listen(fd, SOMAXCONN) == 0;
    return ready ? g_steal_fd(&fd) : -1;
}

int unix_accept(int listener)
{
    AUTO_FD int fd = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    return fd >= 0 && admit(fd) ? g_steal_fd(&fd) : -1;
}

int unix_connect(const char *path)
{
    AUTO_FD int dir = -1;
    struct sockaddr_un address = address_of(path, &dir);
    AUTO_FD int fd = new_socket();
    bool ready =
        fd >= 0 && connect(fd, (struct sockaddr *)&address, sizeof address) == 0 && admit(fd);
    return ready ? g_steal_fd(&fd) : -1;
}
