/* unix.h: stream sockets in the file system, between processes of one user. A path may be longer
 * than sun_path. Each function returns a blocking descriptor, or -1 with errno set. */
#pragma once

/* Replaces whatever is at `path`. */
int unix_listen(const char *path);

/* These two fail with EACCES when the peer is another user. A write to either socket fails once
 * the peer has read nothing for 30 s. */
int unix_accept(int listener);
int unix_connect(const char *path);
