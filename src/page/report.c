#include "page/report.h"

#include "base/text.h"
#include "page/diff.h"
#include "page/loading.h"
#include "page/network.h"

enum {
    LONGEST_REMOVED = 80,
    LONGEST_CONTEXT = 50,
    SHORTEST_RUN = 5,
    MOST_ELSEWHERE = 4,
    RESERVED_TOKENS = 150
};

typedef struct {
    Page *page;
    View *before, *after;
    ReportOptions options;
    const Binding *muted;
    bool scrolled;
    GString *out;
} Report;

guint report_events(Page *page, bool reads, GString *out)
{
    guint count = page_take_notes(page, out);
    LOCK_SCOPE(&page->lock);
    return count + network_report(page->network, page->url, reads, out);
}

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

/* Asks which of the lines that left the view are still in the page, and takes those out of
 * `edits`: scrolling removes nothing. Returns how many there were. */
static guint drop_scrolled_out(Report *report, GArray *edits, Deadline deadline)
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

/* Leaves in `edits` only what is to be printed. Returns how many real changes it took out. */
static guint prune(Report *report, GArray *edits)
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
        bool out_of_sight =
            edit.kind == EDIT_REMOVED ||
            (edit.line->flags & LINE_CLIPPED && (edit.kind != EDIT_ADDED || report->scrolled)) ||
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

static bool is_bigger_than_view(const Report *report, const GArray *edits)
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

static void append_edits(Report *report, const GArray *edits)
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
        line_render(line, report->muted, report->page->refs, report->out);
        if (line->flags & LINE_COVERED)
            g_string_append(report->out, " covered");
        append_whereabouts(report, edit, i ? edit - 1 : NULL);
        line->flags |= LINE_SHOWN;
        g_hash_table_add(printed, line);
    }
}

static void append_classes(GString *out, char sign, const char *these, const char *but_not)
{
    g_auto(GStrv) names = g_strsplit_set(these, " \t\n", 60);
    g_auto(GStrv) others = g_strsplit_set(but_not, " \t\n", 60);
    for (int i = 0, count = 0; names[i] && count < 4; i++) {
        if (*names[i] && !g_strv_contains((const char *const *)others, names[i])) {
            g_string_append_printf(out, " %c", sign);
            text_quote_cut(out, names[i], 40);
            count++;
        }
    }
}

static void append_look(Report *report, const json_t *look)
{
    GString *out = report->out;
    if (json_get_bool(look, "onTarget", false) && report->options.target) {
        g_string_append_printf(out, "\n~ e%u", report->options.target->ref);
    } else {
        g_string_append(out, "\nrestyled ");
        text_quote(out, *json_get_text(look, "text") ? json_get_text(look, "text")
                                                     : json_get_text(look, "tag"));
        g_string_append_c(out, ':');
    }
    size_t i;
    json_t *attribute;
    json_array_foreach (json_object_get(look, "attributes"), i, attribute) {
        g_string_append_printf(out, " %s", json_string_value(attribute));
        if (g_strcmp0(json_string_value(attribute), "class") == 0) {
            append_classes(out, '+', json_get_text(look, "now"), json_get_text(look, "was"));
            append_classes(out, '-', json_get_text(look, "was"), json_get_text(look, "now"));
        } else {
            g_string_append(out, " changed");
        }
    }
}

static bool view_holds_text(const View *view, const char *text)
{
    g_autofree char *quoted = text_quoted(text, G_MAXLONG);
    for (guint i = 0; i < view->lines->len; i++) {
        const Line *line = view->lines->pdata[i];
        if (line->flags & LINE_SHOWN && strstr(line->text, quoted))
            return true;
    }
    return false;
}

/* Text that changed off screen, and the looks of the target. Status messages come first. */
static void append_unseen(Report *report, bool target_told)
{
    size_t i, j;
    json_t *changes, *item;
    int room = MOST_ELSEWHERE;
    for (int urgent = 1; urgent >= 0; urgent--) {
        json_array_foreach (json_object_get(report->after->facts, "allChanges"), i, changes) {
            json_array_foreach (json_object_get(changes, "elsewhere"), j, item) {
                const char *text = json_get_text(item, "text");
                if (json_get_bool(item, "urgent", false) != urgent || !*text ||
                    view_holds_text(report->after, text) || room-- <= 0)
                    continue;
                text_quote(g_string_append(report->out, "\n+ "), text);
                g_string_append(report->out, " (off screen)");
            }
        }
    }
    if (room < 0)
        g_string_append(report->out, "\n(and more off screen)");
    json_array_foreach (json_object_get(report->after->facts, "allChanges"), i, changes) {
        json_array_foreach (json_object_get(changes, "looks"), j, item)
            if (json_get_bool(item, "onTarget", false) && !target_told)
                append_look(report, item);
        if (*json_get_text(changes, "drawn"))
            text_quote_cut(g_string_append(report->out, "\n+ "), json_get_text(changes, "drawn"),
                           160);
    }
}

static bool has_canvas(const View *view)
{
    for (guint i = 0; i < view->lines->len; i++) {
        const Line *line = view->lines->pdata[i];
        if (line->bindings->len &&
            g_str_equal(g_array_index(line->bindings, Binding, 0).role, "canvas"))
            return true;
    }
    return false;
}

/* When no line has changed, weaker signs decide whether "no visible change" would be true. */
static void append_verdict(Report *report, guint untold, guint tickers)
{
    size_t start = report->out->len, i, j;
    json_t *changes, *look;
    json_array_foreach (json_object_get(report->after->facts, "allChanges"), i, changes) {
        untold += json_get_int(changes, "unseen", 0) + json_get_int(changes, "removals", 0);
        json_array_foreach (json_object_get(changes, "looks"), j, look)
            if (!json_get_bool(look, "onTarget", false) && !report->muted)
                append_look(report, look);
    }
    if (report->out->len > start || report->options.other_news)
        return;
    /* What the page fetched is then the only sign that it did anything. */
    report_events(report->page, true, report->out);
    if (untold)

        g_string_append(report->out, "\nnothing on screen changed, but something out of sight did");
    else if (has_canvas(report->after))
        g_string_append(
            report->out,
            "\nno text or control changed; only a screenshot shows whether the canvas did");
    else
        g_string_append(report->out,
                        tickers ? "\nno visible change, tickers aside" : "\nno visible change");
}

static void append_focus(Report *report, bool only_news)
{
    const json_t *was = json_object_get(report->before->facts, "focus"),
                 *now = json_object_get(report->after->facts, "focus");
    guint document = json_get_int(report->after->facts, "focusDocument", 0);
    int id = json_get_int(now, "id", 0);
    const Binding *target = report->options.target;
    bool moved = id != json_get_int(was, "id", 0) ||
                 (id && (int)document != json_get_int(report->before->facts, "focusDocument", 0));
    bool on_target = target && target->document == document && target->id == id;
    /* That a pressed button has focus is no news, but that a field has it may be. */
    bool takes_text = json_object_get(now, "value") || json_object_get(now, "secret");
    bool is_control = role_is_control(json_get_text(now, "role"));
    if (moved && id && (on_target ? takes_text && only_news : is_control || only_news)) {
        g_string_append(report->out, "\nfocus: ");
        describe_with_ref(now, document, report->page->refs, report->out);
    } else if (moved && !id &&
               (json_object_get(was, "value") || json_object_get(was, "secret") || !target)) {
        g_string_append(report->out, "\nfocus: none");
    }
    const char *selected = json_get_text(report->after->facts, "selected");
    if (!report->muted && !g_str_equal(selected, json_get_text(report->before->facts, "selected")))
        *selected ? text_quote(g_string_append(report->out, "\nselection: "), selected)
                  : (void)g_string_append(report->out, "\nselection: none");
}

static guint count_blocked(const View *view)
{
    guint count = 0;
    for (guint i = 0; i < view->lines->len; i++)
        count += view_blocks(view, view->lines->pdata[i]);
    return count;
}

static void append_page_changes(Report *report)
{
    const json_t *was = view_summary(report->before), *now = view_summary(report->after);
    if (!g_str_equal(json_get_text(was, "url"), json_get_text(now, "url")) ||
        !g_str_equal(json_get_text(was, "title"), json_get_text(now, "title")))
        view_append_place(now, g_string_append(report->out, "\nnow at "));
    if (!json_equal(json_object_get(was, "scroll"), json_object_get(now, "scroll")))
        view_append_position(report->after, g_string_append(report->out, "\nshowing "));
    bool was_blocked = count_blocked(report->before), blocked = count_blocked(report->after);
    if (blocked != was_blocked)
        g_string_append(report->out, blocked ? "\nan overlay now blocks the rest of the page"
                                             : "\nthe overlay has gone");
}

static bool touches_target(const Report *report, const GArray *edits)
{
    const Binding *target = report->options.target;
    for (guint i = 0; target && i < edits->len; i++) {
        const Line *line = g_array_index(edits, Edit, i).line;
        if (line->document == target->document && line->id == target->id)
            return true;
    }
    return false;
}

/* Whether the page or any container has been scrolled. */
static bool has_scrolled(const Report *report, const GArray *edits)
{
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        if (edit->kind == EDIT_CHANGED &&
            strstr(strrchr(edit->line->text, MARK_VALUE_END) ?: "", " scroll"))
            return true;
    }
    return !json_equal(json_object_get(view_summary(report->before), "scroll"),
                       json_object_get(view_summary(report->after), "scroll"));
}

static void append_view(Report *report)
{
    Paging paging = view_default_paging(report->page);
    paging.max_tokens =
        MAX(paging.max_tokens - text_tokens(report->out->str) - RESERVED_TOKENS, 500);
    view_render(report->page, report->after, paging, report->muted,
                g_string_append_c(report->out, '\n'));
}

static void append_difference(Report *report, Deadline deadline)
{
    size_t start = report->out->len;
    Diff diff = diff_views(report->before, report->after, report->muted);
    g_autoptr(GArray) edits = diff.edits;
    report->scrolled = has_scrolled(report, edits);
    guint left = drop_scrolled_out(report, edits, deadline);
    guint untold = prune(report, edits);
    if (is_bigger_than_view(report, edits)) {
        append_view(report);
    } else {
        append_page_changes(report);
        append_edits(report, edits);
        if (left && !report->scrolled)
            g_string_append_printf(report->out, "\n(%u lines were pushed out of view)", left);
        append_focus(report, report->out->len == start && !report->options.other_news);
    }
    append_unseen(report, report->muted || touches_target(report, edits));
    if (report->out->len == start)
        append_verdict(report, untold, diff.tickers);
}

bool report_changes(Page *page, ReportOptions options, GString *out, Deadline deadline,
                    GError **error)
{
    View *after = view_take(page, (LookOptions){.changes = true}, deadline, error);
    options.other_news |= report_events(page, false, out) > 0;
    if (!after)
        return false;
    Report report = {page,  page->seen, after, options, options.mute_target ? options.target : NULL,
                     false, out};
    if (page->seen && page->seen->document == after->document) {
        append_difference(&report, deadline);
    } else {
        g_string_append(out, page->seen ? "\nnavigated to:" : "");
        append_view(&report);
    }
    view_remember(page, after);
    return true;
}

void report_remember_page(Page *page, View *view)
{
    if (page->seen && page->seen->document == view->document)
        diff_carry_over(page->seen, view);
    view_remember(page, view);
}

bool report_after_wait(Page *page, GString *out, Deadline deadline)
{
    if (!page->seen || !document_find(page, page->seen->document))
        (void)loading_wait(page, LOAD_DONE,
                           deadline_within(deadline, page->settings->settle_timeout_ms), NULL);
    return report_changes(page, (ReportOptions){0}, out, deadline, NULL);
}
