#include "page/report/settle.h"

#include "base/clock.h"
#include "page/drawing.h"
#include "page/loading.h"
#include "page/network/network.h"
#include "page/network/workers.h"

/* Past the cap, a page that is only busy gets this long to answer at all. */
enum { ANSWER_GRACE_MS = 5000, NAVIGATION_SETTLE_MS = 1500 };

typedef struct {
    int timers, animations;
    bool stirred; /* something has changed in a document */
    bool stale;   /* a document was replaced, so its answer is missing */
} Pending;

void settle_begin_outside(Page *page, Cause *cause)
{
    drawing_keep(page);
    LOCK_SCOPE(&page->lock);
    *cause = (Cause){.commits = page->loading.commits,
                     .since_us = clock_now_us(),
                     .arrivals = network_arrivals(page->network)};
    network_begin_action(page->network);
}

bool settle_begin(Page *page, Cause *cause, Document *document, int id, int timer_ms,
                  Deadline deadline, GError **error)
{
    drawing_keep(page);
    /* The browser lets only the tab in front use an authenticator. */
    if (page->has_passkey)
        cdp_send(page->session, "Page.bringToFront", NULL);
    /* Input travels by another channel and could overtake these, so they are awaited. */
    for (Document *at = document; at; at = at->parent, id = 0) {
        json_auto_t *armed = document_call(page, at, "arm",
                                           json_pack("{s:i,s:i,s:b}", "timerMs", timer_ms, "id", id,
                                                     "hasPasskey", page->has_passkey),
                                           deadline, error);
        if (!armed)
            return false;
    }
    settle_begin_outside(page, cause);
    cause->document = document;
    return true;
}

void settle_end(Page *page)
{
    LOCK_SCOPE(&page->lock);
    network_end_action(page->network);
}

/* Animations are not waited out where nobody watches them, unless an answer from the network may be
 * meant to come first. */
static bool may_hasten(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return !browser_is_users(page->browser) && !network_awaited(page->network);
}

/* One round in the action's frame and those around it. */
static bool ask_documents(Page *page, const Cause *cause, Deadline cap, Deadline deadline,
                          Pending *pending, GError **error)
{
    bool loaded = loading_now(page).commits != cause->commits;
    GError *failure = NULL;
    Deadline answer = deadline_within(deadline, deadline_left_ms(cap) + ANSWER_GRACE_MS);
    Document *document =
        cause->document && !loaded ? document_find(page, cause->document->serial) : NULL;
    document = document ?: document_main(page, answer, &failure);
    for (; document && !failure; document = document->parent) {
        json_auto_t *state = document_call(
            page, document, "settle",
            json_pack("{s:i,s:b,s:b}", "waitMs", (int)MIN(deadline_left_ms(cap), 5000), "loading",
                      loaded, "hastens", may_hasten(page)),
            answer, &failure);
        pending->stirred |= !json_get_bool(state, "idle", false);
        pending->timers += json_get_int(state, "timers", 0);
        pending->animations += json_get_int(state, "animations", 0);
    }
    pending->stale = error_code(failure) == E_STALE_TARGET ||
                     (error_code(failure) == E_TIMEOUT && loading_is_leaving(page));
    if (pending->stale)
        g_clear_error(&failure);
    return !failure || error_pass(error, failure);
}

static bool is_fetching(Page *page, const Cause *cause)
{
    return network_awaited(page->network) ||
           loading_has_frames_since(&page->loading, cause->since_us);
}

/* Says whether anything has come in since `arrivals`, to which the page may yet react. */
static bool wait_for_network(Page *page, const Cause *cause, guint arrivals, Deadline cap)
{
    LOCK_SCOPE(&page->lock);
    bool waited = false;
    while (is_fetching(page, cause) && page->loading.phase != LOAD_FETCHING &&
           page_wait_event(page, cap, "requests", NULL))
        waited = true;
    return waited || network_arrivals(page->network) != arrivals;
}

guint settle_count_requests(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return network_arrivals(page->network) + network_awaited(page->network);
}

static guint count_arrivals(Page *page)
{
    LOCK_SCOPE(&page->lock);
    network_input_done(page->network);
    return network_arrivals(page->network);
}

bool settle_has_started(Page *page, const Cause *cause, Deadline deadline)
{
    if (!cdp_sync(page->session.cdp, deadline, NULL) || loading_is_leaving(page))
        return true;
    json_auto_t *started = document_call(page, cause->document, "hasStarted", NULL, deadline, NULL);
    if (!json_is_false(started) || !cdp_sync(page->session.cdp, deadline, NULL) ||
        loading_is_leaving(page))
        return true;
    LOCK_SCOPE(&page->lock);
    return is_fetching(page, cause) || network_arrivals(page->network) != cause->arrivals;
}

/* A new document gets the time that it needs to arrive, and then a cap of its own. */
static bool follow_navigation(Page *page, guint *commits, Deadline *cap, int cap_ms,
                              Deadline deadline, GError **error)
{
    if (!loading_is_leaving(page) && loading_now(page).commits == *commits)
        return true;
    GError *failure = NULL;
    Deadline limit =
        deadline_within(deadline, MIN(NAVIGATION_TIMEOUT_MS, deadline_left_ms(deadline) - 2000));
    if (!loading_wait(page, LOAD_PARSING, limit, &failure) && error_code(failure) == E_TIMEOUT) {
        g_error_free(failure);
        return error_set(error, E_TIMEOUT,
                         "the next page has not come yet; wait, or open another URL");
    }
    if (failure)
        return error_pass(error, failure);
    if (loading_now(page).commits == *commits)
        return true;
    (void)loading_wait(page, LOAD_RESOURCES, deadline_within(limit, 10000), NULL);
    document_prepare(page, limit);
    (void)loading_wait(page, LOAD_DONE, deadline_within(limit, cap_ms), NULL);
    *commits = loading_now(page).commits;
    *cap = deadline_within(limit, MIN(cap_ms, NAVIGATION_SETTLE_MS));
    return true;
}

static bool has_news(Page *page, const Cause *cause)
{
    LOCK_SCOPE(&page->lock);
    return network_arrivals(page->network) != cause->arrivals || is_fetching(page, cause) ||
           page->notices->len || page->popups;
}

bool settle_wait(Page *page, Cause *cause, int cap_ms, GString *pending_text, Deadline deadline,
                 GError **error)
{
    Deadline cap = deadline_within(deadline, cap_ms);
    guint commits = cause->commits;
    Pending pending;
    page->restless_until_us = 0;
    guint rounds = 0;
    for (bool busy = true; busy; rounds++) {
        pending = (Pending){0};
        if (!cdp_sync(page->session.cdp, deadline, error) ||
            !follow_navigation(page, &commits, &cap, cap_ms, deadline, error))
            return false;
        guint arrivals = count_arrivals(page);
        if (!ask_documents(page, cause, cap, deadline, &pending, error))
            return false;
        workers_catch_up(page, deadline);
        if (!cdp_sync(page->session.cdp, deadline, error))
            return false;
        busy = wait_for_network(page, cause, arrivals, cap) || pending.timers ||
               pending.animations || pending.stale;
        if (!deadline_check(deadline, "the page to settle", error))
            return false;
        if (busy && !deadline_left_ms(cap))
            page->restless_until_us = clock_now_us() + page->settings->action_timeout_ms * 1000LL;
        busy = (busy && deadline_left_ms(cap)) || loading_is_leaving(page) ||
               loading_now(page).commits != commits;
    }
    cause->was_idle = rounds == 1 && !pending.stirred && !has_news(page, cause);
    if (pending.timers || pending.animations)
        g_string_append_printf(pending_text, "\nstill pending: %s",
                               pending.timers ? "a timer" : "an animation");
    return true;
}

static bool starts_late(Page *page, bool waits, Deadline deadline)
{
    Document *document;
    json_auto_t *answer = document_call_main(page, &document, "startsLate",
                                             json_pack("{s:b}", "waits", waits), deadline, NULL);
    return json_is_true(answer);
}

bool settle_await_more(Page *page, Deadline deadline)
{
    if (clock_now_us() < page->restless_until_us) {
        Document *document;
        json_auto_t *changed = document_call_main(page, &document, "nextChange",
                                                  json_pack("{s:i}", "waitMs", 50), deadline, NULL);
        return changed != NULL;
    }
    if (!starts_late(page, false, deadline))
        return false;
    Cause cause;
    g_autoptr(GString) pending = g_string_new(NULL);
    settle_begin_outside(page, &cause);
    starts_late(page, true, deadline);
    bool settled = settle_wait(page, &cause, NAVIGATION_SETTLE_MS, pending, deadline, NULL);
    settle_end(page);
    return settled;
}
