#include "page/navigate.h"

#include "base/clock.h"
#include "browser/guard/guard.h"
#include "page/loading.h"
#include "page/network/site_login.h"
#include "page/report/settle.h"
#include "policy/url.h"

enum { HUNG_AFTER_MS = 600 };

struct Journey {
    NavigateKind kind;
    Cause cause;
    Loading before;
    CdpRequest *request; /* for NAVIGATE_OPEN, until it has been answered */
};

/* A navigation within one site needs the page's own process, which a looping script blocks. False
 * when it still does. */
static bool free_hung_page(Page *page, Deadline deadline)
{
    if (!page_check_usable(page, NULL) || loading_is_leaving(page))
        return true;
    /* A new tab is only slow to start. Sent on before its first answer, its renderer crashes. */
    g_autofree char *url = page_url(page);
    int patience_ms =
        g_str_has_prefix(url, "about:blank") && !page->seen ? NAVIGATION_TIMEOUT_MS : HUNG_AFTER_MS;
    /* Stopped alone, a loop in a timer would only start again. */
    static const char clear_timers[] =
        "for (let i = setTimeout(Date), n = 0; i > 0 && n++ < 1e5; i--) clearTimeout(i);"
        "for (let i = requestAnimationFrame(Date), n = 0; i > 0 && n++ < 1e3; i--) "
        "cancelAnimationFrame(i);";
    for (int tries = 0; tries < 4; tries++) {
        g_autoptr(GError) cause = NULL;
        CdpRequest *request =
            cdp_begin(page->session, "Runtime.evaluate",
                      json_pack("{s:s}", "expression", tries ? clear_timers : "0"));
        if (tries)
            cdp_send(page->session, "Runtime.terminateExecution", NULL);
        json_decref(cdp_finish(request, deadline_within(deadline, patience_ms), &cause));
        if (error_code(cause) != E_TIMEOUT)
            return true;
    }
    return false;
}

/* Leaving is the answer to a dialog that is in the way. */
static bool dismiss_dialog(Page *page, Deadline deadline, GError **error)
{
    json_auto_t *dialog = page_dialog(page);
    deadline.interrupt = NULL;
    if (!dialog)
        return true;
    return cdp_do(page->session, "Page.handleJavaScriptDialog", json_pack("{s:b}", "accept", false),
                  deadline, error) &&
           cdp_sync(page->session.cdp, deadline, error);
}

/* Returns how many dialogs the page has ever opened. */
static guint set_abandoned(Page *page, bool abandoned)
{
    LOCK_SCOPE(&page->lock);
    page->abandoned = abandoned;
    return page->dialogs;
}

void navigate_discard_unsaved(Page *page, bool discards)
{
    LOCK_SCOPE(&page->lock);
    page->discards_unsaved = discards;
}

/* A loop of dialogs runs too little script for V8 to notice that it was told to stop. */
static void end_process(Page *page, Deadline deadline)
{
    enum { CRASH_MS = 5000 };
    cdp_send(page->session, "Page.crash", NULL);
    deadline = deadline_within(deadline, CRASH_MS);
    LOCK_SCOPE(&page->lock);
    while (!page->crashed && page_wait_event(page, deadline, "the page to end", NULL))
        continue;
    if (page->crashed)
        page_add_notice(page, "the last page kept opening dialogs, so its process was ended");
}

static bool clear_the_way(Page *page, Deadline deadline, GError **error)
{
    guint dialogs = set_abandoned(page, true);
    bool dismissed = dismiss_dialog(page, deadline, error);
    if (dismissed && !free_hung_page(page, deadline) && set_abandoned(page, true) > dialogs + 1)
        end_process(page, deadline);
    set_abandoned(page, false);
    return dismissed;
}

static bool go_through_history(Page *page, int step, Deadline deadline, GError **error)
{
    json_auto_t *history =
        cdp_call(page->session, "Page.getNavigationHistory", NULL, deadline, error);
    if (!history)
        return false;
    int index = json_get_int(history, "currentIndex", 0) + step;
    const json_t *entry =
        index >= 0 ? json_array_get(json_object_get(history, "entries"), index) : NULL;
    /* The blank page that a new tab starts on is nowhere that the caller has been. */
    if (!entry || (index == 0 && g_str_has_prefix(json_get_text(entry, "url"), "about:blank")))
        return error_set(error, E_BAD_ARG, "there is no page to go %s to; open a URL instead",
                         step < 0 ? "back" : "forward");
    return url_check(json_get_text(entry, "url"), page->settings, error) &&
           cdp_do(page->session, "Page.navigateToHistoryEntry",
                  json_pack("{s:i}", "entryId", json_get_int(entry, "id", 0)), deadline, error);
}

bool navigate_would_post(Page *page, Deadline deadline)
{
    Loading now = loading_now(page);
    if (now.commits)
        return now.posted;
    json_auto_t *history = cdp_call(page->session, "Page.getNavigationHistory", NULL,
                                    deadline_uninterrupted(deadline), NULL);
    const json_t *entry = json_array_get(json_object_get(history, "entries"),
                                         json_get_int(history, "currentIndex", 0));
    return json_member_is(entry, "transitionType", "form_submit");
}

/* The browser answers a request to open an address only once the server has. */
static bool await_start(Page *page, Journey *journey, Deadline deadline, GError **error)
{
    if (journey->kind == NAVIGATE_RELOAD)
        return cdp_do(page->session, "Page.reload", NULL, deadline, error);
    if (journey->kind != NAVIGATE_OPEN)
        return go_through_history(page, journey->kind == NAVIGATE_BACK ? -1 : 1, deadline, error);
    json_auto_t *answer = cdp_finish(g_steal_pointer(&journey->request), deadline, error);
    return answer != NULL;
}

/* Waits until the navigation has given a document or a new URL, or come to nothing. */
static bool await_outcome(Page *page, Loading before, Deadline deadline, GError **error)
{
    LOCK_SCOPE(&page->lock);
    const Loading *now = &page->loading;
    /* An entry of the history may belong to a frame alone, which leaves the main one as it is. */
    gint64 starts_by_us = clock_now_us() + G_USEC_PER_SEC;
    while (now->commits == before.commits && now->moves == before.moves &&
           now->aborts == before.aborts &&
           (now->phase == LOAD_FETCHING || clock_now_us() < starts_by_us))
        if (!page_wait_event(page, deadline, "the page to load", error))
            return false;
    return true;
}

static bool check_arrival(Page *page, GError **error)
{
    g_autofree char *url = page_url(page);
    g_autofree char *failure = loading_error(page);
    if (!url_check(url, page->settings, error))
        return false;
    if (g_strcmp0(failure, "net::ERR_UNSAFE_REDIRECT") == 0)
        return error_set(
            error, E_POLICY_DENIED,
            "the server redirected to a URL that is not http(s); only web pages are opened");
    if (g_strcmp0(failure, "net::ERR_HTTP_RESPONSE_CODE_FAILURE") == 0)
        return error_set(error, E_NAVIGATION,
                         "the server answered HTTP %d with no page; check the URL",
                         loading_now(page).status);
    if (failure && site_login_is_asked(page))
        return true;
    if (failure && strstr(failure, "CLIENT_AUTH_CERT"))
        return error_set(error, E_NAVIGATION,
                         "the site asks for a client certificate (%s), which only a person can "
                         "choose; hand over",
                         failure);
    if (failure && g_str_has_prefix(failure, "net::ERR_CERT_"))
        return error_set(error, E_NAVIGATION,
                         "the site's certificate is not trusted (%s); tell the user, who can list "
                         "the origin under acceptCertificates in config.json",
                         failure);
    return !failure ||
           error_set(error, E_NAVIGATION,
                     "the page could not be loaded (%s); check the URL, and that the site is up",
                     failure);
}

static bool travel(Page *page, Journey *journey, NavigateUntil until, Deadline deadline,
                   GError **error)
{
    static const LoadPhase phases[] = {[UNTIL_LOAD] = LOAD_DONE,
                                       [UNTIL_DOM_CONTENT_LOADED] = LOAD_RESOURCES,
                                       [UNTIL_NONE] = LOAD_PARSING};
    Deadline limit = deadline_within(deadline, NAVIGATION_TIMEOUT_MS);
    Deadline past_crash = limit;
    if (!page_check_usable(page, NULL))
        past_crash.interrupt = NULL;
    Loading before = journey->before;
    if (!await_start(page, journey, past_crash, error) ||
        !await_outcome(page, before, past_crash, error))
        return false;
    Loading now = loading_now(page);
    g_autofree char *refusal = loading_error(page);
    /* A certificate that we have refused leaves the tab where it was. */
    if (now.commits == before.commits && now.moves == before.moves)
        return !refusal || !g_str_has_prefix(refusal, "net::ERR_CERT_") ||
               check_arrival(page, error);
    if (until == UNTIL_LOAD && loading_wait(page, LOAD_RESOURCES, limit, NULL))
        document_prepare(page, limit);
    GError *failure = NULL;
    if (!loading_wait(page, phases[until], limit, &failure) && error_code(failure) == E_TIMEOUT) {
        g_error_free(failure);
        return error_set(
            error, E_TIMEOUT,
            "the page came, but has not finished loading; take a snapshot of what is there");
    }
    if (failure)
        return error_pass(error, failure);
    g_autoptr(GString) pending = g_string_new(NULL);
    return check_arrival(page, error) &&
           (until != UNTIL_LOAD ||
            (settle_wait(page, &journey->cause, page->settings->settle_timeout_ms, pending,
                         deadline, error) &&
             check_arrival(page, error)));
}

static Journey *set_out(Page *page, NavigateKind kind, const char *url, Deadline deadline,
                        GError **error)
{
    if (!clear_the_way(page, deadline, error))
        return NULL;
    Journey *journey = g_new(Journey, 1);
    *journey = (Journey){kind, .before = loading_now(page)};
    settle_begin_outside(page, &journey->cause);
    guard_expect_navigation(page->browser, page->target_id, NULL);
    if (kind == NAVIGATE_OPEN)
        journey->request =
            cdp_begin(page->session, "Page.navigate", json_pack("{s:s}", "url", url));
    return journey;
}

Journey *navigate_begin(Page *page, const char *url, Deadline deadline, GError **error)
{
    return set_out(page, NAVIGATE_OPEN, url, deadline, error);
}

bool navigate_finish(Page *page, Journey *journey, NavigateUntil until, Deadline deadline,
                     GError **error)
{
    bool arrived = travel(page, journey, until, deadline, error);
    settle_end(page);
    if (!arrived)
        navigate_stop(page);
    return arrived;
}

bool journey_is_due(const Journey *journey)
{
    enum { LONG_ENOUGH_US = 10 * G_USEC_PER_SEC };
    return cdp_await(journey->request, deadline_in(0, NULL)) ||
           clock_now_us() - journey->cause.since_us > LONG_ENOUGH_US;
}

void journey_free(Journey *journey)
{
    if (journey->request)
        json_decref(cdp_finish(journey->request, deadline_in(0, NULL), NULL));
    g_free(journey);
}

bool navigate(Page *page, NavigateKind kind, const char *url, NavigateUntil until,
              Deadline deadline, GError **error)
{
    Journey *journey = set_out(page, kind, url, deadline, error);
    bool arrived = journey && navigate_finish(page, journey, until, deadline, error);
    g_clear_pointer(&journey, journey_free);
    return arrived;
}

void navigate_stop(Page *page)
{
    /* A form that waits for the user's answer must still be there when that comes. */
    g_autofree char *question =
        tab_writes_open_question(page->browser, page->target_id, HELD_NAVIGATION);
    if (!question && loading_now(page).phase == LOAD_FETCHING && page_check_usable(page, NULL))
        cdp_send(page->session, "Page.stopLoading", NULL);
}
