#include "page/input/file_events.h"

#include "base/clock.h"
#include "browser/downloads.h"
#include "page/document.h"
#include "page/internal.h"
#include "policy/words.h"

/* probe/input/file_inputs.js calls it. */
static const char BINDING[] = "downloadRequested";

Browser *file_events_browser(Page *page)
{
    return page->browser;
}

static void follow(G_GNUC_UNUSED Page *page, CdpSession session)
{
    cdp_send(session, "Runtime.addBinding",
             json_pack("{s:s,s:s}", "name", BINDING, "executionContextName", page_channel()));
}

/* The browser announces a download some time after its cause has settled. */
static void expect_download(Page *page)
{
    page->files.expected_us = clock_now_us();
    page_add_notice(page, "the page asked for a download");
}

/* A page that was merely stopped before it was shown ends as a download does, with ERR_ABORTED. */
static bool is_for_saving(Page *page, const json_t *params)
{
    static Pattern shown = {"^(text/(html|plain)$|image/|audio/|video/)|[/+](xml|json)$"};
    json_t *response = json_object_get(params, "response"), *value;
    const char *type = json_get_text(response, "mimeType"), *name;
    json_object_foreach (json_object_get(response, "headers"), name, value)
        if (g_ascii_strcasecmp(name, "content-disposition") == 0 &&
            g_ascii_strncasecmp(json_string_value(value) ?: "", "attachment", 10) == 0)
            return true;
    /* A browser can be set to save a tab's PDF, but not a frame's. */
    return g_str_equal(type, "application/pdf") ? json_member_is(params, "frameId", page->frame_id)
                                                : !pattern_finds(&shown, type);
}

static void on_document_request(Page *page, const char *method, const json_t *params)
{
    Files *files = &page->files;
    int status = json_get_int(json_object_get(params, "response"), "status", 0);
    if (g_str_equal(method, "Network.responseReceived") && status == 200 &&
        is_for_saving(page, params))
        g_strlcpy(files->answered, json_get_text(params, "requestId"), sizeof files->answered);
    else if (json_member_is(params, "errorText", "net::ERR_ABORTED") &&
             json_member_is(params, "requestId", files->answered))
        expect_download(page);
}

/* The tab's own event is deprecated, but an extension and some remote browsers give no other. So
 * whichever of the two comes first counts. */
static bool tells_of_download(Page *page, const char *method, const json_t *params)
{
    if (!g_str_has_suffix(method, ".downloadWillBegin"))
        return false;
    const char *frame = json_get_text(params, "frameId");
    bool ours = g_str_has_prefix(method, "Page.") || g_str_equal(frame, page->target_id) ||
                g_hash_table_contains(page->contexts, frame);
    guint id = g_str_hash(json_get_text(params, "guid")), *begun = page->files.begun;
    for (size_t i = 0; ours && i < G_N_ELEMENTS(page->files.begun); i++)
        ours = begun[i] != id;
    if (ours)
        begun[page->files.begun_count++ % G_N_ELEMENTS(page->files.begun)] = id;
    return ours;
}

static void on_event(Page *page, G_GNUC_UNUSED CdpSession session, const char *method,
                     json_t *params)
{
    Files *files = &page->files;
    if (tells_of_download(page, method, params)) {
        if (!files->expected_us)
            page_add_notice(page, "the page asked for a download");
        files->expected_us = 0;
        *files->answered = '\0';
        downloads_announce(page->browser, page->target_id, json_get_text(params, "guid"),
                           json_get_text(params, "suggestedFilename"));
    } else if (g_str_equal(method, "Page.downloadProgress")) {
        downloads_announce_progress(page->browser, params);
    } else if (g_str_equal(method, "Page.fileChooserOpened")) {
        if (!files->wants_chooser)
            page_add_notice(
                page, "a file chooser opened; give it files with browser_upload on that target");
        else if (!files->chooser)
            files->chooser = json_deep_copy(params);
    } else if (g_str_equal(method, "Runtime.bindingCalled")) {
        if (json_member_is(params, "name", BINDING))
            expect_download(page);
    } else if (g_str_equal(method, "Page.frameNavigated")) {
        if (json_member_is(json_object_get(params, "frame"), "loaderId", files->answered))
            *files->answered = '\0';
    } else if (json_member_is(params, "type", "Document")) {
        on_document_request(page, method, params);
    }
}

static void enter(Page *page)
{
    downloads_note_call(page->browser, page->target_id);
}

const PagePart file_events_part = {.follow = follow, .on_event = on_event, .enter = enter};

gint64 file_events_take_expected_us(Page *page)
{
    LOCK_SCOPE(&page->lock);
    gint64 expected_us = page->files.expected_us;
    page->files.expected_us = 0;
    return expected_us;
}

bool file_events_save_shown(Page *page, Deadline deadline)
{
    json_auto_t *begun = document_call_main(page, NULL, "saveShownFile", NULL, deadline, NULL);
    return json_is_true(begun);
}

void file_events_expect_chooser(Page *page)
{
    LOCK_SCOPE(&page->lock);
    page->files.wants_chooser = true;
}

json_t *file_events_await_chooser(Page *page, Deadline deadline)
{
    LOCK_SCOPE(&page->lock);
    while (!page->files.chooser && page_wait_event(page, deadline, "a file chooser", NULL))
        continue;
    page->files.wants_chooser = false;
    return g_steal_pointer(&page->files.chooser);
}
