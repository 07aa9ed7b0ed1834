#include "os/windows/channel.h"

#include <errno.h>

#include "os/self.h"

enum { FIRST_FD = 1 << 16 };

static SRWLOCK lock = SRWLOCK_INIT; /* guards `table`, and each channel's `references` */
static GPtrArray *table;            /* by descriptor, with NULL for those that are free */

int channel_share(Channel *channel)
{
    AcquireSRWLockExclusive(&lock);
    table = table ?: g_ptr_array_new();
    guint place;
    if (!g_ptr_array_find(table, NULL, &place)) {
        place = table->len;
        g_ptr_array_add(table, NULL);
    }
    table->pdata[place] = channel;
    channel->references++;
    ReleaseSRWLockExclusive(&lock);
    return FIRST_FD + (int)place;
}

int channel_new(ChannelKind kind, HANDLE handle)
{
    if (!handle || handle == INVALID_HANDLE_VALUE) {
        win32_fail();
        return -1;
    }
    Channel *channel = g_new(Channel, 1);
    *channel = (Channel){kind, handle};
    channel->in.request.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);
    channel->out.request.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);
    InitializeCriticalSection(&channel->writing);
    return channel_share(channel);
}

Channel *channel_of(int fd)
{
    if (fd < FIRST_FD)
        return NULL;
    AcquireSRWLockShared(&lock);
    Channel *channel = table->pdata[fd - FIRST_FD];
    ReleaseSRWLockShared(&lock);
    return channel;
}

/* The system writes to a request and its buffer until it has confirmed the cancel. */
static void abandon(Channel *channel, Transfer *transfer)
{
    DWORD count;
    if (transfer->pending) {
        CancelIoEx(channel->handle, &transfer->request);
        GetOverlappedResult(channel->handle, &transfer->request, &count, TRUE);
    }
    CloseHandle(transfer->request.hEvent);
    g_free(transfer->bytes);
}

void channel_close(int fd)
{
    AcquireSRWLockExclusive(&lock);
    Channel *channel = g_steal_pointer(&table->pdata[fd - FIRST_FD]);
    bool last = !--channel->references;
    ReleaseSRWLockExclusive(&lock);
    if (!last)
        return;
    abandon(channel, &channel->in);
    abandon(channel, &channel->out);
    handle_close(&channel->name_file);
    handle_close(&channel->handle);
    DeleteCriticalSection(&channel->writing);
    g_free(channel->name);
    g_free(channel);
}

wchar_t *channel_random_name(void)
{
    guint32 random[4];
    if (!self_random(random, sizeof random))
        g_error("the system gives no random bytes");
    g_autofree char *name = g_strdup_printf("\\\\.\\pipe\\bh-%08x%08x%08x%08x", random[0],
                                            random[1], random[2], random[3]);
    return win32_wide(name);
}

HANDLE channel_create_pipe(const wchar_t *name, bool first)
{
    return CreateNamedPipeW(name,
                            PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED |
                                (first ? FILE_FLAG_FIRST_PIPE_INSTANCE : 0),
                            PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, PIPE_UNLIMITED_INSTANCES,
                            CHANNEL_BUFFER, CHANNEL_BUFFER, 0, win32_owner_only());
}

int channel_pair(HANDLE *other, DWORD other_flags)
{
    g_autofree wchar_t *name = channel_random_name();
    AUTO_HANDLE Handle ours = channel_create_pipe(name, true);
    *other = ours == INVALID_HANDLE_VALUE ? ours
                                          : CreateFileW(name, GENERIC_READ | GENERIC_WRITE, 0, NULL,
                                                        OPEN_EXISTING, other_flags, NULL);
    return channel_new(CHANNEL_PIPE,
                       *other == INVALID_HANDLE_VALUE ? NULL : g_steal_pointer(&ours));
}

static HANDLE until_connected(Channel *channel)
{
    Transfer *in = &channel->in;
    if (!in->pending && !channel->ended) {
        in->pending =
            !ConnectNamedPipe(channel->handle, &in->request) && GetLastError() == ERROR_IO_PENDING;
        channel->ended = !in->pending;
    }
    if (in->pending && WaitForSingleObject(in->request.hEvent, 0) == WAIT_OBJECT_0) {
        in->pending = false;
        channel->ended = true;
    }
    return channel->ended ? NULL : in->request.hEvent;
}

static void note_read(Channel *channel, DWORD count)
{
    char *mark = channel->kind == CHANNEL_SOCKET
                     ? memchr(channel->in.bytes, *CHANNEL_END_MARK, count)
                     : NULL;
    channel->taken = 0;
    channel->held = mark ? (DWORD)(mark - channel->in.bytes) : count;
    channel->ended = mark;
}

HANDLE channel_until_readable(Channel *channel)
{
    if (channel->kind == CHANNEL_OBJECT)
        return WaitForSingleObject(channel->handle, 0) == WAIT_TIMEOUT ? channel->handle : NULL;
    if (channel->kind == CHANNEL_LISTENER)
        return until_connected(channel);
    Transfer *in = &channel->in;
    in->bytes = in->bytes ?: g_malloc(CHANNEL_BUFFER);
    while (channel->taken == channel->held && !channel->ended) {
        DWORD count;
        in->pending = in->pending ||
                      ReadFile(channel->handle, in->bytes, CHANNEL_BUFFER, NULL, &in->request) ||
                      GetLastError() == ERROR_IO_PENDING;
        if (in->pending && GetOverlappedResult(channel->handle, &in->request, &count, FALSE))
            note_read(channel, count);
        else if (GetLastError() == ERROR_IO_INCOMPLETE)
            return in->request.hEvent;
        else /* The end of the thread that began a read cancels it, and it is begun again. */
            channel->ended = GetLastError() != ERROR_OPERATION_ABORTED;
        in->pending = false;
    }
    return NULL;
}

gssize channel_read(Channel *channel, void *bytes, size_t size)
{
    for (HANDLE event; (event = channel_until_readable(channel));)
        WaitForSingleObject(event, INFINITE);
    size = MIN(size, channel->held - channel->taken);
    memcpy(bytes, channel->in.bytes + channel->taken, size);
    channel->taken += size;
    return (gssize)size;
}

HANDLE channel_until_writable(Channel *channel)
{
    Transfer *out = &channel->out;
    EnterCriticalSection(&channel->writing);
    out->pending = out->pending && WaitForSingleObject(out->request.hEvent, 0) == WAIT_TIMEOUT;
    HANDLE awaited = out->pending ? out->request.hEvent : NULL;
    LeaveCriticalSection(&channel->writing);
    return awaited;
}

gssize channel_write(Channel *channel, const void *bytes, size_t size)
{
    Transfer *out = &channel->out;
    EnterCriticalSection(&channel->writing);
    gssize taken = channel_until_writable(channel) ? 0 : (gssize)MIN(size, CHANNEL_BUFFER);
    if (taken) {
        out->bytes = memcpy(g_realloc(out->bytes, taken), bytes, taken);
        bool done = WriteFile(channel->handle, out->bytes, (DWORD)taken, NULL, &out->request);
        out->pending = !done && GetLastError() == ERROR_IO_PENDING;
        if (!done && !out->pending && !win32_fail())
            taken = -1;
    }
    LeaveCriticalSection(&channel->writing);
    return taken;
}
