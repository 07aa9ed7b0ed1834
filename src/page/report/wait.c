#include "page/report/wait.h"

#include "page/document.h"
#include "page/drawing.h"
#include "page/locate/selector.h"

/* Styles and other frames change with no mutation in the main one, so the wait for one is cut
 * short. */
enum { RECHECK_MS = 200, TEST_MS = 3000 };

static json_t *wait_for_url(Page *page, WaitKind kind, const char *subject, Deadline deadline,
                            GError **error)
{
    LOCK_SCOPE(&page->lock);
    while (kind == WAIT_URL ? !strstr(page->url, subject) : g_str_equal(page->url, subject))
        if (!page_wait_event(page, deadline, "the URL", error))
            return NULL;
    return json_pack("{s:s}", "url", page->url);
}

/* The answer of the first frame that has the subject, or else the main frame's. */
static json_t *find_presence(Page *page, WaitKind kind, const char *subject, bool *present,
                             Deadline deadline, GError **error)
{
    json_auto_t *sought = kind < WAIT_TEXT ? selector_parse(subject, error) : json_string(subject);
    g_autoptr(GPtrArray) documents = sought ? document_all(page, deadline, error) : NULL;
    json_auto_t *first = NULL;
    for (guint i = 0; documents && i < (kind == WAIT_TEXT_CHANGED ? 1 : documents->len); i++) {
        json_t *request = json_pack("{s:O,s:b}", kind < WAIT_TEXT ? "selector" : "text", sought,
                                    "exactly", kind == WAIT_TEXT_CHANGED);
        json_auto_t *answer = document_read(page, documents->pdata[i], "readPresence", request,
                                            deadline, i ? NULL : error);
        if (!answer && !i)
            return NULL;
        *present = kind == WAIT_PRESENT
                       ? json_object_get(answer, "found") != NULL
                       : json_get_bool(answer, kind < WAIT_TEXT ? "visible" : "hasText", false);
        if (*present)
            return g_steal_pointer(&answer);
        if (!i)
            first = g_steal_pointer(&answer);
    }
    return g_steal_pointer(&first);
}

json_t *wait_until(Page *page, WaitKind kind, const char *subject, Deadline deadline,
                   GError **error)
{
    drawing_keep(page);
    if (kind == WAIT_URL || kind == WAIT_URL_CHANGED)
        return wait_for_url(page, kind, subject, deadline, error);
    bool wanted = kind == WAIT_PRESENT || kind == WAIT_VISIBLE || kind == WAIT_TEXT;
    for (;;) {
        g_autoptr(GError) cause = NULL;
        page_attend(page);
        Deadline test = deadline_in(TEST_MS, deadline.cancel);
        test.interrupt = deadline.interrupt;
        bool present = false;
        json_auto_t *answer = find_presence(page, kind, subject, &present, test, &cause);
        if (answer && present == wanted)
            return g_steal_pointer(&answer);
        /* A page that is busy or between documents may yet get there. */
        if (cause && error_code(cause) != E_STALE_TARGET && error_code(cause) != E_TIMEOUT) {
            error_pass(error, g_steal_pointer(&cause));
            return NULL;
        }
        if (!deadline_check(deadline, "the page", error))
            return NULL;
        json_decref(document_call_main(page, NULL, "nextChange",
                                       json_pack("{s:i}", "waitMs", RECHECK_MS), deadline, NULL));
    }
}
