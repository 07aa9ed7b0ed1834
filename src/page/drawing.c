#include "page/drawing.h"

#include "base/clock.h"

enum { LINGERS_US = 1500 * 1000 };

static void follow(G_GNUC_UNUSED Page *page, CdpSession session)
{
    cdp_send(session, "Emulation.setFocusEmulationEnabled", json_pack("{s:b}", "enabled", true));
}

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    if (g_str_equal(method, "Inspector.targetReloadedAfterCrash") &&
        g_str_equal(session.id, page->session.id))
        page->casting = false;
    if (!g_str_equal(method, "Page.screencastFrame"))
        return;
    if (!page->in_call && clock_now_us() - page->left_us > LINGERS_US) {
        page->casting = false;
        cdp_send(page->session, "Page.stopScreencast", NULL);
    } else {
        cdp_send(page->session, "Page.screencastFrameAck",
                 json_pack("{s:i}", "sessionId", json_get_int(params, "sessionId", 0)));
    }
}

const PagePart drawing_part = {.follow = follow, .on_event = on_event};

void drawing_keep(Page *page)
{
    LOCK_SCOPE(&page->lock);
    /* The height is left free: a tall picture fitted into a small square has no width left, and
     * its screenshot may then wait for a frame that never comes. */
    if (!page->casting)
        cdp_send(page->session, "Page.startScreencast",
                 json_pack("{s:s,s:i,s:i}", "format", "jpeg", "quality", 1, "maxWidth", 16));
    page->casting = true;
}

json_t *drawing_call(Page *page, const char *method, json_t *params, Deadline deadline,
                     GError **error)
{
    enum { FRAME_MS = 1000 };
    CdpRequest *request = cdp_begin(page->session, method, params);
    while (!cdp_await(request, deadline_within(deadline, FRAME_MS)) &&
           deadline_check(deadline, "a frame", NULL) && deadline_left_ms(deadline)) {
        /* A capture that starts asks for a frame of its own. */
        lock_take(&page->lock);
        page->casting = false;
        cdp_send(page->session, "Page.stopScreencast", NULL);
        lock_release(&page->lock);
        drawing_keep(page);
    }
    return cdp_finish(request, deadline, error);
}
