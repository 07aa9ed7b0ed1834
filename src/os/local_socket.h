/* local_socket.h: streams between the processes of one user, found through a path. On Windows the
 * stream is a named pipe, and the file at the path holds the pipe's name. The first three return a
 * descriptor, or -1 with errno set. */
#pragma once
#include "os/process.h"

/* Replaces whatever is at `path`. It is readable while a client waits. */
int local_socket_listen(const char *path);

/* These two fail with EACCES when the peer is another user. A write to either socket fails once
 * the peer has read nothing for LOCAL_SOCKET_PATIENCE_S. */
int local_socket_accept(int listener);
int local_socket_connect(const char *path);
enum { LOCAL_SOCKET_PATIENCE_S = 30 };

/* The process at the other end, or 0 if that is not known. */
Pid local_socket_peer(int fd);

/* The peer reads the end of the stream, and may still answer. */
void local_socket_finish(int fd);

/* Ends the stream both ways, for a thread of ours that is reading it too. */
void local_socket_break(int fd);
