/* The probe's results. Each line of an input is read as a look, an outline and a set of rows, and
 * each look is compared with the one before.
 * Covers: src/page/view/lines.c src/page/view/describe.c src/page/view/relevance.c
 * src/page/report/diff.c Covers: src/page/extract/markdown.c src/page/extract/markdown_text.c
 * Covers: src/harvest/columns.c */
#include "fuzz.h"
#include "harvest/columns.h"
#include "page/extract/markdown.h"
#include "page/report/diff.h"

static guint next_ref(void *last)
{
    return ++*(guint *)last;
}

/* Nothing that a page says breaks a line in two, or leaves its quotes open. */
static void check_lines(View *view, RefTable *refs)
{
    for (guint i = 0; i < view->lines->len; i++) {
        Line *line = view->lines->pdata[i];
        g_autoptr(GString) out = g_string_new(NULL);
        line_render(line, i % 2 ? (Binding *)line->bindings->data : NULL, refs, out);
        g_assert_true(g_utf8_validate(out->str, (gssize)out->len, NULL));
        bool quoted = false;
        for (const char *at = out->str; *at; at += quoted && *at == '\\' ? 2 : 1) {
            g_assert_cmpuint((guchar)*at, >=, ' ');
            quoted ^= *at == '"';
        }
        g_assert_false(quoted);
        g_assert_cmpint(line->depth, ==, line->parent ? line->parent->depth + 1 : 0);
        g_assert_cmpint(line_tokens(line), >, 0);
        line->flags |= LINE_SHOWN;
    }
}

/* The edits account for every line. */
static guint check_diff(View *before, View *after, const Binding *muted)
{
    g_autoptr(GArray) edits = diff_views(before, after, muted).edits;
    guint lines = before->lines->len;
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        g_assert_true(edit->line ==
                      (edit->kind == EDIT_REMOVED ? before : after)->lines->pdata[edit->index]);
        lines += (edit->kind == EDIT_ADDED) - (edit->kind == EDIT_REMOVED);
    }
    g_assert_cmpuint(lines, ==, after->lines->len);
    return edits->len;
}

static View *build(const json_t *tree)
{
    json_auto_t *copy = json_deep_copy(tree);
    return view_build(copy, 1);
}

static void check_rows(const json_t *rows)
{
    Columns columns;
    columns_init(&columns);
    columns_note_headers(&columns, json_object_get(rows, "headers"));
    size_t i;
    json_t *cells;
    json_array_foreach (json_object_get(rows, "rows"), i, cells) {
        GError *error = NULL;
        json_auto_t *values = columns_place(&columns, cells, &error);
        fuzz_outcome(values, &error);
        g_assert_cmpuint(json_array_size(values), <=, json_array_size(columns.names));
    }
    columns_clear(&columns);
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    json_auto_t *results = fuzz_json_lines(text);
    guint last_ref = 0;
    RefTable *refs = ref_table_new((RefSource){next_ref, &last_ref});
    g_autoptr(View) before = NULL;
    size_t i;
    json_t *result;
    json_array_foreach (results, i, result) {
        g_autoptr(View) twin = build(result);
        View *view = build(result);
        if (before)
            check_diff(before, view, &(Binding){.document = 1, .id = 2});
        check_lines(view, refs);
        g_assert_cmpuint(check_diff(view, twin, NULL), ==, 0);
        view_free(before);
        before = view;

        g_autofree char *markdown = markdown_write(result, json_object_size(result) > 1);
        g_assert_true(g_utf8_validate(markdown, -1, NULL));
        check_rows(result);
    }
    ref_table_free(refs);
}
