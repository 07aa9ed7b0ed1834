#include "page/attach.h"

#include "browser/downloads.h"
#include "browser/guard/guard.h"
#include "os/thread.h"
#include "page/context/grants.h"
#include "page/dialogs.h"
#include "page/document.h"
#include "page/drawing.h"
#include "page/extract/console.h"
#include "page/frames.h"
#include "page/input/page_tools.h"
#include "page/input/user_activity.h"
#include "page/loading.h"
#include "page/network/dry_run.h"
#include "page/network/held_writes.h"
#include "page/network/network.h"
#include "page/network/routes.h"
#include "page/network/site_login.h"
#include "page/network/sockets.h"
#include "page/network/workers.h"
#include "page/probe_install.h"
#include "page/speed/profile.h"
#include "page/view/lines.h"
#include "page/view/listeners.h"
#include "page/view/refs.h"
#include "policy/url.h"

/* Each hears of an event in this order. */
static const PagePart *const parts[] = {
    &frames_part,
    &network_part,
    &sockets_part,
    &dry_run_part,
    &console_part,
    &dialogs_part,
    &drawing_part,
    &loading_part,
    &file_events_part,
    &user_activity_part,
    &emulation_part,
    &routes_part,
    &hook_part,
    &held_writes_part,
    &site_login_part,
    &grants_part,
    &workers_part,
    &page_tools_part,
    &profile_part,
    &documents_part,
    &probe_source_part,
    &stand_ins_part,
    NULL,
};

#define FRAME_TREE_TAG "frame tree"

static void on_event(CdpSession session, const char *method, json_t *params, void *data);

/* Nothing here is awaited: a hung page would never answer, and later calls queue behind it. */
static void follow_session(Page *page, CdpSession session)
{
    cdp_listen(session, on_event, page);
    if (g_str_equal(session.id, page->session.id))
        cdp_send_tagged(session, "Page.getFrameTree", NULL, FRAME_TREE_TAG);
    cdp_send(session, "Page.enable", NULL);
    cdp_send(session, "Runtime.enable", NULL);
    PAGE_TELL_PARTS(page, follow, session);
    cdp_send(session, "Target.setAutoAttach",
             json_pack("{s:b,s:b,s:b,s:[{s:s},{s:s},{s:s}]}", "autoAttach", true,
                       "waitForDebuggerOnStart", true, "flatten", true, "filter", "type", "iframe",
                       "type", "worker", "type", "worklet"));
}

static void on_target_attached(Page *page, CdpSession parent, json_t *params)
{
    CdpSession session = cdp_session(parent.cdp, json_get_text(params, "sessionId"));
    const json_t *target = json_object_get(params, "targetInfo");
    /* A worklet is attached to only because it would wait for ever to be told to run. */
    if (!page->gone && json_member_is(target, "type", "iframe")) {
        frames_add_session(page, json_get_text(target, "targetId"), session);
        follow_session(page, session);
    } else if (!page->gone && json_member_is(target, "type", "worker")) {
        workers_follow(page, session);
    }
    cdp_send(session, "Runtime.runIfWaitingForDebugger", NULL);
}

static void on_target_detached(Page *page, CdpSession parent, json_t *params)
{
    CdpSession session = cdp_session(parent.cdp, json_get_text(params, "sessionId"));
    cdp_unlisten(session, page);
    PAGE_TELL_PARTS(page, unfollow, session);
}

static void note_main_frame(Page *page, const json_t *frame)
{
    const char *id = json_get_string(frame, "id");
    if (id && !json_object_get(frame, "parentId") && !g_str_equal(id, page->frame_id)) {
        page->frame_id = g_intern_string(id);
        guard_follow_page(page->browser, page->target_id, id);
    }
}

static void on_tab_event(Page *page, const char *method, json_t *params)
{
    if (g_str_equal(method, CDP_REPLY) && json_member_is(params, "tag", FRAME_TREE_TAG)) {
        const json_t *result = json_object_get(json_object_get(params, "reply"), "result");
        note_main_frame(page, json_object_get(json_object_get(result, "frameTree"), "frame"));
        page->knows_frame = true;
    } else if (g_str_equal(method, "Page.frameNavigated")) {
        note_main_frame(page, json_object_get(params, "frame"));
    } else if (g_str_equal(method, "Inspector.targetCrashed")) {
        page->crashed = true;
        page_interrupt(page, E_TARGET_CLOSED);
    } else if (g_str_equal(method, "Inspector.targetReloadedAfterCrash")) {
        page->crashed = false;
        cancel_raise(&page->interrupt, ERROR_NONE);
    } else if (g_str_equal(method, "Inspector.detached") || g_str_equal(method, CDP_CLOSED)) {
        page->gone = true;
        page_interrupt(page, g_str_equal(method, CDP_CLOSED) ? E_NOT_CONNECTED : E_TARGET_CLOSED);
    } else if (g_str_equal(method, "Input.dragIntercepted")) {
        json_decref(page->drag);
        page->drag = json_deep_copy(json_object_get(params, "data"));
    }
}

static void on_event(CdpSession session, const char *method, json_t *params, void *data)
{
    Page *page = data;
    LOCK_SCOPE(&page->lock);
    if (g_str_equal(method, "Target.attachedToTarget"))
        on_target_attached(page, session, params);
    else if (g_str_equal(method, "Target.detachedFromTarget"))
        on_target_detached(page, session, params);
    else if (g_str_equal(method, "Page.windowOpen"))
        page->popups++;
    else if (g_str_equal(session.id, page->session.id))
        on_tab_event(page, method, params);
    PAGE_TELL_PARTS(page, on_event, session, method, params);
    pthread_cond_broadcast(&page->changed);
}

static void on_browser_event(CdpSession session, const char *method, json_t *params, void *data)
{
    Page *page = data;
    if (g_str_equal(method, "Browser.downloadWillBegin"))
        on_event(session, method, params, page);
    if (!g_str_equal(method, "Target.detachedFromTarget") ||
        !json_member_is(params, "sessionId", page->session.id))
        return;
    LOCK_SCOPE(&page->lock);
    page->gone = true;
    page_interrupt(page, E_TARGET_CLOSED);
    pthread_cond_broadcast(&page->changed);
}

/* While a tab loads, the browser may list no URL for it, or one that it is just leaving; and
 * consent goes by the URL. A commit from now on is heard, so the document is asked for the one
 * before. */
static bool learn_url(Page *page, const char *listed, Deadline deadline, GError **error)
{
    enum { HUNG_MS = 1000, LOADING_MS = 10000, AGAIN_MS = 10 };
    bool asks = settings_ask_consent(page->settings);
    Deadline patience = deadline_within(deadline, *listed ? HUNG_MS : LOADING_MS);
    json_auto_t *reply = NULL;
    /* A new tab has no document to ask for its first moments. */
    while (asks &&
           !(reply = cdp_call(page->session, "Runtime.evaluate",
                              json_pack("{s:s}", "expression", "location.href"), patience, NULL)) &&
           !page_is_gone(page) && deadline_left_ms(patience) &&
           deadline_sleep(patience, AGAIN_MS, "the tab", NULL))
        continue;
    const char *own =
        asks ? json_get_text(json_object_get(reply, "result"), "value") : "about:blank";
    const char *url = (asks && *own && url_is_web(own)) || !*listed ? own : listed;
    LOCK_SCOPE(&page->lock);
    /* A tab that has been lost shows nothing more, and its next use says why. */
    if (!page->url && (*url || page->gone))
        page->url = g_strdup(*url ? url : "about:blank");
    return page->url ||
           error_set(error, E_TIMEOUT,
                     "the tab is loading, and its address is not known yet; try again");
}

Page *page_attach(Browser *browser, const char *target_id, const Settings *settings, RefSource refs,
                  Deadline deadline, GError **error)
{
    CdpSession session;
    if (!browser_attach(browser, target_id, &session, deadline, error))
        return NULL;
    Page *page = g_new0(Page, 1);
    page->parts = parts;
    page->browser = browser_ref(browser);
    page->session = session;
    page->target_id = g_strdup(target_id);
    page->frame_id = page->target_id;
    page->refs = ref_table_new(refs);
    lock_init(&page->lock, LOCK_PAGE);
    thread_cond_init(&page->changed);
    page->settings = settings_ref(settings);
    page->notices = g_ptr_array_new_with_free_func(g_free);
    PAGE_TELL_PARTS(page, start);

    downloads_watch(browser, target_id, settings, deadline);
    CdpRequest *request = cdp_begin(session, "Target.getTargetInfo", NULL);
    cdp_listen(browser_session(browser), on_browser_event, page);
    follow_session(page, session);
    cdp_send(session, "Inspector.enable", NULL);
    json_auto_t *info = cdp_finish(request, deadline, error);
    if (info &&
        learn_url(page, json_get_text(json_object_get(info, "targetInfo"), "url"), deadline, error))
        return page;
    page_free(page);
    return NULL;
}

void page_free(Page *page)
{
    /* A handler that is running must not start listening to a new frame. */
    lock_take(&page->lock);
    page->gone = true;
    lock_release(&page->lock);
    cdp_unlisten_all(page->session.cdp, page);
    PAGE_TELL_PARTS(page, stop);
    downloads_unwatch(page->browser, page->target_id);
    browser_detach(page->browser, page->session);

    ref_table_free(page->refs);
    view_free(page->seen);
    json_decref(page->dialog);
    json_decref(page->drag);
    json_decref(page->landmark);
    g_ptr_array_unref(page->notices);
    settings_unref(page->settings);
    pthread_cond_destroy(&page->changed);
    lock_destroy(&page->lock);
    browser_unref(page->browser);
    g_free(page->target_id);
    g_clear_pointer(&page->entries, g_array_unref);
    g_free(page->url);
    g_free(page);
}
