#include "browser/relay.h"

#include "base/lock.h"
#include "cdp/transport.h"
#include "os/thread.h"

/* The extension tries again every two seconds at the longest. */
enum { RECONNECT_MS = 5000 };

static struct {
    pthread_once_t once;
    Lock lock; /* guards all below */
    pthread_cond_t changed;
    char *obstacle;
    Peer peer;
    Cdp *cdp; /* the one that `peer` carries, or NULL */
} relay = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_RELAY)};

static void init(void)
{
    thread_cond_init(&relay.changed);
}

/* Needs the lock. */
static void replace_peer(Peer peer)
{
    pthread_once(&relay.once, init);
    if (relay.cdp)
        cdp_closed(g_steal_pointer(&relay.cdp));
    relay.peer = peer;
    pthread_cond_broadcast(&relay.changed);
}

void relay_set_obstacle(const char *reason)
{
    LOCK_SCOPE(&relay.lock);
    g_free(relay.obstacle);
    relay.obstacle = g_strdup(reason);
}

Peer relay_attach(Peer peer)
{
    LOCK_SCOPE(&relay.lock);
    Peer earlier = relay.peer;
    replace_peer(peer);
    return earlier;
}

void relay_detach(Peer peer)
{
    LOCK_SCOPE(&relay.lock);
    if (relay.peer == peer)
        replace_peer(0);
}

void relay_received(Peer peer, char *text, size_t size)
{
    LOCK_SCOPE(&relay.lock);
    if (relay.peer == peer && relay.cdp)
        cdp_received(relay.cdp, text, size);
    else
        g_free(text);
}

Peer relay_peer(void)
{
    LOCK_SCOPE(&relay.lock);
    return relay.peer;
}

static void send_text(void *peer, const char *text, size_t size)
{
    listener_send(GPOINTER_TO_UINT(peer), text, size);
}

/* The extension lets go of every tab when its socket closes, so the next connection starts clean.
 */
static void hang_up(void *peer)
{
    relay_detach(GPOINTER_TO_UINT(peer));
    listener_drop(GPOINTER_TO_UINT(peer));
}

static Peer await_peer(Deadline deadline, GError **error)
{
    pthread_once(&relay.once, init);
    Deadline patience = deadline_within(deadline, RECONNECT_MS);
    LOCK_SCOPE(&relay.lock);
    if (relay.cdp) {
        listener_drop(relay.peer);
        replace_peer(0);
    }
    while (!relay.peer && !relay.obstacle &&
           deadline_wait(patience, &relay.changed, &relay.lock, "the extension", NULL))
        continue;
    if (!relay.peer && deadline_check(deadline, "the extension", error))
        error_set(error, E_NO_BROWSER, "extension not connected: %s",
                  relay.obstacle
                      ?: "ask the user to open their browser and the bh side panel, which says "
                         "what is missing");
    return relay.peer;
}

Cdp *relay_connect(Deadline deadline, GError **error)
{
    Peer peer = await_peer(deadline, error);
    Cdp *cdp =
        peer ? cdp_new((CdpTransport){send_text, hang_up, GUINT_TO_POINTER(peer)}, error) : NULL;
    if (!cdp)
        return NULL;
    LOCK_SCOPE(&relay.lock);
    if (relay.peer == peer)
        relay.cdp = cdp;
    else
        cdp_closed(cdp);
    return cdp;
}
