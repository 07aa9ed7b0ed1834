/* Anyone can take a pipe's name that is free, so the name is random, and is told only by a file
 * that the system deletes when the listener's process ends, however it ends. */
#include "os/local_socket.h"

#include <errno.h>

#include "os/fd.h"
#include "os/file.h"
#include "os/windows/channel.h"

enum { BUSY_WAIT_MS = 10000 };

static HANDLE publish(const char *path, const wchar_t *name)
{
    g_autofree wchar_t *wide = win32_path(path);
    g_autofree char *text = win32_text(name);
    DWORD written;
    AUTO_HANDLE Handle file =
        CreateFileW(wide, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, win32_owner_only(),
                    CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    bool told = file != INVALID_HANDLE_VALUE && WriteFile(file, text, strlen(text), &written, NULL);
    return told || win32_fail() ? g_steal_pointer(&file) : NULL;
}

int local_socket_listen(const char *path)
{
    g_autofree wchar_t *name = channel_random_name();
    AUTO_FD int fd = channel_new(CHANNEL_LISTENER, channel_create_pipe(name, true));
    if (fd < 0)
        return -1;
    Channel *listener = channel_of(fd);
    listener->name = g_steal_pointer(&name);
    listener->name_file = publish(path, listener->name);
    return listener->name_file ? g_steal_fd(&fd) : -1;
}

/* Takes `fd`. */
static int admit(int fd)
{
    if (fd >= 0 && !win32_process_is_our_users(local_socket_peer(fd))) {
        fd_close(&fd);
        errno = EACCES;
    }
    return fd;
}

int local_socket_accept(int listener)
{
    Channel *channel = channel_of(listener);
    fd_wait(listener, -1);
    /* The next comes first, so that the name is never free. */
    HANDLE next = channel_create_pipe(channel->name, false), connected = channel->handle;
    if (next == INVALID_HANDLE_VALUE) {
        errno = EMFILE;
        return -1;
    }
    channel->handle = next;
    channel->ended = false;
    return admit(channel_new(CHANNEL_SOCKET, connected));
}

int local_socket_connect(const char *path)
{
    char text[128] = "";
    AUTO_FD int file = file_open(path, OPEN_NO_LINK);
    if (file < 0 || fd_read(file, text, sizeof text - 1) < 0)
        return -1;
    errno = ENOENT;
    if (!g_str_has_prefix(text, "\\\\.\\pipe\\"))
        return -1;
    g_autofree wchar_t *name = win32_wide(text);
    HANDLE pipe;
    /* The server may learn who we are, but not act as us. */
    do
        pipe = CreateFileW(name, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING,
                           FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION,
                           NULL);
    while (pipe == INVALID_HANDLE_VALUE && GetLastError() == ERROR_PIPE_BUSY &&
           WaitNamedPipeW(name, BUSY_WAIT_MS));
    return admit(channel_new(CHANNEL_SOCKET, pipe));
}

Pid local_socket_peer(int fd)
{
    HANDLE pipe = channel_of(fd)->handle;
    DWORD end = 0;
    ULONG pid = 0;
    GetNamedPipeInfo(pipe, &end, NULL, NULL, NULL);
    bool known = end & PIPE_SERVER_END ? GetNamedPipeClientProcessId(pipe, &pid)
                                       : GetNamedPipeServerProcessId(pipe, &pid);
    return known ? (Pid)pid : 0;
}

void local_socket_finish(int fd)
{
    fd_write_all(fd, CHANNEL_END_MARK, 1);
}

void local_socket_break(int fd)
{
    DisconnectNamedPipe(channel_of(fd)->handle);
}
