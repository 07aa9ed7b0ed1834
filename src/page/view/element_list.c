#include "page/view/element_list.h"

#include <math.h>

#include "base/text.h"

enum { LABEL_MAX = 120, VALUE_MAX = 200 };

static bool is_listed(const Binding *binding)
{
    static const char *const others[] = {"clickable", "hoverable", "scrollable",
                                         "canvas",    "iframe",    NULL};
    return role_is_control(binding->role) || g_strv_contains(others, binding->role);
}

static json_t *cut(const char *text, glong max_chars)
{
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), max_chars));
    return json_string(start);
}

static json_t *whole(double number)
{
    return json_integer(lround(number));
}

static void add_states(json_t *element, const json_t *fact)
{
    static const char *const states[] = {"checked",  "expanded", "selected", "disabled",
                                         "readonly", "required", "options"};
    if (json_get_bool(fact, "secret", false))
        json_object_set_new(element, "value", json_string("[hidden]"));
    else if (*json_get_text(fact, "value"))
        json_object_set_new(element, "value", cut(json_get_text(fact, "value"), VALUE_MAX));
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++) {
        const char *word = json_get_text(fact, states[i]);
        bool truth = g_str_equal(word, "true");
        json_object_set(element, states[i],
                        truth || g_str_equal(word, "false") ? json_boolean(truth)
                                                            : json_object_get(fact, states[i]));
    }
}

static json_t *element_of(const Binding *binding, const json_t *found, Mapping mapping)
{
    const json_t *fact = json_object_get(found, "fact");
    Box box = mapping_box(mapping, found);
    double x = box.corner.x, y = box.corner.y, width = box.size.x, height = box.size.y;
    json_t *element = json_pack(
        "{s:o,s:s,s:o,s:o,s:o,s:o,s:o,s:o,s:{s:o,s:o}}", "ref", json_format("e%u", binding->ref),
        "role", binding->role, "label",
        cut(*binding->name ? binding->name : json_get_text(fact, "placeholder"), LABEL_MAX),
        "selector", cut(json_get_text(found, "selector"), LABEL_MAX), "x", whole(x), "y", whole(y),
        "width", whole(width), "height", whole(height), "center", "x", whole(x + width / 2), "y",
        whole(y + height / 2));
    add_states(element, fact);
    return element;
}

/* Adds the bindings from `*next` on that share a document, and moves `*next` past them. */
static void add_run(Page *page, const GPtrArray *bindings, guint *next, json_t *elements,
                    Deadline deadline)
{
    const Binding *const *run = (const Binding *const *)bindings->pdata + *next;
    json_t *ids = json_array();
    size_t count = 0;
    for (; *next < bindings->len && run[count]->document == run[0]->document; (*next)++)
        json_array_append_new(ids, json_integer(run[count++]->id));
    json_auto_t *request = json_pack("{s:o}", "ids", ids);
    Document *document = document_find(page, run[0]->document);
    Mapping mapping;
    if (!document || !document_mapping(page, document, &mapping, deadline, NULL))
        return;
    json_auto_t *located =
        document_call(page, document, "locateElements", json_incref(request), deadline, NULL);
    for (size_t i = 0; i < count; i++) {
        const json_t *found = json_array_get(json_object_get(located, "elements"), i);
        if (json_is_object(found))
            json_array_append_new(elements, element_of(run[i], found, mapping));
    }
}

static void add_text(Page *page, Line *line, GString *text)
{
    g_autoptr(GString) rendered = g_string_new(NULL);
    line_render(line, NULL, page->refs, rendered);
    json_auto_t *plain = json_loads(rendered->str, JSON_DECODE_ANY, NULL);
    const Binding *first = line->bindings->len ? &g_array_index(line->bindings, Binding, 0) : NULL;
    const char *words = json_string_value(plain)
                            ?: line->flags & (LINE_TEXT | LINE_ROW) ? rendered->str
                           : first && !is_listed(first)             ? first->name
                                                                    : "";
    if (*words)
        g_string_append(g_string_append(text, text->len ? "\n" : ""), words);
}

json_t *element_list_read(Page *page, View *view, Deadline deadline, GError **error)
{
    g_autoptr(GPtrArray) bindings = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < view->lines->len; i++) {
        Line *line = view->lines->pdata[i];
        if (view_blocks(view, line) || line->flags & LINE_CLIPPED)
            continue;
        add_text(page, line, text);
        line->flags |= LINE_SHOWN;
        for (guint j = 0; j < line->bindings->len; j++)
            if (is_listed(&g_array_index(line->bindings, Binding, j)))
                g_ptr_array_add(bindings, &g_array_index(line->bindings, Binding, j));
    }
    json_auto_t *top = document_call_main(page, NULL, "locateElements", json_pack("{s:[]}", "ids"),
                                          deadline, error);
    if (!top)
        return NULL;
    for (guint next = 0; next < bindings->len;)
        add_run(page, bindings, &next, json_object_get(top, "elements"), deadline);
    json_object_set_new(top, "text", json_text(text->str));
    return json_incref(top);
}
