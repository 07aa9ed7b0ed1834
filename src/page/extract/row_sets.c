#include "page/extract/row_sets.h"

static int by_score(const void *a, const void *b)
{
    double one = json_get_number(*(json_t *const *)a, "score", 0),
           other = json_get_number(*(json_t *const *)b, "score", 0);
    return (one < other) - (one > other);
}

json_t *row_sets_find(Page *page, const Target *within, const char *like, Deadline deadline,
                      GError **error)
{
    g_autoptr(GPtrArray) documents =
        within ? g_ptr_array_new() : document_all(page, deadline, error);
    if (!documents)
        return NULL;
    if (within)
        g_ptr_array_add(documents, within->document);
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref);
    for (guint i = 0; i < documents->len; i++) {
        Document *document = documents->pdata[i];
        json_t *request = within ? target_options(within) : json_object();
        if (like)
            json_object_set_new(request, "like", json_string(like));
        json_auto_t *found = document_read(
            page, document, "findRowSets", request,
            i ? deadline_within(deadline, FRAME_TIMEOUT_MS) : deadline, i ? NULL : error);
        if (!found && !i)
            return NULL;
        size_t j;
        json_t *set;
        json_array_foreach (found, j, set) {
            json_object_set_new(set, "document", json_integer(document->serial));
            g_ptr_array_add(sets, json_incref(set));
        }
    }
    g_ptr_array_sort(sets, by_score);
    json_t *list = json_array();
    for (guint i = 0; i < sets->len; i++)
        json_array_append(list, sets->pdata[i]);
    return list;
}
