#include "page/network/workers.h"

#include "page/network/network.h"

enum { MOST_ASKED = 8, ANSWER_MS = 50 };

static void on_event(CdpSession session, const char *method, json_t *params, void *data)
{
    Page *page = data;
    LOCK_SCOPE(&page->lock);
    network_part.on_event(page, session, method, params);
    pthread_cond_broadcast(&page->changed);
}

void workers_follow(Page *page, CdpSession session)
{
    g_array_append_val(page->workers, session);
    cdp_listen(session, on_event, page);
    network_part.follow(page, session);
}

void workers_catch_up(Page *page, Deadline deadline)
{
    CdpRequest *requests[MOST_ASKED];
    lock_take(&page->lock);
    guint count = MIN(page->workers->len, MOST_ASKED);
    for (guint i = 0; i < count; i++)
        requests[i] =
            cdp_begin(g_array_index(page->workers, CdpSession, i), "Runtime.releaseObjectGroup",
                      json_pack("{s:s}", "objectGroup", "none"));
    lock_release(&page->lock);
    deadline = deadline_within(deadline, ANSWER_MS);
    for (guint i = 0; i < count; i++)
        json_decref(cdp_finish(requests[i], deadline, NULL));
}

static void start(Page *page)
{
    page->workers = g_array_new(FALSE, FALSE, sizeof(CdpSession));
}

static void unfollow(Page *page, CdpSession session)
{
    for (guint i = page->workers->len; i-- > 0;)
        if (g_str_equal(g_array_index(page->workers, CdpSession, i).id, session.id))
            g_array_remove_index(page->workers, i);
}

static void stop(Page *page)
{
    g_array_unref(page->workers);
}

const PagePart workers_part = {.start = start, .unfollow = unfollow, .stop = stop};
