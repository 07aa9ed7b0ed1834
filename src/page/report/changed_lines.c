#include "page/report/report_parts.h"

#include "base/text.h"

enum { LONGEST_REMOVED = 80, LONGEST_CONTEXT = 50, SHORTEST_RUN = 5 };

static bool is_beneath(const Line *line, const Line *ancestor)
{
    while (line && line != ancestor)
        line = line->parent;
    return line && ancestor;
}

static bool is_replaced(const Report *report, const GArray *edits, guint index)
{
    const Edit *edit = &g_array_index(edits, Edit, index);
    return !report->scrolled && index + 1 < edits->len && edit[1].kind == EDIT_ADDED &&
           edit[1].line->document == edit->line->document && edit[1].line->id == edit->line->id;
}

guint changed_lines_drop_scrolled_out(Report *report, GArray *edits, Deadline deadline)
{
    guint dropped = 0;
    g_autoptr(GHashTable) asked = g_hash_table_new(NULL, NULL);
    for (guint first = 0; first < edits->len; first++) {
        guint serial = g_array_index(edits, Edit, first).line->document;
        if (g_array_index(edits, Edit, first).kind != EDIT_REMOVED ||
            is_replaced(report, edits, first) || !g_hash_table_add(asked, GUINT_TO_POINTER(serial)))
            continue;
        json_t *ids = json_array();
        for (guint i = first; i < edits->len; i++) {
            const Edit *edit = &g_array_index(edits, Edit, i);
            json_array_append_new(
                ids, json_integer(edit->kind == EDIT_REMOVED && edit->line->document == serial
                                      ? edit->line->id
                                      : 0));
        }
        Document *document = document_find(report->page, serial);
        json_t *request = json_pack("{s:o,s:b}", "ids", ids, "scrolled", report->scrolled);
        json_auto_t *outside =
            document ? document_call(report->page, document, "outOfSight", request,
                                     deadline_within(deadline, FRAME_TIMEOUT_MS), NULL)
                     : (json_decref(request), NULL);
        for (guint i = edits->len; i-- > first;) {
            if (json_is_true(json_array_get(outside, i - first))) {
                dropped += (g_array_index(edits, Edit, i).line->flags & LINE_SHOWN) != 0;
                g_array_remove_index(edits, i);
            }
        }
        first--;
    }
    return dropped;
}

/* In a list that lies over the page, and that the caller has yet to be told of. */
static bool is_in_new_panel(const Report *report, const Line *line)
{
    return g_array_index(report->after->panes, Pane, line->pane).over && line->parent &&
           !(line->parent->flags & (LINE_SHOWN | LINE_ASSUMED));
}

guint changed_lines_prune(Report *report, GArray *edits)
{
    guint untold = 0, kept = 0, removed_at = 0;
    const Line *removed = NULL;
    for (guint i = 0; i < edits->len; i++) {
        Edit edit = g_array_index(edits, Edit, i);
        bool known = edit.line->flags & (LINE_SHOWN | LINE_ASSUMED);
        if (edit.kind == EDIT_REMOVED) {
            if (is_beneath(edit.line, removed)) {
                g_array_index(edits, Edit, removed_at).span++;
                continue;
            }
            if (known) {
                removed = edit.line;
                removed_at = kept;
            }
        }
        bool out_of_sight = edit.kind == EDIT_REMOVED ||
                            (edit.line->flags & LINE_CLIPPED &&
                             (edit.kind != EDIT_ADDED ||
                              (report->scrolled && !is_in_new_panel(report, edit.line)))) ||
                            (view_blocks(report->after, edit.line) && report->scrolled);
        if (!known && out_of_sight)
            untold++;
        else
            g_array_index(edits, Edit, kept++) = edit;
    }
    g_array_set_size(edits, kept);
    return untold;
}

/* How many edits from `first` on remove lines that stood together. Such a run is told by its ends.
 */
static guint removed_run(const GArray *edits, guint first)
{
    guint end = first;
    for (; end < edits->len && g_array_index(edits, Edit, end).kind == EDIT_REMOVED; end++) {
        const Edit *edit = &g_array_index(edits, Edit, end);
        if (end > first && edit->index != edit[-1].index + edit[-1].span)
            break;
    }
    return end - first;
}

bool changed_lines_outweigh_view(const Report *report, const GArray *edits)
{
    int change = 0, view = 30;
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        int cost = line_tokens(edit->line) + 1;
        change += edit->kind == EDIT_REMOVED ? MIN(cost, LONGEST_REMOVED / 2) : cost;
        guint run = removed_run(edits, i);
        if (run >= SHORTEST_RUN) {
            i += run - 1;
            change += LONGEST_CONTEXT / 2;
        }
    }
    for (guint i = 0; i < report->after->lines->len && view < change; i++)
        if (!view_blocks(report->after, report->after->lines->pdata[i]))
            view += line_tokens(report->after->lines->pdata[i]);
    return change > view || change > DEFAULT_MAX_TOKENS - 2 * RESERVED_TOKENS;
}

static void append_brief(Report *report, Line *line, RefTable *refs, glong longest)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (line->bindings->len == 1 && !(line->flags & LINE_ROW)) {
        Binding *binding = &g_array_index(line->bindings, Binding, 0);
        if (refs)
            ref_assign(refs, binding);
        if (binding->ref)
            g_string_append_printf(report->out, "e%u ", binding->ref);
        g_string_append(report->out, binding->role);
        if (*binding->name)
            text_quote_cut(g_string_append_c(report->out, ' '), binding->name, longest);
        return;
    }
    line_render(line, report->muted, refs, text);
    if (g_utf8_strlen(text->str, -1) > longest) {
        /* Cut outside any escape, and close the quotes again if they are open. */
        const char *end = g_utf8_offset_to_pointer(text->str, longest), *at = text->str;
        bool quoted = false;
        for (; at < end; at++) {
            quoted ^= *at == '"';
            at += *at != '\\' ? 0 : at[1] == 'u' ? 5 : 1;
        }
        g_string_append(g_string_truncate(text, at - text->str), quoted ? "…\"" : "…");
    }
    g_string_append(report->out, text->str);
}

static bool has_twin(const View *view, const Line *line)
{
    /* The role and the name, up to where the states begin. */
    size_t length = line->flags & LINE_ROW ? strlen(line->text)
                                           : strcspn(line->text, (const char[]){MARK_VALUE, '\0'});
    for (guint i = 0; i < view->lines->len; i++) {
        const Line *other = view->lines->pdata[i];
        if (other != line && strncmp(other->text, line->text, length + 1) == 0)
            return true;
    }
    return false;
}

/* Says where a line stands when its words alone would not: twins, moves, and a remark on a field.
 */
static void append_whereabouts(Report *report, const Edit *edit, const Edit *previous)
{
    Line *home = edit->line->parent;
    if (edit->kind == EDIT_MOVED && home &&
        (!edit->past->parent || edit->past->parent->id != home->id)) {
        g_string_append(report->out, " (moved to ");
        append_brief(report, home, report->page->refs, LONGEST_CONTEXT);
        g_string_append_c(report->out, ')');
        return;
    }
    Line *above = edit->index ? report->after->lines->pdata[edit->index - 1] : NULL;
    if (previous && previous->line == above && edit->kind != EDIT_MOVED)
        return;
    if (!above || above == edit->line->parent) {
        if (edit->kind == EDIT_MOVED)
            g_string_append(report->out, " (moved first)");
        return;
    }
    const char *role =
        above->bindings->len == 1 ? g_array_index(above->bindings, Binding, 0).role : "";
    const Line *below = edit->index + 1 < report->after->lines->len
                            ? report->after->lines->pdata[edit->index + 1]
                            : NULL;
    bool on_field = edit->line->flags & LINE_TEXT &&
                    (g_str_has_suffix(role, "box") || g_str_equal(role, "spinbutton")) &&
                    !(below && strstr(below->text, edit->line->text));
    if (edit->kind != EDIT_MOVED && !on_field && !has_twin(report->after, edit->line))
        return;
    g_string_append(report->out, edit->kind == EDIT_MOVED ? " (moved after " : " (after ");
    append_brief(report, above, report->page->refs, LONGEST_CONTEXT);
    g_string_append_c(report->out, ')');
}

static bool needs_container(const Report *report, const Edit *edit)
{
    static const char *const plain[] = {"form",     "navigation", "region", "scrollable",
                                        "tabpanel", "main",       NULL};
    const Line *parent = edit->line->parent;
    const char *role =
        parent->bindings->len ? g_array_index(parent->bindings, Binding, 0).role : "";
    return has_twin(report->after, edit->line) ||
           (edit->kind == EDIT_ADDED && !g_strv_contains(plain, role));
}

static bool keeps_long_value(const Edit *edit)
{
    const char *now = strchr(edit->line->text, MARK_VALUE),
               *was = edit->past ? strchr(edit->past->text, MARK_VALUE) : NULL;
    size_t length = now ? strcspn(now, (const char[]){MARK_VALUE_END, '\0'}) : 0;
    return edit->kind == EDIT_CHANGED && edit->line->bindings->len == 1 && was &&
           length > LONGEST_REMOVED && strncmp(now, was, length + 1) == 0;
}

void changed_lines_append(Report *report, const GArray *edits)
{
    g_autoptr(GHashTable) printed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        Line *line = edit->line;
        if (edit->kind == EDIT_REMOVED) {
            g_string_append(report->out, "\n- ");
            append_brief(report, line, NULL, LONGEST_REMOVED);
            guint run = removed_run(edits, i);
            if (run >= SHORTEST_RUN) {
                i += run - 1;
                g_string_append_printf(report->out, "\n- the next %u lines, through ", run - 1);
                append_brief(report, g_array_index(edits, Edit, i).line, NULL, LONGEST_CONTEXT);
            }
            continue;
        }
        if (line->parent && needs_container(report, edit) &&
            g_hash_table_add(printed, line->parent)) {
            g_string_append(report->out, "\nin ");
            append_brief(report, line->parent, report->page->refs, LONGEST_CONTEXT);
            g_string_append_c(report->out, ':');
        }
        int indent = 0;
        for (const Line *outer = line->parent; outer && g_hash_table_contains(printed, outer);
             outer = outer->parent)
            indent += 2;
        g_string_append_printf(report->out, "\n%c %*s", edit->kind == EDIT_ADDED ? '+' : '~',
                               MIN(indent, 16), "");
        line_render(line,
                    keeps_long_value(edit) ? &g_array_index(line->bindings, Binding, 0)
                                           : report->muted,
                    report->page->refs, report->out);
        if (line->flags & LINE_COVERED)
            g_string_append(report->out, " covered");
        append_whereabouts(report, edit, i ? edit - 1 : NULL);
        line->flags |= LINE_SHOWN;
        g_hash_table_add(printed, line);
    }
}
