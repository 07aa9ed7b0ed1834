#include "page/network/held_writes.h"

#include "browser/guard/guard.h"
#include "page/loading.h"
#include "page/network/network.h"
#include "page/report/settle.h"

void held_set_handler(Page *page, HeldHandler handler, void *data)
{
    page->on_held = handler;
    page->on_held_data = data;
}

bool held_attend(Page *page)
{
    json_auto_t *write = page->on_held ? guard_first_held(page->browser, page->target_id) : NULL;
    if (!write)
        return false;
    pthread_mutex_unlock(&page->lock);
    ErrorCode code = page->on_held(page->on_held_data);
    pthread_mutex_lock(&page->lock);
    page->verdicts++;
    if (code) {
        page->on_held = NULL;
        cancel_raise(&page->interrupt, code);
    }
    return true;
}

void held_forget_handler(Page *page)
{
    page->on_held = NULL;
    if (atomic_load(&page->interrupt.code) == E_APPROVAL_PENDING)
        cancel_raise(&page->interrupt, page->dialog ? E_DIALOG_OPEN : ERROR_NONE);
}

void held_hide_stopped(Page *page)
{
    json_auto_t *stopped = guard_stopped_writes(page->browser, page->target_id, false);
    LOCK_SCOPE(&page->lock);
    size_t i;
    json_t *write;
    json_array_foreach (json_object_get(stopped, "writes"), i, write)
        network_disown(page->network, json_get_text(write, "method"), json_get_text(write, "url"));
}

void held_settle(Page *page, Deadline deadline)
{
    Cause cause = {.commits = loading_now(page).commits, .since_us = g_get_monotonic_time()};
    g_autoptr(GString) pending = g_string_new(NULL);
    page_keep_drawing(page);
    settle_wait(page, &cause, page->settings->settle_timeout_ms, pending, deadline, NULL);
}
