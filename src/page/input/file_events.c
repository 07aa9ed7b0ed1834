#include "page/input/file_events.h"

#include "browser/downloads.h"
#include "page/document.h"
#include "page/internal.h"

/* probe/files.js calls it. */
static const char BINDING[] = "downloadRequested";

Browser *files_browser(Page *page)
{
    return page->browser;
}

void files_follow(CdpSession session)
{
    cdp_send(session, "Runtime.addBinding",
             json_pack("{s:s,s:s}", "name", BINDING, "executionContextName", page_channel()));
}

/* The browser announces a download some time after its cause has settled. */
static void expect_download(Page *page)
{
    page->files.expected_us = g_get_monotonic_time();
    page_note(page, "the page asked for a download");
}

static void on_document_request(Page *page, const char *method, const json_t *params)
{
    Files *files = &page->files;
    int status = json_get_int(json_object_get(params, "response"), "status", 0);
    if (g_str_equal(method, "Network.responseReceived") && status == 200)
        g_strlcpy(files->answered, json_get_text(params, "requestId"), sizeof files->answered);
    else if (json_member_is(params, "errorText", "net::ERR_ABORTED") &&
             json_member_is(params, "requestId", files->answered))
        expect_download(page);
}

void files_on_event(Page *page, const char *method, json_t *params)
{
    Files *files = &page->files;
    if (g_str_equal(method, "Page.downloadWillBegin")) {
        if (!files->expected_us)
            page_note(page, "the page asked for a download");
        files->expected_us = 0;
        *files->answered = '\0';
        downloads_announce(page->browser, page->target_id, json_get_text(params, "guid"),
                           json_get_text(params, "suggestedFilename"));
    } else if (g_str_equal(method, "Page.fileChooserOpened")) {
        if (!files->wants_chooser)
            page_note(page,
                      "a file chooser opened; give it files with browser_upload on that target");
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

gint64 files_take_expected_us(Page *page)
{
    LOCK_SCOPE(&page->lock);
    gint64 expected_us = page->files.expected_us;
    page->files.expected_us = 0;
    return expected_us;
}

bool files_save_shown(Page *page, Deadline deadline)
{
    json_auto_t *begun = document_call_main(page, NULL, "saveShownFile", NULL, deadline, NULL);
    return json_is_true(begun);
}

void files_expect_chooser(Page *page)
{
    LOCK_SCOPE(&page->lock);
    page->files.wants_chooser = true;
}

json_t *files_await_chooser(Page *page, Deadline deadline)
{
    LOCK_SCOPE(&page->lock);
    while (!page->files.chooser && page_wait_event(page, deadline, "a file chooser", NULL))
        continue;
    page->files.wants_chooser = false;
    return g_steal_pointer(&page->files.chooser);
}
