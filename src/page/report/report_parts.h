/* report_parts.h: what report.c composes a report from. changed_lines.c tells the lines that
 * differ; hidden_changes.c tells what has changed although no line shows it. */
#pragma once
#include "page/report/diff.h"
#include "page/report/report.h"

/* For what a report adds around its lines or its view. */
enum { RESERVED_TOKENS = 150 };

typedef struct {
    Page *page;
    View *before, *after;
    ReportOptions options;
    const Binding *muted;
    bool scrolled, gave_view;
    bool target_redrawn;
    GString *out;
} Report;

/* Takes out of `edits` the lines that left the view but are still in the page: scrolling removes
 * nothing. Returns how many of them the caller knew. */
guint changed_lines_drop_scrolled_out(Report *report, GArray *edits, Deadline deadline);

/* Leaves in `edits` only what is to be printed. Returns how many real changes it took out. */
guint changed_lines_prune(Report *report, GArray *edits);

bool changed_lines_outweigh_view(const Report *report, const GArray *edits);
void changed_lines_append(Report *report, const GArray *edits);

/* Text that changed off screen, status messages first; and the looks of the target, unless a line
 * has told of it. */
void hidden_changes_append_unseen(Report *report, bool target_told);

/* The classes of a target that was drawn anew, which no mutation tells of. */
void hidden_changes_append_redrawn(Report *report, Deadline deadline);

/* Focus and selection. `only_news` says that nothing else has been reported. */
void hidden_changes_append_focus(Report *report, bool only_news);

/* When nothing else has been reported, weaker signs decide whether "no visible change" is true. */
void hidden_changes_append_verdict(Report *report, guint untold, guint tickers, Deadline deadline);
