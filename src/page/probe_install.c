#include "page/probe_install.h"

#include "base/assets.h"
#include "page/loading.h"
#include "page/probe_call.h"
#include "page/probe_runtime.h"
#include "page/view/listeners.h"

/* Sending the source takes several times as long as starting it. A cross-site frame is left out,
 * since most are never read. So is the user's browser, since a world that is made this way gets
 * the "universal access" that the extension withholds. */
static bool keeps_source(Page *page, CdpSession session)
{
    return !browser_is_users(page->browser) && g_str_equal(session.id, page->session.id);
}

static void follow(Page *page, CdpSession session)
{
    if (keeps_source(page, session))
        cdp_send(
            session, "Page.addScriptToEvaluateOnNewDocument",
            json_pack("{s:o,s:s}", "source",
                      json_format("globalThis.startProbe = %s", asset_text("src/page/probe.js")),
                      "worldName", page_channel()));
}

const PagePart probe_source_part = {.follow = follow};

static CdpRequest *ask_for_world(const Document *document)
{
    return cdp_begin(
        document->session, "Page.createIsolatedWorld",
        json_pack("{s:s,s:s}", "frameId", document->frame_id, "worldName", page_channel()));
}

static bool take_world(Page *page, Document *document, CdpRequest *request, Deadline deadline,
                       GError **error)
{
    GError *cause = NULL;
    json_auto_t *world = cdp_finish(request, deadline, &cause);
    if (!world || !cdp_sync(page->session.cdp, deadline, &cause)) {
        probe_runtime_explain(page, document, cause, error);
        return false;
    }
    document->commits = loading_now(page).commits;
    document->context_id = json_get_int(world, "executionContextId", 0);
    return true;
}

static CdpRequest *ask_to_start(const Document *document, bool sends_source)
{
    json_t *expression =
        sends_source ? json_format("%s('%s')", asset_text("src/page/probe.js"), page_channel())
                     : json_format("globalThis.startProbe?.('%s')", page_channel());
    return cdp_begin(
        document->session, "Runtime.evaluate",
        json_pack("{s:o,s:i}", "expression", expression, "contextId", document->context_id));
}

static bool take_probe(Page *page, Document *document, CdpRequest *request, Deadline deadline,
                       GError **error)
{
    json_auto_t *first = NULL, *second = NULL;
    json_t *probe = probe_runtime_finish(page, document, request, &first, deadline, error);
    /* A document that is older than our session was left no source. */
    if (json_member_is(probe, "type", "undefined"))
        probe = probe_runtime_finish(page, document, ask_to_start(document, true), &second,
                                     deadline, error);
    if (!probe)
        return false;
    document->probe = g_strdup(json_get_text(probe, "objectId"));
    document->dead = false;
    listeners_catch_up(page, document, deadline_within(deadline, PROBE_TIMEOUT_MS / 2));
    return true;
}

bool probe_install(Page *page, Document *document, Deadline deadline, GError **error)
{
    deadline = deadline_within(deadline, PROBE_TIMEOUT_MS);
    bool sends_source = !keeps_source(page, document->session);
    return take_world(page, document, ask_for_world(document), deadline, error) &&
           take_probe(page, document, ask_to_start(document, sends_source), deadline, error);
}

void probe_install_all(Page *page, const GPtrArray *documents, Deadline deadline)
{
    deadline = deadline_within(deadline, PROBE_TIMEOUT_MS);
    g_autofree CdpRequest **requests = g_new(CdpRequest *, documents->len);
    for (guint i = 0; i < documents->len; i++)
        requests[i] = ask_for_world(documents->pdata[i]);
    for (guint i = 0; i < documents->len; i++) {
        Document *document = documents->pdata[i];
        requests[i] = take_world(page, document, requests[i], deadline, NULL)
                          ? ask_to_start(document, !keeps_source(page, document->session))
                          : NULL;
    }
    for (guint i = 0; i < documents->len; i++)
        if (requests[i])
            (void)take_probe(page, documents->pdata[i], requests[i], deadline, NULL);
}
