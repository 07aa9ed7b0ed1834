#include "page/dialogs.h"

#include "base/text.h"
#include "page/extract/console.h"
#include "page/loading.h"

static void on_dialog(Page *page, CdpSession session, json_t *params)
{
    const char *type = json_get_text(params, "type");
    const char *message = json_get_text(params, "message");
    bool alert = g_str_equal(type, "alert");
    page->dialogs++;
    if ((alert && !page->hooks.keeps_alerts) || page->abandoned ||
        (page->discards_unsaved && g_str_equal(type, "beforeunload")) ||
        !g_str_equal(page->settings->dialog_policy, "manual")) {
        /* Dismissing beforeunload would make every navigation from that page fail. */
        bool accept = alert || g_str_equal(type, "beforeunload");
        g_autofree char *quoted = text_quoted(message, 300);
        page_add_notice(page, "%s dialog %s %s", type, quoted, accept ? "accepted" : "dismissed");
        cdp_send(session, "Page.handleJavaScriptDialog", json_pack("{s:b}", "accept", accept));
    } else {
        g_autoptr(GDateTime) now = g_date_time_new_now_utc();
        g_autofree char *opened_at = g_date_time_format_iso8601(now);
        json_decref(page->dialog);
        page->dialog =
            json_pack("{s:s,s:s,s:s,s:s}", "type", type, "message", message, "defaultPrompt",
                      json_get_text(params, "defaultPrompt"), "openedAt", opened_at);
        page_interrupt(page, E_DIALOG_OPEN);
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

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    if (g_str_equal(method, "Page.javascriptDialogOpening"))
        on_dialog(page, session, params);
    else if (g_str_equal(method, "Page.javascriptDialogClosed"))
        on_dialog_closed(page, params);
}

const PagePart dialogs_part = {.on_event = on_event};

void dialogs_keep_alerts(Page *page)
{
    LOCK_SCOPE(&page->lock);
    page->hooks.keeps_alerts = true;
}
