#include "page/network/dry_run.h"

#include "browser/guard/tab_writes.h"
#include "page/frames.h"

/* The hook takes the binding out of the page's sight as it is switched on. */
static void tell_hook(CdpSession session, int context, bool dry)
{
    if (dry)
        cdp_send(session, "Runtime.addBinding",
                 json_pack("{s:s,s:i}", "name", page_channel(), "executionContextId", context));
    cdp_send(session, "Runtime.evaluate",
             json_pack("{s:o,s:i}", "expression",
                       json_format("dispatchEvent(new CustomEvent('%s.dry', {detail: %d}))",
                                   page_channel(), dry),
                       "contextId", context));
}

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    const json_t *context = json_object_get(params, "context");
    if (page->dry && g_str_equal(method, "Runtime.executionContextCreated") &&
        json_get_bool(json_object_get(context, "auxData"), "isDefault", false))
        tell_hook(session, json_get_int(context, "id", 0), true);
    if (!g_str_equal(method, "Runtime.bindingCalled") ||
        !json_member_is(params, "name", page_channel()))
        return;
    json_auto_t *request = json_loads(json_get_text(params, "payload"), 0, NULL);
    tab_writes_note_stopped(page->browser, page->target_id, request);
}

const PagePart dry_run_part = {.on_event = on_event};

void dry_run_set(Page *page, bool dry)
{
    LOCK_SCOPE(&page->lock);
    if (page->dry == dry)
        return;
    page->dry = dry;
    GHashTableIter each;
    g_hash_table_iter_init(&each, page->contexts);
    for (const MainContext *context; g_hash_table_iter_next(&each, NULL, (void **)&context);)
        tell_hook(context->session, context->id, dry);
}

void dry_run_lift(Page *page)
{
    if (page)
        dry_run_set(page, false);
}
