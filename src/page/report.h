/* report.h: telling the caller what has changed since it last knew the page. */
#pragma once
#include "page/view.h"

typedef struct {
    const Binding *target; /* the element acted on, or NULL */
    bool mute_target;      /* its content must not be echoed */
    bool other_news;       /* the reply already tells of some effect, so silence needs no sentence */
} ReportOptions;

/* Looks at the page and appends its changes, each line after a line break: the requests and
 * notes, then the lines that differ. After a navigation, or when it is shorter, that is the view.
 * Says "no visible change" only when nothing that can be observed has changed. */
bool report_changes(Page *page, ReportOptions options, GString *out, Deadline deadline, GError **error);

/* Appends the requests and notes alone, which needs no answer from the page. */
guint report_events(Page *page, bool reads, GString *out);
