#include "page/internal.h"

#include "base/assets.h"
#include "base/text.h"
#include "browser/downloads.h"
#include "page/document.h"
#include "page/extract/console.h"
#include "page/input/user_activity.h"
#include "page/loading.h"
#include "page/network/held_writes.h"
#include "page/network/network.h"
#include "page/network/routes.h"
#include "page/view/lines.h"
#include "page/view/listeners.h"
#include "page/view/refs.h"

enum { MOST_NOTES = 8, DRAWING_LINGERS_US = 1500 * 1000 };

static char channel[24];

static void choose_channel(void)
{
    g_snprintf(channel, sizeof channel, "x%08x%08x", g_random_int(), g_random_int());
}

const char *page_channel(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_channel);
    return channel;
}

void page_note(Page *page, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *note = g_strdup_vprintf(format, args);
    va_end(args);
    if (g_ptr_array_find_with_equal_func(page->notes, note, g_str_equal, NULL))
        return;
    if (page->notes->len < MOST_NOTES)
        g_ptr_array_add(page->notes, g_steal_pointer(&note));
    else
        page->notes_dropped++;
}

guint page_take_notes(Page *page, GString *out)
{
    LOCK_SCOPE(&page->lock);
    guint count = page->notes->len;
    for (guint i = 0; i < count; i++)
        g_string_append_printf(out, "\n%s", (char *)page->notes->pdata[i]);
    if (page->notes_dropped)
        g_string_append_printf(out, "\n(%u more alerts, errors or downloads)", page->notes_dropped);
    g_ptr_array_set_size(page->notes, 0);
    page->notes_dropped = 0;
    return count;
}

static void on_event(CdpSession session, const char *method, json_t *params, void *data);

/* Nothing here is awaited: a hung page would never answer, and later calls queue behind it. */
static void follow_session(Page *page, CdpSession session)
{
    g_autofree char *listeners = listeners_expression(page);
    g_autofree char *hook = g_strdup_printf(
        "(%s)('%s', %s)", strstr(asset_text("src/page/probe/hook.js"), "function hook"),
        page_channel(), listeners);
    cdp_listen(session, on_event, page);
    cdp_send(session, "Page.enable", NULL);
    cdp_send(session, "Network.enable",
             json_pack("{s:i,s:i,s:i}", "maxTotalBufferSize", 20 << 20, "maxResourceBufferSize",
                       5 << 20, "maxPostDataSize", 1));
    cdp_send(session, "Runtime.enable", NULL);
    cdp_send(session, "Log.enable", NULL);
    files_follow(session);
    person_follow(session);
    emulation_follow(page, session);
    routes_follow(page, session);
    cdp_send(session, "Page.addScriptToEvaluateOnNewDocument",
             json_pack("{s:s,s:b,s:b}", "source", hook, "includeCommandLineAPI", true,
                       "runImmediately", true));
    cdp_send(session, "Emulation.setFocusEmulationEnabled", json_pack("{s:b}", "enabled", true));
    cdp_send(session, "Target.setAutoAttach",
             json_pack("{s:b,s:b,s:b,s:[{s:s},{s:s},{s:s}]}", "autoAttach", true,
                       "waitForDebuggerOnStart", true, "flatten", true, "filter", "type", "iframe",
                       "type", "worker", "type", "worklet"));
}

static void on_frame_attached(Page *page, CdpSession parent, json_t *params)
{
    CdpSession session = cdp_session(parent.cdp, json_get_text(params, "sessionId"));
    const char *frame_id = json_get_text(json_object_get(params, "targetInfo"), "targetId");
    /* A worker or worklet is attached to only because it would wait for ever to be told to run. */
    if (!page->gone && json_member_is(json_object_get(params, "targetInfo"), "type", "iframe")) {
        g_hash_table_insert(page->frame_sessions, g_strdup(frame_id),
                            g_memdup2(&session, sizeof session));
        follow_session(page, session);
    }
    cdp_send(session, "Runtime.runIfWaitingForDebugger", NULL);
}

/* Both tables' values start with a CdpSession. */
static gboolean is_of_session(G_GNUC_UNUSED gpointer frame_id, gpointer value, gpointer session_id)
{
    return g_str_equal(((CdpSession *)value)->id, session_id);
}

static void on_frame_detached(Page *page, CdpSession parent, json_t *params)
{
    CdpSession session = cdp_session(parent.cdp, json_get_text(params, "sessionId"));
    cdp_unlisten(session, page);
    g_hash_table_foreach_remove(page->frame_sessions, is_of_session, session.id);
    g_hash_table_foreach_remove(page->contexts, is_of_session, session.id);
    network_drop_session(page->network, session);
}

static gboolean is_context(G_GNUC_UNUSED gpointer frame_id, gpointer value, gpointer wanted)
{
    const MainContext *a = value, *b = wanted;
    return a->id == b->id && g_str_equal(a->session.id, b->session.id);
}

static void on_context_event(Page *page, CdpSession session, const char *event, json_t *params)
{
    json_t *created = json_object_get(params, "context");
    json_t *frame = json_object_get(created, "auxData");
    MainContext context = {session, json_get_int(created, "id", 0)};
    if (json_get_bool(frame, "isDefault", false)) {
        g_hash_table_insert(page->contexts, g_strdup(json_get_text(frame, "frameId")),
                            g_memdup2(&context, sizeof context));
    } else if (g_str_equal(event, "Destroyed")) {
        context.id = json_get_int(params, "executionContextId", 0);
        g_hash_table_foreach_remove(page->contexts, is_context, &context);
    } else if (g_str_equal(event, "sCleared")) {
        g_hash_table_foreach_remove(page->contexts, is_of_session, session.id);
    }
}

static void interrupt(Page *page, ErrorCode code)
{
    cancel_raise(&page->interrupt, code);
    cdp_wake(page->session.cdp);
}

static void on_dialog(Page *page, CdpSession session, json_t *params)
{
    const char *type = json_get_text(params, "type");
    const char *message = json_get_text(params, "message");
    bool alert = g_str_equal(type, "alert");
    page->dialogs++;
    if (alert || page->abandoned || !g_str_equal(page->settings->dialog_policy, "manual")) {
        /* Dismissing beforeunload would make every navigation from that page fail. */
        bool accept = alert || g_str_equal(type, "beforeunload");
        g_autofree char *quoted = text_quoted(message, 300);
        page_note(page, "%s dialog %s %s", type, quoted, accept ? "accepted" : "dismissed");
        cdp_send(session, "Page.handleJavaScriptDialog", json_pack("{s:b}", "accept", accept));
    } else {
        g_autoptr(GDateTime) now = g_date_time_new_now_utc();
        g_autofree char *opened_at = g_date_time_format_iso8601(now);
        json_decref(page->dialog);
        page->dialog =
            json_pack("{s:s,s:s,s:s,s:s}", "type", type, "message", message, "defaultPrompt",
                      json_get_text(params, "defaultPrompt"), "openedAt", opened_at);
        interrupt(page, E_DIALOG_OPEN);
    }
    console_add_dialog(page->console, type, message);
}

static void on_dialog_closed(Page *page, json_t *params)
{
    if (json_member_is(page->dialog, "type", "beforeunload") &&
        !json_get_bool(params, "result", true))
        loading_abort(&page->loading);
    g_clear_pointer(&page->dialog, json_decref);
    if (!page->crashed && !page->gone)
        cancel_raise(&page->interrupt, ERROR_NONE);
}

static void on_screencast_frame(Page *page, json_t *params)
{
    if (!page->in_call && g_get_monotonic_time() - page->left_us > DRAWING_LINGERS_US) {
        page->casting = false;
        cdp_send(page->session, "Page.stopScreencast", NULL);
    } else {
        cdp_send(page->session, "Page.screencastFrameAck",
                 json_pack("{s:i}", "sessionId", json_get_int(params, "sessionId", 0)));
    }
}

static void on_tab_event(Page *page, const char *method, json_t *params)
{
    if (g_str_equal(method, "Page.screencastFrame")) {
        on_screencast_frame(page, params);
    } else if (g_str_equal(method, "Inspector.targetCrashed")) {
        page->crashed = true;
        interrupt(page, E_TARGET_CLOSED);
    } else if (g_str_equal(method, "Inspector.targetReloadedAfterCrash")) {
        page->crashed = page->casting = false;
        cancel_raise(&page->interrupt, ERROR_NONE);
    } else if (g_str_equal(method, "Inspector.detached") || g_str_equal(method, CDP_CLOSED)) {
        page->gone = true;
        interrupt(page, g_str_equal(method, CDP_CLOSED) ? E_NOT_CONNECTED : E_TARGET_CLOSED);
    } else if (g_str_equal(method, "Input.dragIntercepted")) {
        json_decref(page->drag);
        page->drag = json_deep_copy(json_object_get(params, "data"));
    }
}

static void on_event(CdpSession session, const char *method, json_t *params, void *data)
{
    static const char context_prefix[] = "Runtime.executionContext";
    Page *page = data;
    LOCK_SCOPE(&page->lock);
    if (g_str_has_prefix(method, "Network.")) {
        network_on_event(page->network, session, method, params);
    } else if (g_str_has_prefix(method, context_prefix)) {
        on_context_event(page, session, method + strlen(context_prefix), params);
    } else if (g_str_has_prefix(method, "Runtime.") || g_str_has_prefix(method, "Log.")) {
        g_autofree char *thrown = console_on_event(page->console, method, params);
        if (thrown)
            page_note(page, "page error %s", thrown);
    } else if (g_str_equal(method, "Target.attachedToTarget")) {
        on_frame_attached(page, session, params);
    } else if (g_str_equal(method, "Target.detachedFromTarget")) {
        on_frame_detached(page, session, params);
    } else if (g_str_equal(method, "Page.javascriptDialogOpening")) {
        on_dialog(page, session, params);
    } else if (g_str_equal(method, "Page.javascriptDialogClosed")) {
        on_dialog_closed(page, params);
    } else if (g_str_equal(method, "Page.windowOpen")) {
        page->popups++;
    } else if (g_str_equal(session.id, page->session.id)) {
        on_tab_event(page, method, params);
    }
    loading_on_event(page, method, params);
    files_on_event(page, method, params);
    person_on_event(page, method, params);
    emulation_on_event(page, method, params);
    routes_on_event(page, session, method, params);
    pthread_cond_broadcast(&page->changed);
}

static void on_browser_event(G_GNUC_UNUSED CdpSession session, const char *method, json_t *params,
                             void *data)
{
    Page *page = data;
    if (!g_str_equal(method, "Target.detachedFromTarget") ||
        !json_member_is(params, "sessionId", page->session.id))
        return;
    LOCK_SCOPE(&page->lock);
    page->gone = true;
    interrupt(page, E_TARGET_CLOSED);
    pthread_cond_broadcast(&page->changed);
}

Page *page_attach(Browser *browser, const char *target_id, const Settings *settings, RefSource refs,
                  Deadline deadline, GError **error)
{
    CdpSession session;
    if (!browser_attach(browser, target_id, &session, deadline, error))
        return NULL;
    Page *page = g_new0(Page, 1);
    page->browser = browser_ref(browser);
    page->session = session;
    page->target_id = g_strdup(target_id);
    page->documents = documents_new();
    page->refs = ref_table_new(refs);
    pthread_mutex_init(&page->lock, NULL);
    deadline_cond_init(&page->changed);
    page->settings = settings_ref(settings);
    loading_init(&page->loading);
    page->frame_sessions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    page->contexts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    page->notes = g_ptr_array_new_with_free_func(g_free);
    page->network = network_log_new();
    page->console = console_log_new();

    downloads_watch(browser, target_id, settings, deadline);
    CdpRequest *request = cdp_begin(session, "Target.getTargetInfo", NULL);
    cdp_listen(browser_session(browser), on_browser_event, page);
    follow_session(page, session);
    cdp_send(session, "Inspector.enable", NULL);
    json_auto_t *info = cdp_finish(request, deadline, error);
    if (!info) {
        page_free(page);
        return NULL;
    }
    LOCK_SCOPE(&page->lock);
    const char *url = json_get_text(json_object_get(info, "targetInfo"), "url");
    if (!page->url)
        page->url = g_strdup(*url ? url : "about:blank");
    return page;
}

void page_free(Page *page)
{
    /* A handler that is running must not start listening to a new frame. */
    pthread_mutex_lock(&page->lock);
    page->gone = true;
    pthread_mutex_unlock(&page->lock);
    cdp_unlisten_all(page->session.cdp, page);
    documents_stop(page);
    emulation_stop(page);
    downloads_unwatch(page->browser, page->target_id);
    browser_detach(page->browser, page->session);

    documents_free(page->documents);
    ref_table_free(page->refs);
    view_free(page->seen);
    loading_clear(&page->loading);
    g_hash_table_unref(page->frame_sessions);
    g_hash_table_unref(page->contexts);
    json_decref(page->dialog);
    json_decref(page->drag);
    json_decref(page->landmark);
    json_decref(page->routes);
    g_ptr_array_unref(page->notes);
    network_log_free(page->network);
    console_log_free(page->console);
    settings_unref(page->settings);
    pthread_cond_destroy(&page->changed);
    pthread_mutex_destroy(&page->lock);
    browser_unref(page->browser);
    g_free(page->target_id);
    g_free(page->url);
    g_free(page);
}

const char *page_target_id(const Page *page)
{
    return page->target_id;
}

bool page_is_gone(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return page->gone;
}

char *page_url(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return g_strdup(page->url);
}

Deadline page_enter(Page *page, const Settings *settings, Deadline deadline)
{
    documents_sweep(page);
    LOCK_SCOPE(&page->lock);
    g_autoptr(Settings) old = page->settings;
    page->settings = settings_ref(settings);
    page->in_call = true;
    deadline.interrupt = &page->interrupt;
    return deadline;
}

void page_leave(Page *page)
{
    LOCK_SCOPE(&page->lock);
    page->in_call = false;
    held_forget_handler(page);
    page->gate = NULL;
    page->left_us = g_get_monotonic_time();
}

/* A tab that was never shown draws no frames and drops input, unless it is being captured. */
void page_keep_drawing(Page *page)
{
    LOCK_SCOPE(&page->lock);
    if (!page->casting)
        cdp_send(page->session, "Page.startScreencast",
                 json_pack("{s:s,s:i,s:i,s:i}", "format", "jpeg", "quality", 1, "maxWidth", 16,
                           "maxHeight", 16));
    page->casting = true;
}

CdpSession page_frame_session(Page *page, const char *frame_id, CdpSession fallback)
{
    LOCK_SCOPE(&page->lock);
    const CdpSession *session = g_hash_table_lookup(page->frame_sessions, frame_id);
    return session ? *session : fallback;
}

bool page_wait_event(Page *page, Deadline deadline, const char *what, GError **error)
{
    return held_attend(page) || deadline_wait(deadline, &page->changed, &page->lock, what, error);
}

json_t *page_dialog(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return json_deep_copy(page->dialog);
}

bool page_describe_dialog(Page *page, GString *out)
{
    json_auto_t *dialog = page_dialog(page);
    if (!dialog)
        return false;
    g_string_append_printf(out, "%s dialog ", json_get_text(dialog, "type"));
    if (json_member_is(dialog, "type", "beforeunload"))
        g_string_append(out, "(leave this page, and lose what is unsaved?)");
    else
        text_quote_cut(out, json_get_text(dialog, "message"), 1000);
    if (*json_get_text(dialog, "defaultPrompt")) {
        g_string_append(out, " default=");
        text_quote_cut(out, json_get_text(dialog, "defaultPrompt"), 200);
    }
    g_string_append(out, " is open; answer it with action dialog, accept true or false");
    return true;
}

bool page_check_usable(Page *page, GError **error)
{
    g_autoptr(GString) dialog = g_string_new(NULL);
    if (page_describe_dialog(page, dialog))
        return error_set(error, E_DIALOG_OPEN, "a %s", dialog->str);
    LOCK_SCOPE(&page->lock);
    if (page->crashed)
        return error_set(error, E_TARGET_CLOSED, "the page crashed; reload it or open another");
    return true;
}

json_t *page_summary(Page *page, Deadline deadline, GError **error)
{
    json_t *summary = document_call_main(page, NULL, "summary", NULL, deadline, error);
    if (summary)
        loading_complete_summary(page, summary);
    return summary;
}
