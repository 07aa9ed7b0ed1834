#include "page/network/held_writes.h"

#include "base/clock.h"
#include "base/lock.h"
#include "browser/guard/tab_writes.h"
#include "page/drawing.h"
#include "page/loading.h"
#include "page/network/network.h"
#include "page/report/settle.h"

/* With the page's lock held. Runs the handler, without the lock, if it has work. */
static bool attend(Page *page)
{
    g_autofree char *question =
        page->on_held ? tab_writes_open_question(page->browser, page->target_id) : NULL;
    if (!question)
        return false;
    lock_release(&page->lock);
    ErrorCode code = page->on_held(page->on_held_data);
    lock_take(&page->lock);
    page->verdicts++;
    if (code) {
        page->on_held = NULL;
        cancel_raise(&page->interrupt, code);
    }
    return true;
}

void held_writes_set_handler(Page *page, HeldHandler handler, void *data)
{
    page->on_held = handler;
    page->on_held_data = data;
    page->attend = attend;
}

static void leave(Page *page)
{
    page->on_held = NULL;
    if (atomic_load(&page->interrupt.code) == E_APPROVAL_PENDING)
        cancel_raise(&page->interrupt, page->dialog ? E_DIALOG_OPEN : ERROR_NONE);
}

static void follow(Page *page, CdpSession session)
{
    if (page->skips_workers)
        cdp_send(session, "Network.setBypassServiceWorker", json_pack("{s:b}", "bypass", true));
}

static void on_event(Page *page, G_GNUC_UNUSED CdpSession session, const char *method,
                     json_t *params)
{
    if (g_str_equal(method, "Page.frameNavigated") &&
        json_member_is(json_object_get(params, "frame"), "id", page->target_id))
        tab_writes_note_document(page->browser, page->target_id);
}

const PagePart held_writes_part = {.follow = follow, .on_event = on_event, .leave = leave};

void held_writes_skip_service_workers(Page *page)
{
    LOCK_SCOPE(&page->lock);
    if (page->skips_workers)
        return;
    page->skips_workers = true;
    follow(page, page->session);
    GHashTableIter each;
    g_hash_table_iter_init(&each, page->frame_sessions);
    for (const CdpSession *session; g_hash_table_iter_next(&each, NULL, (void **)&session);)
        follow(page, *session);
}

void held_writes_hide_stopped(Page *page)
{
    json_auto_t *outcomes = tab_writes_outcomes(page->browser, page->target_id, false);
    LOCK_SCOPE(&page->lock);
    size_t i;
    json_t *write;
    json_array_foreach (json_object_get(outcomes, "writes"), i, write)
        if (!json_member_is(write, "outcome", "sent"))
            network_disown(page->network, json_get_text(write, "method"),
                           json_get_text(write, "url"));
}

void held_writes_settle(Page *page, Deadline deadline)
{
    Cause cause = {.commits = loading_now(page).commits, .since_us = clock_now_us()};
    g_autoptr(GString) pending = g_string_new(NULL);
    drawing_keep(page);
    settle_wait(page, &cause, page->settings->settle_timeout_ms, pending, deadline, NULL);
}
