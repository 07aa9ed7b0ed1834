#include "page/input/user_activity.h"

#include "base/clock.h"
#include "base/text.h"
#include "browser/guard/tab_writes.h"
#include "page/internal.h"

enum { DRIVEN_US = 30 * G_USEC_PER_SEC, BUSY_US = 10 * G_USEC_PER_SEC };

/* Only the probe's world has it; see probe/input/aim.js. */
static const char binding[] = "tellOfPress";

static void follow(G_GNUC_UNUSED Page *page, CdpSession session)
{
    cdp_send(session, "Runtime.addBinding",
             json_pack("{s:s,s:s}", "name", binding, "executionContextName", page_channel()));
}

static void on_event(Page *page, G_GNUC_UNUSED CdpSession session, const char *method,
                     json_t *params)
{
    if (!g_str_equal(method, "Runtime.bindingCalled") || !json_member_is(params, "name", binding))
        return;
    /* The probe of a daemon that was killed lives on in its own world, and tells of presses too. */
    const char *payload = json_get_text(params, "payload");
    if (!g_str_has_prefix(payload, page_channel()))
        return;
    gint64 now_us = clock_now_us();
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
    tab_writes_note_person(page->browser, page->target_id, payload + strlen(page_channel()));
}

const PagePart user_activity_part = {.follow = follow, .on_event = on_event};

json_t *user_activity_note_input(Page *page, json_t *params)
{
    static const char *const presses[] = {"keyDown", "rawKeyDown", "mousePressed", "touchStart",
                                          NULL};
    LOCK_SCOPE(&page->lock);
    /* A modifier alone is not counted, since a person also holds one for the browser's shortcuts.
     */
    page->presses.expected +=
        g_strv_contains(presses, json_get_text(params, "type")) &&
        !text_has_word("Shift Control Alt Meta", json_get_string(params, "key") ?: "none");
    page->presses.sent_us = clock_now_us();
    return params;
}

void user_activity_forget(Page *page)
{
    LOCK_SCOPE(&page->lock);
    page->presses.acted_us = page->presses.person_us = 0;
}

bool user_activity_yield(Page *page, GError **error)
{
    LOCK_SCOPE(&page->lock);
    gint64 now_us = clock_now_us();
    bool busy = page->presses.person_us && now_us - page->presses.person_us < BUSY_US;
    page->presses.person_us = 0;
    page->presses.acted_us = busy ? 0 : now_us;
    return !busy ||
           error_set(error, E_USER_ACTIVE,
                     "a person is using this tab, so the task has paused; ask them, and when they "
                     "are done call browser_task resume, which tells what changed");
}
