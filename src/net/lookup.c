#include "net/lookup.h"

#include "os/inet.h"
#include "os/thread.h"

/* getaddrinfo cannot be interrupted, so it runs on a thread that a caller may leave behind. That
 * thread and the caller each hold a reference. */
typedef struct {
    char *host;
    Lock lock; /* guards `done` and `ips` */
    pthread_cond_t changed;
    bool done;
    GStrv ips;
} Lookup;

static void lookup_clear(void *data)
{
    Lookup *lookup = data;
    g_free(lookup->host);
    g_strfreev(lookup->ips);
    pthread_cond_destroy(&lookup->changed);
    lock_destroy(&lookup->lock);
}

/* Under a lock, so that one thread's use of it is ordered before the other's free. */
static void lookup_unref(Lookup *lookup)
{
    static Lock lock = LOCK_INIT(LOCK_INNERMOST);
    LOCK_SCOPE(&lock);
    g_rc_box_release_full(lookup, lookup_clear);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lookup, lookup_unref)

static GStrv ask_system(const char *host)
{
    struct addrinfo *found = NULL;
    if (getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found) != 0)
        return NULL;
    GPtrArray *ips = g_ptr_array_new();
    for (struct addrinfo *each = found; each; each = each->ai_next) {
        char ip[INET6_ADDRSTRLEN + 32];
        if (getnameinfo(each->ai_addr, each->ai_addrlen, ip, sizeof ip, NULL, 0, NI_NUMERICHOST) ==
            0)
            g_ptr_array_insert(ips, each->ai_family == AF_INET ? 0 : -1, g_strdup(ip));
    }
    freeaddrinfo(found);
    if (!ips->len)
        return (GStrv)g_ptr_array_free(ips, TRUE);
    g_ptr_array_add(ips, NULL);
    return (GStrv)g_ptr_array_free(ips, FALSE);
}

static void *run_lookup(void *data)
{
    g_autoptr(Lookup) lookup = data;
    GStrv ips = ask_system(lookup->host);
    LOCK_SCOPE(&lookup->lock);
    lookup->ips = ips;
    lookup->done = true;
    pthread_cond_broadcast(&lookup->changed);
    return NULL;
}

static bool ask_on_thread(const char *host, GStrv *ips, Deadline deadline, GError **error)
{
    g_autoptr(Lookup) lookup = g_rc_box_new0(Lookup);
    lookup->host = g_strdup(host);
    lock_init(&lookup->lock, LOCK_LOOKUP);
    thread_cond_init(&lookup->changed);
    if (!thread_start_detached(run_lookup, g_rc_box_acquire(lookup))) {
        lookup_unref(lookup);
        return error_set(error, E_NOT_CONNECTED, "no thread could be started to look its name up");
    }
    LOCK_SCOPE(&lookup->lock);
    while (!lookup->done)
        if (!deadline_wait(deadline, &lookup->changed, &lookup->lock, "a name lookup", error))
            return false;
    *ips = g_steal_pointer(&lookup->ips);
    return true;
}

GStrv lookup_host(const char *host, Deadline deadline, GError **error)
{
    GStrv ips = NULL;
    if (g_hostname_is_ip_address(host))
        ips = ask_system(host);
    else if (!ask_on_thread(host, &ips, deadline, error))
        return NULL;
    if (!ips)
        error_set(error, E_NOT_CONNECTED, "its host name was not found");
    return ips;
}
