#include "page/document.h"

#include "base/assets.h"
#include "page/frames.h"
#include "page/loading.h"
#include "page/probe_runtime.h"
#include "page/view/listeners.h"
#include "policy/url.h"

static Document *install(Page *page, const char *frame_id, Document *parent, int owner,
                         Deadline deadline, GError **error)
{
    Document *document = document_add(page, frame_id, parent, owner);

    GError *cause = NULL;
    deadline = deadline_within(deadline, PROBE_TIMEOUT_MS);
    json_auto_t *world = cdp_call(
        document->session, "Page.createIsolatedWorld",
        json_pack("{s:s,s:s}", "frameId", frame_id, "worldName", page_channel()), deadline, &cause);
    if (!world || !cdp_sync(page->session.cdp, deadline, &cause)) {
        probe_runtime_explain(page, document, cause, error);
        return NULL;
    }
    document->commits = loading_now(page).commits;
    document->context_id = json_get_int(world, "executionContextId", 0);
    json_auto_t *reply = NULL;
    json_t *source = json_format("(%s)('%s')", asset_text("src/page/probe.js"), page_channel());
    json_t *probe = probe_runtime_run(
        page, document, "Runtime.evaluate",
        json_pack("{s:o,s:i}", "expression", source, "contextId", document->context_id), &reply,
        deadline, error);
    if (!probe)
        return NULL;
    document->probe = g_strdup(json_get_text(probe, "objectId"));
    document->dead = false;
    listeners_catch_up(page, document, deadline_within(deadline, PROBE_TIMEOUT_MS / 2));
    return document;
}

Document *document_main(Page *page, Deadline deadline, GError **error)
{
    /* The page may have gone somewhere forbidden since the call began. */
    g_autofree char *url = page_url(page);
    if (!url_check(url, page->settings, error))
        return NULL;
    return document_in_frame(page, page->target_id)
               ?: install(page, page->target_id, NULL, 0, deadline, error);
}

/* These take their content from the parent, whose URL has passed. */
static bool is_inherited(const char *url)
{
    return g_str_has_prefix(url, "about:") || g_str_has_prefix(url, "data:") ||
           g_str_has_prefix(url, "blob:");
}

Document *document_child(Page *page, Document *parent, int owner, Deadline deadline, GError **error)
{
    const char *frame_id = g_hash_table_lookup(parent->frames, GINT_TO_POINTER(owner));
    if (!frame_id || document_count(page) > 4 * MOST_DOCUMENTS) {
        error_set(error, E_FRAME_NOT_FOUND, "the frame has no document yet; look again");
        return NULL;
    }
    Document *child = document_in_frame(page, frame_id);
    if (child)
        return child;
    child = install(page, frame_id, parent, owner, deadline, error);
    json_auto_t *summary =
        child ? document_call(page, child, "summary", NULL, deadline, error) : NULL;
    const char *url = json_get_text(summary, "url");
    if (g_str_has_prefix(url, "chrome-error:"))
        error_set(error, E_NAVIGATION, "the frame failed to load, or was blocked");
    else if (summary && (is_inherited(url) || url_check(url, page->settings, error)))
        return child;
    if (child)
        child->dead = true;
    return NULL;
}

GPtrArray *document_all(Page *page, Deadline deadline, GError **error)
{
    Document *main = NULL;
    json_t *list = document_call_main(page, &main, "listFrames", NULL, deadline, error);
    if (!list)
        return NULL;
    GPtrArray *all = g_ptr_array_new();
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref);
    g_ptr_array_add(all, main);
    g_ptr_array_add(lists, list);
    for (guint next = 0; next < all->len; next++) {
        size_t i;
        json_t *owner;
        json_array_foreach (json_object_get(lists->pdata[next], "frames"), i, owner) {
            Deadline soon = deadline_within(deadline, FRAME_TIMEOUT_MS);
            Document *child = NULL;
            list = NULL;
            /* The first try may only find out that the frame has moved on. */
            for (int tries = 0;
                 tries < 2 && !list && (!child || child->dead) && all->len < MOST_DOCUMENTS;
                 tries++) {
                child = document_child(page, all->pdata[next], (int)json_integer_value(owner), soon,
                                       NULL);
                list = child ? document_read(page, child, "listFrames", NULL, soon, NULL) : NULL;
            }
            if (list) {
                g_ptr_array_add(all, child);
                g_ptr_array_add(lists, list);
            }
        }
    }
    return all;
}

json_t *document_call_main(Page *page, Document **used, const char *method, json_t *options,
                           Deadline deadline, GError **error)
{
    json_auto_t *held = options;
    for (int tries = 1;; tries++) {
        GError *cause = NULL;
        Document *document = document_main(page, deadline, &cause);
        json_t *value =
            document ? document_read(page, document, method, json_incref(held), deadline, &cause)
                     : NULL;
        if (used)
            *used = document;
        if (value)
            return value;
        if (error_code(cause) != E_STALE_TARGET || tries == 5) {
            error_pass(error, cause);
            return NULL;
        }
        g_error_free(cause);
        if (!cdp_sync(page->session.cdp, deadline, error))
            return NULL;
        /* Whatever has been parsed by then is worth reading. */
        (void)loading_wait(page, LOAD_RESOURCES, deadline_within(deadline, 3000), NULL);
    }
}

bool document_mapping(Page *page, Document *document, Mapping *mapping, Deadline deadline,
                      GError **error)
{
    for (*mapping = MAPPING_NONE; document->parent; document = document->parent) {
        json_auto_t *origin =
            document_call(page, document->parent, "frameOrigin",
                          json_pack("{s:i}", "id", document->owner), deadline, error);
        if (!origin)
            return false;
        *mapping = mapping_compose(mapping_of_frame(origin), *mapping);
    }
    return true;
}

json_t *page_summary(Page *page, Deadline deadline, GError **error)
{
    json_t *summary = document_call_main(page, NULL, "summary", NULL, deadline, error);
    if (summary)
        loading_complete_summary(page, summary);
    return summary;
}
