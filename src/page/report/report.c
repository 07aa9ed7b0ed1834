#include "page/report/report.h"

#include "base/text.h"
#include "page/loading.h"
#include "page/network/held_writes.h"
#include "page/network/network.h"
#include "page/report/browser_requests.h"
#include "page/report/report_parts.h"
#include "policy/words.h"

enum { LONGEST_BRIEF_TOKENS = 400 };

guint report_events(Page *page, bool reads, GString *out)
{
    held_writes_hide_stopped(page);
    guint count = page_take_notices(page, out);
    LOCK_SCOPE(&page->lock);
    return count + network_report(page->network, page->url, reads, out);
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

/* Their ranges may differ, as they do when a list grows. */
static bool is_scrolled_alike(const Line *a, const Line *b)
{
    static Pattern range = {"/\\d+"};
    g_autofree char *one = pattern_remove(&range, strrchr(a->text, MARK_VALUE_END) ?: ""),
                    *other = pattern_remove(&range, strrchr(b->text, MARK_VALUE_END) ?: "");
    return g_str_equal(one, other);
}

/* Whether the page or any container has been scrolled. */
static bool has_scrolled(const Report *report, const GArray *edits)
{
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        if (edit->kind == EDIT_CHANGED && line_scrolls(edit->line) &&
            !is_scrolled_alike(edit->past, edit->line))
            return true;
    }
    return !json_equal(json_object_get(view_summary(report->before), "scroll"),
                       json_object_get(view_summary(report->after), "scroll"));
}

static void append_view(Report *report)
{
    report->gave_view = true;
    Paging paging = view_default_paging(report->page);
    paging.earlier = report->before;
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
    guint left = changed_lines_drop_scrolled_out(report, edits, deadline);
    guint untold = changed_lines_prune(report, edits);
    if (changed_lines_outweigh_view(report, edits)) {
        for (guint i = 0; i < edits->len; i++)
            if (g_array_index(edits, Edit, i).kind != EDIT_REMOVED)
                g_array_index(edits, Edit, i).line->flags &= ~LINE_SHOWN;
        append_view(report);
    } else {
        append_page_changes(report);
        changed_lines_append(report, edits);
        if (left && !report->scrolled)
            g_string_append_printf(report->out, "\n(%u lines were pushed out of view)", left);
        hidden_changes_append_focus(report,
                                    report->out->len == start && !report->options.other_news);
    }
    bool target_told = report->muted || touches_target(report, edits);
    hidden_changes_append_unseen(report, target_told);
    if (report->target_redrawn && !target_told)
        hidden_changes_append_redrawn(report, deadline);
    if (report->out->len == start)
        hidden_changes_append_verdict(report, untold, diff.tickers, deadline);
}

/* Says where the page is, and what has come up over it, such as a dialog or a message. */
static void append_brief(Report *report)
{
    enum { MOST_LINES = 12 };
    view_append_place(view_summary(report->after), g_string_append(report->out, "\nnow at "));
    g_string_append(report->out, " (screen not shown)");
    const GPtrArray *lines = report->after->lines;
    for (guint i = 0, count = 0; i < lines->len && count < MOST_LINES; i++) {
        Line *line = lines->pdata[i];
        if (g_array_index(report->after->panes, Pane, line->pane).over &&
            !(line->flags & (LINE_COVERED | LINE_CLIPPED))) {
            line_render(line, NULL, report->page->refs, g_string_append_c(report->out, '\n'));
            count++;
        }
    }
}

bool report_changes(Page *page, ReportOptions options, GString *out, Deadline deadline,
                    GError **error)
{
    View *after = view_take_started(page, deadline, error);
    options.other_news |= report_events(page, false, out) > 0;
    if (!after)
        return false;
    options.other_news |= browser_requests_append(after, browser_is_users(page->browser), out) > 0;
    /* The look may have followed the target to another node. */
    bool current = false;
    const Binding *followed =
        options.target ? ref_lookup(page->refs, options.target->ref, &current) : NULL;
    Binding target = options.target ? *options.target : (Binding){0};
    bool is_redrawn = current && followed->id != target.id && !view_has_node(after, &target);
    if (is_redrawn)
        target.id = followed->id;
    options.target = options.target ? &target : NULL;
    Report report = {.page = page,
                     .before = page->seen,
                     .after = after,
                     .options = options,
                     .muted = options.mute_target ? options.target : NULL,
                     .target_redrawn = is_redrawn,
                     .out = out};
    size_t start = out->len;
    if (page->seen && page->seen->document == after->document) {
        append_difference(&report, deadline);
    } else {
        g_string_append(out, page->seen ? "\nnavigated to:" : "");
        append_view(&report);
    }
    if (options.is_brief && text_tokens(out->str + start) > LONGEST_BRIEF_TOKENS) {
        g_string_truncate(out, start);
        append_brief(&report);
        view_free(after);
    } else {
        view_remember(page, after);
    }
    return true;
}

void report_remember_page(Page *page, View *view)
{
    if (page->seen && page->seen->document == view->document)
        diff_carry_over(page->seen, view);
    view_remember(page, view);
}

void report_forget(Page *page)
{
    view_remember(page, NULL);
}

bool report_after_wait(Page *page, GString *out, Deadline deadline)
{
    if (!page->seen || !document_find(page, page->seen->document))
        (void)loading_wait(page, LOAD_DONE,
                           deadline_within(deadline, page->settings->settle_timeout_ms), NULL);
    return report_changes(page, (ReportOptions){0}, out, deadline, NULL);
}
