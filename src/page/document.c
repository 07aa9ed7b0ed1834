#include "page/document.h"

#include "page/frames.h"
#include "page/loading.h"
#include "page/probe_install.h"
#include "policy/url.h"

static Document *install(Page *page, const char *frame_id, Document *parent, int owner,
                         Deadline deadline, GError **error)
{
    Document *document = document_add(page, frame_id, parent, owner);
    return probe_install(page, document, deadline, error) ? document : NULL;
}

static bool await_main_frame(Page *page, Deadline deadline, GError **error)
{
    LOCK_SCOPE(&page->lock);
    while (!page->knows_frame)
        if (!page_wait_event(page, deadline, "the page to answer", error))
            return false;
    return true;
}

Document *document_main(Page *page, Deadline deadline, GError **error)
{
    /* The page may have gone somewhere forbidden since the call began. */
    g_autofree char *url = page_url(page);
    if (!url_check(url, page->settings, error) || !await_main_frame(page, deadline, error))
        return NULL;
    return document_in_frame(page, page->frame_id)
               ?: install(page, page->frame_id, NULL, 0, deadline, error);
}

void document_prepare(Page *page, Deadline deadline)
{
    Document *document =
        loading_now(page).phase == LOAD_PARSING ? NULL : document_main(page, deadline, NULL);
    if (document)
        document_send(document, "prepare", NULL);
}

/* These take their content from the parent, whose URL has passed. */
static bool is_inherited(const char *url)
{
    return g_str_has_prefix(url, "about:") || g_str_has_prefix(url, "data:") ||
           g_str_has_prefix(url, "blob:");
}

/* Takes `request`, which asked a new child for its summary. One that may not be read is dead. */
static bool admit(Page *page, Document *child, CdpRequest *request, Deadline deadline,
                  GError **error)
{
    json_auto_t *summary = document_finish(page, child, "summary", request, deadline, error);
    const char *url = json_get_text(summary, "url");
    if (g_str_has_prefix(url, "chrome-error:"))
        error_set(error, E_NAVIGATION, "the frame failed to load, or was blocked");
    else if (summary && (is_inherited(url) || url_check(url, page->settings, error)))
        return true;
    child->dead = true;
    return false;
}

static const char *frame_of(Page *page, const Document *parent, int owner)
{
    return document_count(page) > 4 * MOST_DOCUMENTS
               ? NULL
               : g_hash_table_lookup(parent->frames, GINT_TO_POINTER(owner));
}

Document *document_child(Page *page, Document *parent, int owner, Deadline deadline, GError **error)
{
    const char *frame_id = frame_of(page, parent, owner);
    if (!frame_id) {
        error_set(error, E_FRAME_NOT_FOUND, "the frame has no document yet; look again");
        return NULL;
    }
    Document *child = document_in_frame(page, frame_id);
    if (child)
        return child;
    child = install(page, frame_id, parent, owner, deadline, error);
    return child && admit(page, child, document_begin(child, "summary", NULL),
                          deadline_within(deadline, PROBE_TIMEOUT_MS), error)
               ? child
               : NULL;
}

Document *document_known_child(Page *page, const Document *parent, int owner)
{
    const char *frame_id = frame_of(page, parent, owner);
    return frame_id ? document_in_frame(page, frame_id) : NULL;
}

void document_meet_children(Page *page, Document *parent, const GArray *owners, Deadline deadline)
{
    deadline = deadline_within(deadline, PROBE_TIMEOUT_MS);
    g_autoptr(GPtrArray) children = g_ptr_array_new();
    for (guint i = 0; i < MIN(owners->len, MOST_DOCUMENTS); i++) {
        int owner = g_array_index(owners, int, i);
        const char *frame_id = frame_of(page, parent, owner);
        /* Another process may hang, and its frame would then be waited for twice. */
        if (frame_id && !document_in_frame(page, frame_id) &&
            g_str_equal(frames_session(page, frame_id, parent->session).id, parent->session.id))
            g_ptr_array_add(children, document_add(page, frame_id, parent, owner));
    }
    probe_install_all(page, children, deadline);
    g_autofree CdpRequest **requests = g_new(CdpRequest *, children->len);
    for (guint i = 0; i < children->len; i++) {
        Document *child = children->pdata[i];
        requests[i] = child->dead ? NULL : document_begin(child, "summary", NULL);
    }
    for (guint i = 0; i < children->len; i++)
        if (requests[i])
            (void)admit(page, children->pdata[i], requests[i], deadline, NULL);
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
