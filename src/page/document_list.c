#include "page/document_list.h"

#include "page/frames.h"
#include "page/loading.h"
#include "page/view/refs.h"

struct Documents {
    GPtrArray *all;
    guint last_serial;
};

static void document_free(gpointer data)
{
    Document *document = data;
    g_free(document->frame_id);
    g_free(document->probe);
    g_hash_table_unref(document->frames);
    g_free(document);
}

Document *document_add(Page *page, const char *frame_id, Document *parent, int owner)
{
    Document *document = g_new0(Document, 1);
    document->serial = ++page->documents->last_serial;
    document->frame_id = g_strdup(frame_id);
    document->session = parent ? frames_session(page, frame_id, parent->session) : page->session;
    document->parent = parent;
    document->owner = owner;
    document->frames = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    document->dead = true;
    g_ptr_array_add(page->documents->all, document);
    return document;
}

guint document_count(Page *page)
{
    return page->documents->all->len;
}

bool document_is_dead(Page *page, const Document *document)
{
    for (; document->parent; document = document->parent)
        if (document->dead)
            return true;
    return document->dead || document->commits != loading_now(page).commits;
}

static bool has_context(Page *page, const Document *document)
{
    LOCK_SCOPE(&page->lock);
    return g_hash_table_contains(page->contexts, document->frame_id);
}

static void sweep(Page *page)
{
    GPtrArray *all = page->documents->all;
    /* A child comes after its parent, so going backwards frees it first. */
    for (guint i = 0; all->len > MOST_DOCUMENTS / 2 && i < all->len; i++) {
        Document *document = all->pdata[i];
        document->dead |= document->parent && !has_context(page, document);
    }
    for (guint i = all->len; i-- > 0;)
        if (document_is_dead(page, all->pdata[i]))
            g_ptr_array_remove_index(all, i);
    if (all->len)
        ref_table_trim(page->refs, ((Document *)all->pdata[0])->serial);
}

static void start(Page *page)
{
    page->documents = g_new0(Documents, 1);
    page->documents->all = g_ptr_array_new_with_free_func(document_free);
}

static void stop(Page *page)
{
    for (guint i = 0; i < page->documents->all->len; i++) {
        const Document *document = page->documents->all->pdata[i];
        if (!document->dead)
            cdp_send(document->session, "Runtime.callFunctionOn",
                     json_pack("{s:s,s:s}", "objectId", document->probe, "functionDeclaration",
                               "function() { this.stop(); }"));
    }
    g_ptr_array_unref(page->documents->all);
    g_free(page->documents);
}

const PagePart documents_part = {.start = start, .stop = stop, .enter = sweep};

Document *document_find(Page *page, guint serial)
{
    for (guint i = 0; i < page->documents->all->len; i++) {
        Document *document = page->documents->all->pdata[i];
        if (document->serial == serial)
            return document_is_dead(page, document) ? NULL : document;
    }
    return NULL;
}

Document *document_in_frame(Page *page, const char *frame_id)
{
    for (guint i = 0; i < page->documents->all->len; i++) {
        Document *document = page->documents->all->pdata[i];
        if (g_str_equal(document->frame_id, frame_id) && !document_is_dead(page, document))
            return document;
    }
    return NULL;
}
