#include "page/loading.h"

#include "base/clock.h"
#include "base/text.h"
#include "page/network/network.h"

/* A request to navigate that has not started by then came to nothing, as a mailto: link does. */
enum { REQUEST_STARTS_WITHIN_US = 400 * 1000 };

static void start_part(Page *page)
{
    page->loading =
        (Loading){.frames = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

static void stop_part(Page *page)
{
    Loading *loading = &page->loading;
    g_free(loading->request_id);
    g_free(loading->error);
    g_hash_table_unref(loading->frames);
}

void loading_abort(Loading *loading)
{
    loading->aborts++;
    loading->phase = LOAD_DONE;
    loading->requested_us = 0;
    g_clear_pointer(&loading->request_id, g_free);
}

static void start(Loading *loading)
{
    loading->phase = LOAD_FETCHING;
    loading->requested_us = 0;
    g_clear_pointer(&loading->error, g_free);
}

static void on_commit(Page *page, json_t *params)
{
    Loading *loading = &page->loading;
    json_t *frame = json_object_get(params, "frame");
    const char *unreachable = json_get_string(frame, "unreachableUrl");
    g_free(page->url);
    page->url = unreachable ? g_strdup(unreachable)
                            : g_strconcat(json_get_text(frame, "url"),
                                          json_get_text(frame, "urlFragment"), NULL);
    if (!unreachable)
        g_clear_pointer(&loading->error, g_free);
    else if (!loading->error)
        loading->error = g_strdup("net::ERR_FAILED");
    if (!loading->request_id)
        loading->status = 0;
    loading->phase =
        json_member_is(params, "type", "BackForwardCacheRestore") ? LOAD_DONE : LOAD_PARSING;
    loading->requested_us = 0;
    loading->commits++;
    loading->posted = loading->request_id && loading->asks_by_post;
    g_clear_pointer(&loading->request_id, g_free);
    g_hash_table_remove_all(loading->frames);
    network_drop_session(page->network, page->session);
}

/* The hook stops a page's own link to another application, but never sees a server's redirect. */
static void note_application(Page *page, const json_t *params)
{
    const char *url = json_get_text(json_object_get(params, "request"), "url");
    if (!json_object_get(params, "redirectResponse") || g_str_has_prefix(url, "http"))
        return;
    g_autofree char *quoted = text_quoted(url, 300);
    page_add_notice(page,
                    "the server asked to open another application, with %s; the browser asks "
                    "about that and takes no input meanwhile, so open about:blank and then the "
                    "page again, or hand over",
                    quoted);
}

static void on_request_event(Page *page, const char *event, json_t *params)
{
    Loading *loading = &page->loading;
    if (g_str_equal(event, "requestWillBeSent") && json_member_is(params, "type", "Document") &&
        json_member_is(params, "frameId", page->frame_id)) {
        note_application(page, params);
        start(loading);
        g_free(loading->request_id);
        loading->request_id = g_strdup(json_get_text(params, "requestId"));
        loading->asks_by_post =
            json_member_is(json_object_get(params, "request"), "method", "POST");
    } else if (!loading->request_id || !json_member_is(params, "requestId", loading->request_id)) {
        return;
    } else if (g_str_equal(event, "responseReceived")) {
        loading->status = json_get_int(json_object_get(params, "response"), "status", 0);
    } else if (g_str_equal(event, "loadingFailed")) {
        if (json_member_is(params, "errorText", "net::ERR_ABORTED"))
            loading_abort(loading);
        else if (!loading->error)
            loading->error = g_strdup(json_get_text(params, "errorText"));
    }
}

static void on_main_frame_event(Page *page, const char *event, json_t *params)
{
    Loading *loading = &page->loading;
    if (g_str_equal(event, "frameRequestedNavigation")) {
        if (json_member_is(params, "disposition", "currentTab"))
            loading->requested_us = clock_now_us();
    } else if (g_str_equal(event, "frameStartedNavigating")) {
        if (!strstr(json_get_text(params, "navigationType"), "ameDocument"))
            start(loading);
    } else if (g_str_equal(event, "navigatedWithinDocument")) {
        g_free(page->url);
        page->url = g_strdup(json_get_text(params, "url"));
        loading->requested_us = 0;
        loading->moves++;
    } else if (g_str_equal(event, "frameStoppedLoading") && !loading->request_id) {
        if (loading->phase == LOAD_FETCHING)
            loading->aborts++;
        loading->phase = LOAD_DONE;
    }
}

static void on_event(Page *page, G_GNUC_UNUSED CdpSession session, const char *method,
                     json_t *params)
{
    Loading *loading = &page->loading;
    if (g_str_has_prefix(method, "Network."))
        on_request_event(page, method + strlen("Network."), params);
    if (!g_str_has_prefix(method, "Page."))
        return;
    const char *event = method + strlen("Page.");
    const char *frame_id = json_get_text(params, "frameId");
    if (g_str_equal(event, "frameNavigated")) {
        if (json_member_is(json_object_get(params, "frame"), "id", page->frame_id))
            on_commit(page, params);
    } else if (g_str_equal(event, "domContentEventFired")) {
        if (loading->phase == LOAD_PARSING)
            loading->phase = LOAD_RESOURCES;
    } else if (g_str_equal(event, "loadEventFired")) {
        if (loading->phase != LOAD_FETCHING)
            loading->phase = LOAD_DONE;
    } else if (g_str_equal(frame_id, page->frame_id)) {
        on_main_frame_event(page, event, params);
    } else if (g_str_equal(event, "frameStartedLoading")) {
        gint64 now_us = clock_now_us();
        g_hash_table_insert(loading->frames, g_strdup(frame_id), g_memdup2(&now_us, sizeof now_us));
    } else if (g_str_equal(event, "frameStoppedLoading") ||
               (g_str_equal(event, "frameDetached") && !json_member_is(params, "reason", "swap"))) {
        g_hash_table_remove(loading->frames, frame_id);
    }
}

const PagePart loading_part = {.start = start_part, .stop = stop_part, .on_event = on_event};

static gboolean started_since(G_GNUC_UNUSED gpointer frame_id, gpointer started_us,
                              gpointer since_us)
{
    return *(gint64 *)started_us >= *(gint64 *)since_us;
}

bool loading_has_frames_since(const Loading *loading, gint64 since_us)
{
    return g_hash_table_find(loading->frames, started_since, &since_us) != NULL;
}

Loading loading_now(Page *page)
{
    LOCK_SCOPE(&page->lock);
    Loading now = page->loading;
    now.request_id = now.error = NULL;
    now.frames = NULL;
    return now;
}

static bool is_leaving(const Loading *loading)
{
    return loading->phase == LOAD_FETCHING ||
           (loading->requested_us &&
            clock_now_us() - loading->requested_us < REQUEST_STARTS_WITHIN_US);
}

bool loading_is_leaving(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return is_leaving(&page->loading);
}

bool loading_is_at_work(Page *page)
{
    enum { QUIET_MS = 500 };
    return loading_now(page).phase != LOAD_DONE || network_is_fetching_code(page, QUIET_MS);
}

bool loading_wait(Page *page, LoadPhase phase, Deadline deadline, GError **error)
{
    LOCK_SCOPE(&page->lock);
    const Loading *loading = &page->loading;
    while (is_leaving(loading) ||
           (loading->phase != LOAD_DONE && (phase == LOAD_DONE || loading->phase < phase)))
        if (!page_wait_event(page, deadline, "the page to load", error))
            return false;
    return true;
}

char *loading_error(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return g_strdup(page->loading.error);
}

void loading_complete_summary(Page *page, json_t *summary)
{
    json_object_set_new(summary, "targetId", json_string(page->target_id));
    if (g_str_has_prefix(json_get_text(summary, "url"), "chrome-error:")) {
        g_autofree char *url = page_url(page);
        json_object_set_new(summary, "url", json_string(url));
    }
}
