/* channel.h: the descriptors that are not files. Windows waits for events, not for pipes to be
 * readable, so a channel reads ahead into a buffer of its own. Files and stdout keep the C
 * library's descriptors, which are all below those of channels. */
#pragma once
#include "os/windows/win32.h"

enum { CHANNEL_BUFFER = 64 * 1024 };

typedef enum {
    CHANNEL_PIPE,
    CHANNEL_SOCKET,   /* a pipe on which CHANNEL_END_MARK stands for the end of the stream */
    CHANNEL_LISTENER, /* a pipe that waits for its client */
    CHANNEL_OBJECT,   /* a process or a job, which is readable once it is signalled */
} ChannelKind;

/* A pipe cannot be closed in one direction only. No line of JSON has this byte. */
#define CHANNEL_END_MARK "\x04"

typedef struct {
    OVERLAPPED request;
    bool pending;
    char *bytes;
} Transfer;

typedef struct {
    ChannelKind kind;
    HANDLE handle; /* a pipe's is overlapped */
    int references;

    /* The reader's own. */
    Transfer in;
    DWORD taken, held; /* offsets in `in.bytes` */
    bool ended;

    CRITICAL_SECTION writing; /* guards `out` */
    Transfer out;

    /* A listener's. */
    wchar_t *name;
    HANDLE name_file;
} Channel;

/* Takes `handle`. Returns a descriptor, or -1 with errno set if the handle is invalid. */
int channel_new(ChannelKind kind, HANDLE handle);

/* NULL if `fd` is not a channel's. */
Channel *channel_of(int fd);

/* Another descriptor for it; and the closing of one. */
int channel_share(Channel *channel);
void channel_close(int fd);

/* A pipe name that nobody can guess. */
wchar_t *channel_random_name(void);

/* The server's end of a pipe that only this user can open, and only on this machine. The `first`
 * fails if someone has the name already. */
HANDLE channel_create_pipe(const wchar_t *name, bool first);

/* Both ends of a new pipe. `*other` is opened with `other_flags`, for a child or another channel.
 */
int channel_pair(HANDLE *other, DWORD other_flags);

/* These start what they need to tell, and return NULL if the answer is yes; or else what to wait
 * for before asking again. */
HANDLE channel_until_readable(Channel *channel);
HANDLE channel_until_writable(Channel *channel);

/* As fd_read and fd_write_some. */
gssize channel_read(Channel *channel, void *bytes, size_t size);
gssize channel_write(Channel *channel, const void *bytes, size_t size);
