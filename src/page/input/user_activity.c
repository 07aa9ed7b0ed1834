#include "page/input/user_activity.h"

#include "browser/guard/guard.h"
#include "page/internal.h"

enum { DRIVEN_US = 30 * G_USEC_PER_SEC, BUSY_US = 10 * G_USEC_PER_SEC };

/* Only the probe's world has it; see probe/aim.js. */
static const char binding[] = "tellOfPress";

void person_follow(CdpSession session)
{
    cdp_send(session, "Runtime.addBinding",
             json_pack("{s:s,s:s}", "name", binding, "executionContextName", page_channel()));
}

void person_on_event(Page *page, const char *method, const json_t *params)
{
    if (!g_str_equal(method, "Runtime.bindingCalled") || !json_member_is(params, "name", binding))
        return;
    /* The probe of a daemon that was killed lives on in its own world, and tells of presses too. */
    if (!json_member_is(params, "payload", page_channel()))
        return;
    gint64 now_us = g_get_monotonic_time();
    /* A press of ours that no probe saw must not excuse a person's for ever. */
    if (!page->in_call && now_us - MAX(page->presses.sent_us, page->left_us) > BUSY_US)
        page->presses.expected = 0;
    if (page->presses.expected) {
        page->presses.expected--;
        return;
    }
    bool driven = page->presses.acted_us && now_us - page->presses.acted_us < DRIVEN_US;
    if (driven || (page->presses.person_us && now_us - page->presses.person_us < BUSY_US))
        page->presses.person_us = now_us;
    /* What the page sends next is the person's doing, unless an action is under way. */
    if (!page->in_call)
        guard_blame_writes(page->browser, page->target_id, false);
}

json_t *person_note_input(Page *page, json_t *params)
{
    static const char *const presses[] = {"keyDown", "rawKeyDown", "mousePressed", NULL};
    LOCK_SCOPE(&page->lock);
    page->presses.expected += g_strv_contains(presses, json_get_text(params, "type"));
    page->presses.sent_us = g_get_monotonic_time();
    return params;
}

void person_forget(Page *page)
{
    LOCK_SCOPE(&page->lock);
    page->presses.acted_us = page->presses.person_us = 0;
}

bool person_yield(Page *page, GError **error)
{
    LOCK_SCOPE(&page->lock);
    gint64 now_us = g_get_monotonic_time();
    bool busy = page->presses.person_us && now_us - page->presses.person_us < BUSY_US;
    page->presses.person_us = 0;
    page->presses.acted_us = busy ? 0 : now_us;
    return !busy ||
           error_set(error, E_USER_ACTIVE,
                     "a person is using this tab, so the task has paused; ask them, and when they "
                     "are done call browser_task resume, which tells what changed");
}
