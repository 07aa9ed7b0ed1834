/* report.h: telling the caller what has changed since it last knew the page. */
#pragma once
#include "page/view/view.h"

typedef struct {
    const Binding *target; /* the element acted on, or NULL */
    const char *classes;   /* those that it had; or NULL */
    bool mute_target;      /* its content must not be echoed */
    bool other_news; /* the reply already tells of some effect, so silence needs no sentence */
    bool is_brief;   /* the caller has read what it wanted, so a long report gives way to a line */
} ReportOptions;

/* Looks at the page and appends its changes, each line after a line break: the requests and
 * notes, then the lines that differ. After a navigation, or when it is shorter, that is the view.
 * Says "no visible change" only when nothing that can be observed has changed. */
bool report_changes(Page *page, ReportOptions options, GString *out, Deadline deadline,
                    GError **error);

/* Appends the requests and notes alone, which needs no answer from the page. */
guint report_events(Page *page, bool reads, GString *out);

/* Makes a viewport that the caller was just shown (taken) what the next report starts from.
 * Lines that an earlier page of the same listing showed stay known. */
void report_remember_page(Page *page, View *view);

/* The caller has not seen the screen after all, so the next report gives all of it. */
void report_forget(Page *page);

/* report_changes after a wait, which first lets a document that has just come finish loading. */
bool report_after_wait(Page *page, GString *out, Deadline deadline);
