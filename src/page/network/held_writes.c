#include "page/network/held_writes.h"

#include "base/clock.h"
#include "base/lock.h"
#include "browser/guard/guard.h"
#include "page/drawing.h"
#include "page/loading.h"
#include "page/network/network.h"
#include "page/report/settle.h"

/* With the page's lock held. Runs the handler, without the lock, if it has work. */
static bool attend(Page *page)
{
    g_autofree char *question =
        tab_writes_open_question(page->browser, page->target_id, page->hooks.held_kind);
    if (!question)
        return false;
    lock_release(&page->lock);
    page->hooks.on_held(page->hooks.on_held_data);
    lock_take(&page->lock);
    return true;
}

void held_writes_set_handler(Page *page, HeldKind kind, void (*handler)(void *data), void *data)
{
    page->hooks.attend = attend;
    page->hooks.held_kind = kind;
    page->hooks.on_held = handler;
    page->hooks.on_held_data = data;
}

void held_writes_join_guard(Page *page)
{
    LOCK_SCOPE(&page->lock);
    guard_follow_page(page->browser, page->target_id, page->frame_id);
}

static void stop(Page *page)
{
    guard_follow_page(page->browser, page->target_id, NULL);
}

static void follow(Page *page, CdpSession session)
{
    if (page->skips_workers)
        cdp_send(session, "Network.setBypassServiceWorker", json_pack("{s:b}", "bypass", true));
}

/* `tree` is a frame with its children, as Page.getFrameTree gives it. */
static void note_frames(Page *page, const json_t *tree)
{
    const json_t *frame = json_object_get(tree, "frame");
    if (json_get_string(frame, "parentId"))
        tab_writes_note_frame(page->browser, page->target_id, json_get_text(frame, "id"),
                              json_member_is(frame, "url", "about:blank"));
    size_t i;
    json_t *child;
    json_array_foreach (json_object_get(tree, "childFrames"), i, child)
        note_frames(page, child);
}

static void on_event(Page *page, G_GNUC_UNUSED CdpSession session, const char *method,
                     json_t *params)
{
    bool is_attached = g_str_equal(method, "Page.frameAttached");
    if (is_attached || g_str_equal(method, "Page.frameDetached"))
        tab_writes_note_frame(page->browser, page->target_id, json_get_text(params, "frameId"),
                              is_attached);
    if (g_str_equal(method, "Page.frameNavigated") || g_str_equal(method, "Page.documentOpened"))
        note_frames(page, params);
    if (g_str_equal(method, CDP_REPLY))
        note_frames(page,
                    json_object_get(json_object_get(json_object_get(params, "reply"), "result"),
                                    "frameTree"));
    if (g_str_equal(method, "Page.frameNavigated") &&
        json_member_is(json_object_get(params, "frame"), "id", page->frame_id))
        tab_writes_note_document(page->browser, page->target_id);
    if (g_str_equal(method, "Page.frameRequestedNavigation") &&
        json_member_is(params, "frameId", page->frame_id) &&
        json_member_is(params, "disposition", "currentTab"))
        guard_expect_navigation(page->browser, page->target_id, json_get_text(params, "url"));
}

const PagePart held_writes_part = {.follow = follow, .on_event = on_event, .stop = stop};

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
    g_autoptr(GPtrArray) outcomes = tab_writes_outcomes(page->browser, page->target_id, NULL);
    LOCK_SCOPE(&page->lock);
    for (guint i = 0; i < outcomes->len; i++) {
        const WriteOutcome *write = outcomes->pdata[i];
        if (write->fate != FATE_SENT)
            network_disown(page->network, write->method, write->url);
    }
}

void held_writes_settle(Page *page, Deadline deadline)
{
    Cause cause = {.commits = loading_now(page).commits, .since_us = clock_now_us()};
    g_autoptr(GString) pending = g_string_new(NULL);
    drawing_keep(page);
    settle_wait(page, &cause, page->settings->settle_timeout_ms, pending, deadline, NULL);
}
