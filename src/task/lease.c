#include "task/lease.h"

#include "base/lock.h"
#include "os/thread.h"
#include "store/lane_file.h"

typedef struct {
    char *target_id, *lane, *acquired_at;
} Lease;

static struct {
    pthread_once_t once;
    Lock lock; /* guards `held` */
    pthread_cond_t dropped;
    GList *held;
} leases = {PTHREAD_ONCE_INIT, LOCK_INIT(LOCK_LEASES)};

static void init(void)
{
    thread_cond_init(&leases.dropped);
}

static const Lease *find(const char *target_id)
{
    for (GList *item = leases.held; item; item = item->next)
        if (g_str_equal(((Lease *)item->data)->target_id, target_id))
            return item->data;
    return NULL;
}

bool lease_take(const char *target_id, const char *lane, int wait_ms, Deadline deadline,
                GError **error)
{
    pthread_once(&leases.once, init);
    Deadline patience = deadline_within(deadline, wait_ms);
    LOCK_SCOPE(&leases.lock);
    for (const Lease *other; (other = find(target_id));) {
        if (g_str_equal(other->lane, lane))
            return true;
        if (!deadline_check(deadline, "the tab", error))
            return false;
        if (!deadline_left_ms(patience))
            return error_set(error, wait_ms ? E_LOCK_TIMEOUT : E_TAB_LOCKED,
                             "task %s is using the tab; try again later, or use another tab",
                             other->lane);
        deadline_wait(patience, &leases.dropped, &leases.lock, "the tab", NULL);
    }
    Lease *lease = g_new(Lease, 1);
    *lease = (Lease){g_strdup(target_id), g_strdup(lane), lane_file_now()};
    leases.held = g_list_prepend(leases.held, lease);
    return true;
}

void lease_drop_all(const char *lane)
{
    LOCK_SCOPE(&leases.lock);
    for (GList *item = leases.held, *next; item; item = next) {
        next = item->next;
        Lease *lease = item->data;
        if (!g_str_equal(lease->lane, lane))
            continue;
        leases.held = g_list_delete_link(leases.held, item);
        g_free(lease->target_id);
        g_free(lease->lane);
        g_free(lease->acquired_at);
        g_free(lease);
        pthread_cond_broadcast(&leases.dropped);
    }
}

json_t *lease_list(void)
{
    json_t *list = json_array();
    LOCK_SCOPE(&leases.lock);
    for (GList *item = leases.held; item; item = item->next) {
        const Lease *lease = item->data;
        json_array_append_new(list,
                              json_pack("{s:s,s:s,s:i,s:s}", "targetId", lease->target_id, "taskId",
                                        lease->lane, "depth", 1, "acquiredAt", lease->acquired_at));
    }
    return list;
}
