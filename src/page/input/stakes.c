#include "page/input/stakes.h"

enum { MOST_ENTRIES = 100 };

typedef struct {
    guint document;
    int id;
} Entry;

void stakes_note_entry(Page *page, const Target *field)
{
    Entry entry = {field->binding.document, field->binding.id};
    page->entries = page->entries ?: g_array_new(FALSE, FALSE, sizeof entry);
    for (guint i = page->entries->len; i-- > 0;) {
        const Entry *other = &g_array_index(page->entries, Entry, i);
        if (other->document == entry.document && other->id == entry.id)
            return;
        if (!document_find(page, other->document))
            g_array_remove_index(page->entries, i);
    }
    if (page->entries->len == MOST_ENTRIES)
        g_array_remove_index(page->entries, 0);
    g_array_append_val(page->entries, entry);
}

void stakes_forget_entries(Page *page)
{
    g_clear_pointer(&page->entries, g_array_unref);
}

/* `first`, and the other live documents that have entries. */
static GPtrArray *documents_of(Page *page, Document *first)
{
    GPtrArray *documents = g_ptr_array_new();
    g_ptr_array_add(documents, first);
    for (guint i = 0; page->entries && i < page->entries->len; i++) {
        Document *document = document_find(page, g_array_index(page->entries, Entry, i).document);
        if (document && !g_ptr_array_find(documents, document, NULL))
            g_ptr_array_add(documents, document);
    }
    return documents;
}

static json_t *entries_in(Page *page, const Document *document)
{
    json_t *ids = json_array();
    for (guint i = 0; page->entries && i < page->entries->len; i++)
        if (g_array_index(page->entries, Entry, i).document == document->serial)
            json_array_append_new(ids, json_integer(g_array_index(page->entries, Entry, i).id));
    return ids;
}

static void append_lines(GString *out, const json_t *answer, const char *member)
{
    size_t i;
    json_t *line;
    json_array_foreach (json_object_get(answer, member), i, line)
        g_string_append_printf(out, "%s\n", json_string_value(line) ?: "");
}

static CardPicture picture_of(Page *page, Document *document, const json_t *answer,
                              Deadline deadline)
{
    Mapping mapping;
    json_auto_t *summary = document->parent ? page_summary(page, deadline, NULL) : NULL;
    const json_t *viewport = json_object_get(document->parent ? summary : answer, "viewport");
    if (!json_object_get(answer, "box") ||
        !document_mapping(page, document, &mapping, deadline, NULL))
        return (CardPicture){0};
    Box box = mapping_box(mapping, json_object_get(answer, "box"));
    return (CardPicture){box.corner.x,
                         box.corner.y,
                         box.size.x,
                         box.size.y,
                         json_get_number(viewport, "width", 0),
                         json_get_number(viewport, "height", 0)};
}

bool stakes_read(Page *page, Document *document, const Target *control, Stakes *stakes,
                 Deadline deadline, GError **error)
{
    g_autoptr(GPtrArray) documents = documents_of(page, document);
    g_autoptr(GString) around = g_string_new(NULL), sent = g_string_new(NULL);
    for (guint i = 0; i < documents->len; i++) {
        json_t *entered = entries_in(page, documents->pdata[i]);
        stakes->has_entries |= json_array_size(entered) > 0;
        json_auto_t *answer =
            document_call(page, documents->pdata[i], "readStakes",
                          json_pack("{s:i,s:o}", "id", control && !i ? control->binding.id : 0,
                                    "entered", entered),
                          deadline, i ? NULL : error);
        if (!answer && !i)
            return false;
        append_lines(around, answer, "around");
        append_lines(sent, answer, "chosen");
        append_lines(sent, answer, "fields");
        stakes->has_fields |= json_array_size(json_object_get(answer, "fields")) > 0;
        if (!stakes->picture.viewport_width)
            stakes->picture = picture_of(page, documents->pdata[i], answer, deadline);
    }
    stakes->sent = g_strdup(sent->str);
    stakes->words = g_strchomp(g_strconcat(around->str, sent->str, NULL));
    return true;
}
