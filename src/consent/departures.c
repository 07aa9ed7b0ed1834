#include "consent/departures.h"

#include "base/text.h"
#include "browser/guard/fence.h"
#include "consent/site_approval.h"
#include "consent/write_approval.h"
#include "dispatch/call.h"
#include "page/document.h"
#include "page/navigate.h"
#include "page/report/report.h"
#include "policy/url.h"
#include "task/lane_tabs.h"

/* New sites that one call may be sent through. */
enum { MOST_DEPARTURES = 8 };

static Departure *take_departure(Call *call)
{
    Browser *browser = lane_tabs_browser(call->lane);
    (void)cdp_sync(browser_session(browser).cdp, deadline_uninterrupted(call->deadline), NULL);
    return fence_take_departure(browser, page_target_id(call->page));
}

/* What was said of the page that the tab stayed on is out of date. An action's headline is not. */
static void keep_headline(Call *call)
{
    g_string_truncate(call->text, call->acted == ACTED_YES ? strcspn(call->text->str, "\n") : 0);
    json_object_del(call->value, "snapshot");
    json_object_del(call->value, "changes");
}

static bool travel(Call *call, const Departure *departure, GError **error)
{
    if (!departure->is_get)
        return error_set(error, E_NAVIGATION,
                         "a form for a new site was held back, and the user has now allowed that "
                         "site; look at the page, then send the form again");
    if (!site_approval_raise_fence(call, call->page, error) ||
        !navigate(call->page, NAVIGATE_OPEN, departure->url, UNTIL_LOAD, call->deadline, error))
        return false;
    size_t start = call->text->len;
    report_after_wait(call->page, call->text, call->deadline);
    json_object_update_new(call->value, page_summary(call->page, call->deadline, NULL));
    call_note_changes(call, start);
    if (*call->text->str == '\n')
        g_string_erase(call->text, 0, 1);
    return true;
}

/* Reloaded, and not sent to its URL, so that it keeps its opener, as a sign-in window must. Returns
 * the next departure if it is then redirected to another new site. */
static Departure *release_popup(Call *call, const char *popup, GError **error)
{
    Deadline deadline = deadline_uninterrupted(call->deadline);
    g_autofree char *id = lane_tabs_resolve(call->lane, popup, call->settings, error);
    Page *page = id ? lane_tabs_take(call->lane, id, call->settings, deadline, error) : NULL;
    if (!page || !site_approval_raise_fence(call, page, error))
        return NULL;
    deadline = page_enter(page, call->settings, call->job_began_us, deadline);
    write_approval_attend(call, page);
    /* Whatever comes of it, a window that closes itself included, is the tab's own news. */
    (void)navigate(page, NAVIGATE_RELOAD, NULL, UNTIL_DOM_CONTENT_LOADED, deadline, NULL);
    page_leave(page);
    Departure *next = fence_take_departure(lane_tabs_browser(call->lane), id);
    if (next) {
        replace_string(&next->popup, g_steal_pointer(&id));
        return next;
    }
    g_autofree char *url = page_url(page);
    g_string_append_printf(call->text, "\nnew tab %s ", id);
    call_append_url(call, url);
    g_string_append(call->text, " (switch with browser_tabs use)");
    return NULL;
}

static bool ask(Call *call, const Departure *departure, GError **error)
{
    /* A popup to a known site was stopped for its form, which the write guard will see next. */
    g_autofree char *site = url_site(departure->url), *from = page_url(call->page);
    if (departure->popup && site && approvals_knows_site(call->approvals, site))
        return true;
    /* A form cannot be sent for the page, so only a grant lets the next try through. */
    Choices choices =
        approvals_site_choices(call->approvals) | (departure->is_get ? CHOICE(ANSWER_ONCE) : 0);
    if (!site_approval_to_open(
            call, departure->url,
            "The agent's last step leads there. Nothing has been sent to it yet.", choices, error))
        return false;
    g_autofree char *now = page_url(call->page);
    return g_str_equal(now, from) ||
           error_set(error, E_APPROVAL_VOID,
                     "the tab went elsewhere while the user was asked; look at it again first");
}

/* Returns the next departure, if any. */
static Departure *follow(Call *call, const Departure *departure, GError **error)
{
    keep_headline(call);
    if (!ask(call, departure, error)) {
        if (departure->popup)
            g_free(lane_tabs_close(call->lane, departure->popup, call->settings,
                                   deadline_in(call->tool->timeout_ms, NULL), NULL));
        return NULL;
    }
    if (departure->popup && departure->is_get)
        return release_popup(call, departure->popup, error);
    return travel(call, departure, error) ? take_departure(call) : NULL;
}

static bool around(Call *call, GError **error)
{
    /* A page_* row comes back here with the row that it stands for. */
    if (!settings_ask_consent(call->settings) || call->beside ||
        call->tool->flags & TOOL_PAGE_FAMILY)
        return observers_proceed(&departures_observer, call, error);
    g_autoptr(GError) failure = NULL;
    observers_proceed(&departures_observer, call, &failure);
    /* With no input sent, it was the page that set off, perhaps while the user was being asked. */
    bool is_ours = call->page && call->acted != ACTED_NO && !site_approval_is_refusal(failure);
    g_autoptr(Departure) departure = is_ours ? take_departure(call) : NULL;
    for (int i = 0; departure && i < MOST_DEPARTURES; i++) {
        g_autoptr(Departure) followed = departure;
        g_clear_error(&failure);
        departure = follow(call, followed, &failure);
    }
    if (departure)
        error_set(&failure, E_NAVIGATION,
                  "it leads through too many new sites; ask the user to open it");
    return !failure || error_pass(error, g_steal_pointer(&failure));
}

const CallObserver departures_observer = {.around = around};
