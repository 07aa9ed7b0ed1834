#include "page/view/search.h"

#include "base/text.h"
#include "page/view/unreadable.h"

enum { MOST_FRAMES = 60, FOOTER_TOKENS = 70 };

typedef struct {
    Page *page;
    json_t *request;
    Deadline deadline;
    GPtrArray *matches;
    int total, hidden, unread, frames;
    bool virtual, pdf;
    json_t *first_hidden, *unloaded;
} Search;

static void gather(Search *search, Document *document, json_t *found);

static void search_frame(Search *search, Document *parent, int owner)
{
    Deadline soon = deadline_within(search->deadline, FRAME_TIMEOUT_MS);
    /* The first try may only find out that the frame has moved on. */
    for (int tries = 0; tries < 2 && search->frames++ < MOST_FRAMES; tries++) {
        g_autoptr(GError) cause = NULL;
        Document *child = document_child(search->page, parent, owner, soon, &cause);
        json_auto_t *found = child ? document_read(search->page, child, "search",
                                                   json_incref(search->request), soon, &cause)
                                   : NULL;
        if (found) {
            gather(search, child, found);
            return;
        }
        if (error_code(cause) != E_STALE_TARGET)
            break;
    }
    search->unread++;
}

static void gather(Search *search, Document *document, json_t *found)
{
    size_t i;
    json_t *item;
    json_array_foreach (json_object_get(found, "matches"), i, item) {
        json_object_set_new(item, "document", json_integer(document->serial));
        if (document->parent)
            json_object_del(item, "box");
        g_ptr_array_add(search->matches, json_incref(item));
    }
    search->total += json_get_int(found, "total", 0);
    search->hidden += json_get_int(found, "hidden", 0);
    search->pdf |= json_get_bool(found, "pdf", false);
    json_array_foreach (json_object_get(found, "unloaded"), i, item) {
        json_object_set_new(item, "document", json_integer(document->serial));
        json_array_append(search->unloaded, item);
    }
    search->virtual |= json_get_bool(found, "virtual", false);
    if (!search->first_hidden &&
        (search->first_hidden = json_incref(json_object_get(found, "firstHidden"))))
        json_object_set_new(search->first_hidden, "document", json_integer(document->serial));
    const json_t *best = json_array_get(json_object_get(found, "matches"), 0);
    if (json_object_get(search->request, "selector") && best && !json_object_get(best, "behind"))
        return;
    json_array_foreach (json_object_get(found, "frames"), i, item)
        search_frame(search, document, (int)json_integer_value(item));
}

int search_order(const json_t *match)
{
    return json_get_int(match, "rank", 0) * 2 + json_get_bool(match, "behind", false) * 3;
}

static gint by_order(gconstpointer a, gconstpointer b)
{
    return search_order(*(json_t *const *)a) - search_order(*(json_t *const *)b);
}

/* An element's number means nothing in another document. */
static bool names_element(const json_t *stages)
{
    for (size_t i = 0; i < json_array_size(stages); i++)
        if (json_member_is(json_array_get(stages, i), "engine", "node") ||
            names_element(json_object_get(json_array_get(stages, i), "inner")))
            return true;
    return false;
}

json_t *search_find(Page *page, Query query, Deadline deadline, GError **error)
{
    g_autofree char *name = query.name ? text_collapse(query.name) : NULL;
    g_autofree char *role = query.role ? g_ascii_strdown(query.role, -1) : NULL;
    if (name && (!*name || strlen(name) > 2000)) {
        error_set(error, E_BAD_ARG,
                  "name is blank or over 2,000 bytes; give a few words of the label or text");
        return NULL;
    }
    json_auto_t *request =
        json_pack("{s:s*,s:s*,s:O*,s:s*,s:i,s:b,s:b}", "name", name, "role", role, "selector",
                  query.selector, "within", query.within, "limit", query.limit, "precise",
                  query.precise, "boxes", query.boxes);
    json_object_set_new(request, "id", json_integer(query.root));
    Document *document = query.document;
    json_auto_t *found =
        document
            ? document_read(page, document, "search", json_incref(request), deadline, error)
            : document_call_main(page, &document, "search", json_incref(request), deadline, error);
    if (!found)
        return NULL;
    json_object_del(request, "id");
    if (names_element(query.selector))
        json_object_del(found, "frames");
    g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref);
    Search search = {.page = page,
                     .request = request,
                     .deadline = deadline,
                     .matches = matches,
                     .unloaded = json_array()};
    gather(&search, document, found);
    g_ptr_array_sort(matches, by_order);
    json_t *list = json_array();
    for (guint i = 0; i < matches->len && (int)i < query.limit; i++)
        json_array_append(list, matches->pdata[i]);
    return json_pack("{s:o,s:o,s:b,s:i,s:i,s:b,s:i,s:o*}", "matches", list, "unloaded",
                     search.unloaded, "pdf", search.pdf, "total", search.total, "hidden",
                     search.hidden, "virtual", search.virtual, "unread", search.unread,
                     "firstHidden", search.first_hidden);
}

static void mark_up(const json_t *match, GString *marked)
{
    describe_name(match, marked);
    describe_states(match, marked);
    if (json_get_bool(match, "covered", false))
        g_string_append(marked, " covered");
    if (json_get_string(match, "side"))
        g_string_append_printf(marked, " %s", json_get_text(match, "side"));
    if (*json_get_text(match, "quote")) {
        g_string_append(marked, " text=");
        text_quote(marked, json_get_text(match, "quote"));
    }
    if (*json_get_text(match, "context")) {
        g_string_append(marked, " near ");
        text_quote(marked, json_get_text(match, "context"));
    }
}

void search_describe(Page *page, const json_t *match, GString *out)
{
    g_autoptr(GString) marked = g_string_new(NULL);
    Binding binding = describe_binding(match, json_get_int(match, "document", 0));
    mark_up(match, marked);
    describe_render(marked->str, &binding, -1, page->refs, out);
    binding_clear(&binding);
}

static void append_limits(Page *page, const json_t *found, GString *out)
{
    size_t i;
    json_t *frame;
    json_array_foreach (json_object_get(found, "unloaded"), i, frame) {
        describe_with_ref(frame, json_get_int(frame, "document", 0), page->refs,
                          g_string_append(out, "\n("));
        g_string_append(out, " loads only when it is in view, and was not searched; scroll to it)");
    }
    if (json_get_bool(found, "pdf", false))
        g_string_append(out, "\n" UNREADABLE_PDF);
    if (json_get_int(found, "hidden", 0))
        g_string_append_printf(out, "\n(%d hidden, as in a closed menu, tab or section)",
                               json_get_int(found, "hidden", 0));
    if (json_get_bool(found, "virtual", false))
        g_string_append(out, "\n(a virtual list was searched only in its rendered rows; scroll or "
                             "filter it for the rest)");
    if (json_get_int(found, "unread", 0))
        g_string_append_printf(out, "\n(%d frames could not be searched)",
                               json_get_int(found, "unread", 0));
}

bool search_render(Page *page, Query query, Paging paging, GString *out, Extent *extent,
                   Deadline deadline, GError **error)
{
    query.limit = paging.offset + paging.limit;
    json_auto_t *found = search_find(page, query, deadline, error);
    if (!found)
        return false;
    const json_t *matches = json_object_get(found, "matches");
    *extent = (Extent){.total = json_get_int(found, "total", 0)};
    bool is_partial = json_get_bool(found, "virtual", false);
    const char *where = is_partial ? "what the page has drawn" : "the whole page";
    if (extent->total)
        g_string_append_printf(out, "%d match%s in %s", extent->total,
                               extent->total == 1 ? "" : "es", where);
    else
        g_string_append_printf(out, "no match in %s%s", where,
                               is_partial ? "" : "; try fewer words");
    int budget = paging.max_tokens - FOOTER_TOKENS;
    int next = paging.offset;
    for (; next < (int)json_array_size(matches); next++, extent->shown++) {
        g_autoptr(GString) marked = g_string_new(NULL);
        mark_up(json_array_get(matches, next), marked);
        if ((budget -= text_tokens(marked->str) + 1) < 0 && extent->shown)
            break;
        g_string_append_c(out, '\n');
        search_describe(page, json_array_get(matches, next), out);
    }
    extent->truncated = next < extent->total;
    if (extent->truncated)
        g_string_append_printf(out,
                               "\n... snapshot truncated (%d of %d nodes); offset=%d gives the "
                               "next, or add words or a role",
                               extent->shown, extent->total, next);
    append_limits(page, found, out);
    const char *note = extent->total || json_get_bool(found, "pdf", false)
                           ? NULL
                           : unreadable_note(page, NULL, json_object(), deadline);
    if (note)
        g_string_append_printf(out, "\n%s", note);
    return true;
}
