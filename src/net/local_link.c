#include "net/local_link.h"

#include "base/lock.h"
#include "net/outbox.h"
#include "net/splitter.h"
#include "os/fd.h"
#include "os/thread.h"
#include "os/wake.h"

enum { READ_SIZE = 64 << 10 };

struct LocalLink {
    int fd;
    LinkSink sink;
    pthread_t thread;
    Wake wake; /* readable when what the lock guards has changed */

    Lock lock; /* guards all below */
    Outbox outbox;
    bool ended;
};

/* Writes what the socket takes, and says what to wait for on it. False once the link has ended. */
static bool write_queued(LocalLink *link, FdWatch *awaited)
{
    LOCK_SCOPE(&link->lock);
    outbox_flush(&link->outbox, link->fd);
    *awaited = (FdWatch){link->outbox.size ? link->fd : -1, FD_WRITABLE};
    return !link->ended;
}

static void end(LocalLink *link)
{
    LOCK_SCOPE(&link->lock);
    link->ended = true;
    wake_raise(&link->wake);
}

static void *serve(void *data)
{
    enum { WRITABLE, READABLE, WAKE };
    LocalLink *link = data;
    g_auto(Splitter) splitter = {link->sink, LINK_MESSAGE_MAX};
    g_autofree char *bytes = g_malloc(READ_SIZE);
    FdWatch fds[] = {{-1}, {link->fd}, {link->wake.fd}};
    while (write_queued(link, &fds[WRITABLE])) {
        fd_poll(fds, G_N_ELEMENTS(fds), -1);
        if (fds[WAKE].ready)
            wake_lower(&link->wake);
        if (!fds[READABLE].ready)
            continue;
        gssize count = fd_read(link->fd, bytes, READ_SIZE);
        if (count <= 0) {
            end(link);
            link->sink.closed(link->sink.data);
            break;
        }
        splitter_feed(&splitter, bytes, count);
    }
    return NULL;
}

static void release(LocalLink *link)
{
    fd_close(&link->fd);
    wake_close(&link->wake);
    outbox_clear(&link->outbox);
    lock_destroy(&link->lock);
    g_free(link);
}

LocalLink *local_link_new(int fd, LinkSink sink, GError **error)
{
    LocalLink *link = g_new(LocalLink, 1);
    *link = (LocalLink){fd, sink};
    lock_init(&link->lock, LOCK_INNERMOST);
    if (wake_open(&link->wake) && thread_start(&link->thread, serve, link))
        return link;
    release(link);
    error_set(error, E_LIMIT, "no more threads can be started; end some tasks");
    return NULL;
}

void local_link_send(LocalLink *link, const char *text, size_t size)
{
    lock_take(&link->lock);
    bool first = link->outbox.size == 0;
    if (!link->ended)
        outbox_add(&link->outbox, text, size + 1);
    lock_release(&link->lock);
    if (first)
        wake_raise(&link->wake);
}

void local_link_close(LocalLink *link)
{
    end(link);
    pthread_join(link->thread, NULL);
    release(link);
}
