#include "page/report/filled_field.h"

#include "page/view/view.h"

/* The marked content of the field in `view`, as an offset and a length in its line. */
static Line *find_content(const View *view, const Binding *field, size_t *start, size_t *length)
{
    for (guint i = 0; view && i < view->lines->len; i++) {
        Line *line = view->lines->pdata[i];
        const char *at = line->text;
        for (guint j = 0; j < line->bindings->len && (at = strchr(at, MARK_REF)); j++, at++) {
            const Binding *binding = &g_array_index(line->bindings, Binding, j);
            if (binding->document != field->document || binding->id != field->id)
                continue;
            at += 1 + strcspn(at + 1, (const char[]){MARK_REF, MARK_VALUE, '\0'});
            const char *end = *at == MARK_VALUE ? strchr(at, MARK_VALUE_END) : NULL;
            *start = at - line->text;
            *length = end ? end - at : 0;
            return end ? line : NULL;
        }
    }
    return NULL;
}

void filled_field_mark_seen(Page *page, const Binding *field, Deadline deadline)
{
    size_t old_start, old_length, start, length;
    Line *known = find_content(page->seen, field, &old_start, &old_length);
    g_autoptr(View) view = known ? view_take(page, (LookOptions){0}, deadline, NULL) : NULL;
    const Line *now = find_content(view, field, &start, &length);
    if (!known || !now)
        return;
    g_autofree char *old = known->text;
    known->text = g_strdup_printf("%.*s%.*s%s", (int)old_start, old, (int)length, now->text + start,
                                  old + old_start + old_length);
}
