#include "os/local_socket.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

#include "os/fd.h"
#include "os/folder.h"
#include "os/kernel/kernel.h"

/* A path too long for sun_path is reached through its folder, which `*folder` then holds open. */
static bool fill_address(struct sockaddr_un *address, const char *path, int *folder)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (g_strlcpy(address->sun_path, path, sizeof address->sun_path) < sizeof address->sun_path)
        return true;
    g_autofree char *parent = g_path_get_dirname(path), *name = g_path_get_basename(path);
    *folder = folder_open(parent);
    if (*folder < 0)
        return false;
    g_autofree char *shortcut = kernel_path_of(*folder);
    if (shortcut)
        g_snprintf(address->sun_path, sizeof address->sun_path, "%s/%s", shortcut, name);
    else
        errno = ENAMETOOLONG;
    return shortcut;
}

static int close_on_exec(int fd)
{
    if (fd >= 0)
        fcntl(fd, F_SETFD, FD_CLOEXEC);
    return fd;
}

static bool admit(int fd)
{
    uid_t user;
    Pid pid;
    if (!kernel_peer(fd, &user, &pid) || user != geteuid()) {
        errno = EACCES;
        return false;
    }
    struct timeval patience = {.tv_sec = LOCAL_SOCKET_PATIENCE_S};
    return setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0;
}

int local_socket_listen(const char *path)
{
    AUTO_FD int folder = -1;
    AUTO_FD int fd = close_on_exec(socket(AF_UNIX, SOCK_STREAM, 0));
    struct sockaddr_un address;
    unlink(path);
    bool ready = fd >= 0 && fill_address(&address, path, &folder) &&
                 bind(fd, (struct sockaddr *)&address, sizeof address) == 0 &&
                 chmod(path, 0600) == 0 && listen(fd, SOMAXCONN) == 0;
    return ready ? g_steal_fd(&fd) : -1;
}

int local_socket_accept(int listener)
{
    AUTO_FD int fd = close_on_exec(accept(listener, NULL, NULL));
    return fd >= 0 && admit(fd) ? g_steal_fd(&fd) : -1;
}

int local_socket_connect(const char *path)
{
    AUTO_FD int folder = -1;
    AUTO_FD int fd = close_on_exec(socket(AF_UNIX, SOCK_STREAM, 0));
    struct sockaddr_un address;
    bool ready = fd >= 0 && fill_address(&address, path, &folder) &&
                 connect(fd, (struct sockaddr *)&address, sizeof address) == 0 && admit(fd);
    return ready ? g_steal_fd(&fd) : -1;
}

Pid local_socket_peer(int fd)
{
    uid_t user;
    Pid pid;
    return kernel_peer(fd, &user, &pid) ? pid : 0;
}

void local_socket_finish(int fd)
{
    shutdown(fd, SHUT_WR);
}

void local_socket_break(int fd)
{
    shutdown(fd, SHUT_RDWR);
}
