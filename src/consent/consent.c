#include "consent/consent.h"

#include "browser/guard/fence.h"
#include "consent/step_risk.h"
#include "consent/write_approval.h"
#include "dispatch/call.h"
#include "page/document.h"
#include "page/navigate.h"
#include "page/report/report.h"
#include "policy/operation.h"
#include "policy/risk.h"
#include "policy/url.h"
#include "task/lane_tabs.h"
#include "task/task.h"

/* New sites that one call may be sent through. */
enum { MOST_DEPARTURES = 8 };

static bool changes_something(const Call *call)
{
    return call->tool->writes ? call->tool->writes(call->args)
                              : !(call->tool->flags & TOOL_OBSERVES);
}

Approvals *consent_approvals_for(const Call *call)
{
    /* Leave targetId out of the comparison: a retried step may or may not carry it. */
    json_auto_t *asked = json_copy(call->args);
    if (call->step)
        json_object_del(asked, "targetId");
    g_autofree char *args = json_dumps(asked, JSON_COMPACT | JSON_SORT_KEYS);
    g_autofree char *whole = g_strconcat(call->tool->name, args, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
    return approvals_begin(call->lane, call->settings, call->requester, digest,
                           changes_something(call));
}

static void begin(Call *call)
{
    if (settings_ask_consent(call->settings))
        call->approvals = consent_approvals_for(call);
}

/* Of the arguments, only what cannot be a secret is kept. */
static void record(const Call *call, const char *event, const char *site, const char *what,
                   const char *outcome)
{
    lane_audit(call->lane, call->settings,
               json_pack("{s:s,s:s,s:s,s:s*,s:s*,s:o,s:s}", "event", event, "browser",
                         settings_use_users_browser(call->settings) ? "user" : "dedicated", "tool",
                         call->tool->name, "who", call->requester.name, "site", site, "what",
                         json_text(what), "outcome", outcome));
}

void consent_record_beginning(const Call *call, const char *site, const char *what)
{
    record(call, "beginning", site, what, "unknown");
}

static void record_call(const Call *call, const char *event, const char *outcome)
{
    g_autofree char *url = call->page ? page_url(call->page) : NULL;
    g_autofree char *site = url ? url_site(url) : NULL;
    g_autofree char *deed = step_risk_describe(call, NULL);
    record(call, event, site, call->deed ?: deed, outcome);
}

static void end(Call *call, const GError *outcome)
{
    if (call->approvals || changes_something(call))
        record_call(call, "call", outcome ? error_name(error_code(outcome)) : "ok");
    g_clear_pointer(&call->deed, g_free);
    if (!call->approvals)
        return;
    if (approvals_news(call->approvals)) {
        call_new_line(call);
        g_string_append(call->text, approvals_news(call->approvals));
    }
    if (lane_tabs_browser(call->lane))
        fence_lower(lane_tabs_browser(call->lane), lane_name(call->lane));
    approvals_end(g_steal_pointer(&call->approvals), error_code(outcome));
}

static bool load(Call *call, GError **error)
{
    return task_require_active(call->lane, error) &&
           (call->page || lane_tabs_connect(call->lane, call->settings, call->deadline, error)) &&
           approvals_load(call->approvals, call->deadline, error);
}

bool consent_for_site(Call *call, const char *url, const char *target_id, GError **error)
{
    g_autofree char *site = url_site(url);
    if (!site || approvals_enter_site(call->approvals, site))
        return true;
    g_autofree char *subject = g_strconcat("use ", site, NULL);
    g_autofree char *first = step_risk_describe(call, NULL);
    json_t *card = json_pack("{s:s,s:s,s:s,s:o,s:s*}", "kind", "site", "site", site, "what",
                             "Read and use this site, signed in as you are", "why",
                             json_format("First step: %s.", first), "targetId", target_id);
    return approvals_ask(call->approvals, subject, card, OFFER_ONCE | OFFER_GRANT, call->deadline,
                         error);
}

static bool raise_fence(Call *call, Page *page, GError **error)
{
    json_auto_t *sites = approvals_known_sites(call->approvals);
    return fence_raise(lane_tabs_browser(call->lane), page_target_id(page), sites,
                       call->tool->flags & TOOL_SAVES_FILES, !(call->tool->flags & TOOL_OBSERVES),
                       call->deadline, error);
}

/* A call that `leaves` the page need not be allowed to read it. */
static bool admit_page(Call *call, Page *page, bool leaves, GError **error)
{
    if (!call->approvals)
        return true;
    g_autofree char *url = page_url(page);
    if (!approvals_load(call->approvals, call->deadline, error) ||
        (!leaves && !consent_for_site(call, url, page_target_id(page), error)))
        return false;
    g_autofree char *site = url_site(url);
    if (!leaves && site && call->tool->writes && call->tool->writes(call->args) &&
        !approvals_check_changes(call->approvals, site, error))
        return false;
    /* While a call only looks, a navigation is the user's or the page's own. */
    return (!leaves && !changes_something(call)) || raise_fence(call, page, error);
}

static bool ask_to_open(Call *call, const char *url, const char *why, Offer offer, GError **error)
{
    g_autofree char *site = url_site(url);
    g_autofree char *subject = g_strconcat("open ", url, NULL);
    json_t *card =
        json_pack("{s:s,s:s,s:s,s:s,s:o}", "kind", "navigate", "site", site ?: "", "what",
                  offer & OFFER_GRANT ? "Open a new site, signed in as you are" : "Open an address",
                  "why", why, "detail", json_text(url));
    return approvals_ask(call->approvals, subject, card, offer, call->deadline, error);
}

static bool admit_url(Call *call, const char *url, GError **error)
{
    g_autofree char *site = call->approvals ? url_site(url) : NULL;
    if (!site)
        return true;
    if (!load(call, error))
        return false;
    /* A task is already on the site of its current tab, if it may use that. */
    g_autofree char *id = lane_tabs_resolve(call->lane, NULL, call->settings, NULL);
    g_autoptr(TabInfo) tab = id ? browser_find_tab(lane_tabs_browser(call->lane), id) : NULL;
    g_autofree char *here = tab ? url_site(tab->url) : NULL;
    if (g_strcmp0(here, site) == 0)
        approvals_enter_site(call->approvals, site);

    json_auto_t *known = approvals_known_sites(call->approvals);
    bool is_new = !json_object_get(known, site);
    const char *risk = risk_of_url(url);
    g_autoptr(Operation) operation = operation_read("GET", url, "", true);
    call->opens_deed = operation->meaning >= MEANS_CHANGE;
    g_autofree char *why = risk               ? g_strdup_printf("The address looks like %s.", risk)
                           : call->opens_deed ? g_strdup("The address looks like a change.")
                                              : g_strdup("This task has not been there yet.");
    if (call->opens_deed && !approvals_check_changes(call->approvals, site, error))
        return false;
    return (!is_new && !call->opens_deed) ||
           ask_to_open(call, url, why, OFFER_ONCE | (is_new ? OFFER_GRANT : 0), error);
}

/* What was said of the page that the tab stayed on is out of date. An action's headline is not. */
static void keep_headline(Call *call)
{
    g_string_truncate(call->text, call->acted == ACTED_YES ? strcspn(call->text->str, "\n") : 0);
    json_object_del(call->value, "snapshot");
    json_object_del(call->value, "changes");
}

static bool travel(Call *call, const json_t *departure, GError **error)
{
    if (!json_member_is(departure, "method", "GET"))
        return error_set(error, E_NAVIGATION,
                         "a form for a new site was held back, and the user has now allowed that "
                         "site; look at the page, then send the form again");
    if (!raise_fence(call, call->page, error) ||
        !navigate(call->page, NAVIGATE_OPEN, json_get_text(departure, "url"), UNTIL_LOAD,
                  call->deadline, error))
        return false;
    size_t start = call->text->len;
    report_after_wait(call->page, call->text, call->deadline);
    json_object_update_new(call->value, page_summary(call->page, call->deadline, NULL));
    call_note_changes(call, start);
    if (*call->text->str == '\n')
        g_string_erase(call->text, 0, 1);
    return true;
}

/* Reloaded, and not sent to its URL, so that it keeps its opener, as a sign-in window must. Sets
 * `*next` if it is then redirected to another new site. */
static bool release_popup(Call *call, const char *popup, json_t **next, GError **error)
{
    Browser *browser = lane_tabs_browser(call->lane);
    Deadline deadline = deadline_uninterrupted(call->deadline);
    g_autofree char *id = lane_tabs_resolve(call->lane, popup, call->settings, error);
    Page *page = id ? lane_tabs_take(call->lane, id, call->settings, deadline, error) : NULL;
    if (!page || !raise_fence(call, page, error))
        return false;
    write_approval_attend(call, page);
    /* Whatever comes of it, a window that closes itself included, is the tab's own news. */
    (void)navigate(page, NAVIGATE_RELOAD, NULL, UNTIL_DOM_CONTENT_LOADED,
                   page_enter(page, call->settings, deadline), NULL);
    page_leave(page);
    *next = fence_take_departure(browser, id);
    if (json_object_set_new(*next, "popup", json_string(id)) == 0)
        return true;
    g_autofree char *url = page_url(page);
    g_string_append_printf(call->text, "\nnew tab %s ", id);
    call_append_url(call, url);
    g_string_append(call->text, " (switch with browser_tabs use)");
    return true;
}

static json_t *take_departure(Call *call)
{
    if (!call->page)
        return NULL;
    Deadline deadline = deadline_uninterrupted(call->deadline);
    (void)cdp_sync(browser_session(lane_tabs_browser(call->lane)).cdp, deadline, NULL);
    return fence_take_departure(lane_tabs_browser(call->lane), page_target_id(call->page));
}

static json_t *place_of(const Call *call)
{
    g_autofree char *url = page_url(call->page);
    return json_pack("[s,o]", page_target_id(call->page), json_text(url));
}

/* Whether the call's tab still shows the page that set off for the new site. */
static bool check_unmoved(Call *call, GError **error)
{
    json_auto_t *place = place_of(call);
    return json_equal(place, json_object_get(approvals_memo(call->approvals), "from")) ||
           error_set(error, E_APPROVAL_VOID,
                     "the tab went elsewhere while the user was asked; look at it again first");
}

/* Takes `departure`, and returns the next one, if any. The memo keeps it, so that a repeat goes on
 * from here and acts no second time. `error` must not be NULL. */
static json_t *follow(Call *call, json_t *departure, GError **error)
{
    json_t *memo = approvals_memo(call->approvals);
    json_object_update_new(memo, json_pack("{s:o,s:i,s:o}", "departure", departure, "acted",
                                           call->acted, "from", place_of(call)));
    keep_headline(call);
    /* A form cannot be sent for the page, so only a grant lets the next try through. */
    Offer offer = OFFER_GRANT | (json_member_is(departure, "method", "GET") ? OFFER_ONCE : 0);
    const char *popup = json_get_string(departure, "popup");
    /* A popup to a known site was stopped for its form, which the write guard will see next. */
    g_autofree char *site = url_site(json_get_text(departure, "url"));
    json_auto_t *known = approvals_known_sites(call->approvals);
    bool asks = !popup || !site || !json_object_get(known, site);
    if ((asks && !ask_to_open(call, json_get_text(departure, "url"),
                              "The agent's last step leads there. Nothing has been sent to it yet.",
                              offer, error)) ||
        !check_unmoved(call, error)) {
        if (popup && error_code(*error) != E_APPROVAL_PENDING)
            g_free(lane_tabs_close(call->lane, popup, call->settings, call->deadline, NULL));
        return NULL;
    }
    json_t *next = NULL;
    if (popup && offer & OFFER_ONCE)
        release_popup(call, popup, &next, error);
    else if (travel(call, departure, error))
        next = take_departure(call);
    return next;
}

static bool is_refusal(const GError *error)
{
    ErrorCode code = error_code(error);
    return code == E_APPROVAL_PENDING || code == E_APPROVAL_DENIED || code == E_APPROVAL_VOID ||
           code == E_CANCELLED;
}

/* If the handler set off for a new site, asks, and goes there. */
static bool around(Call *call, GError **error)
{
    if (!call->approvals && !call->delegated && call->page && changes_something(call))
        record_call(call, "beginning", "unknown");
    /* A page_* row comes back here with the row that it stands for. */
    if (!call->approvals || call->tool->flags & TOOL_PAGE_FAMILY)
        return observers_proceed(&consent_observer, call, error);
    g_autoptr(GError) failure = NULL;
    json_t *memo = approvals_memo(call->approvals);
    json_t *departure = json_incref(json_object_get(memo, "departure"));
    if (departure) {
        call->acted = json_get_int(memo, "acted", ACTED_UNSTATED);
        if ((!call->page && !call_take_tab(call, TAB_CURRENT, error)) ||
            !check_unmoved(call, error)) {
            json_decref(departure);
            return false;
        }
    } else {
        observers_proceed(&consent_observer, call, &failure);
        /* With no input sent, it was the user who set off, perhaps while they were being asked. */
        departure = call->acted == ACTED_NO || is_refusal(failure) ? NULL : take_departure(call);
    }
    for (int i = 0; departure && i < MOST_DEPARTURES; i++) {
        g_clear_error(&failure);
        departure = follow(call, departure, &failure);
    }
    if (departure)
        error_set(&failure, E_NAVIGATION,
                  "it leads through too many new sites; ask the user to open it");
    json_decref(departure);
    return !failure || error_pass(error, g_steal_pointer(&failure));
}

/* The fence sees requests. A page from a cache or a service worker makes none. */
static bool withholds(Call *call, GError **error)
{
    g_autofree char *url = page_url(call->page);
    g_autofree char *site = call->approvals ? url_site(url) : NULL;
    if (!site || approvals_enter_site(call->approvals, site))
        return false;
    g_string_truncate(call->text, 0);
    if (is_refusal(*error))
        return true;
    g_clear_error(error);
    error_set(error, E_POLICY_DENIED,
              "the tab is on %s, which the user has not allowed, so nothing is shown; take a "
              "snapshot, which asks them",
              site);
    return true;
}

const CallObserver consent_observer = {.begin = begin,
                                       .end = end,
                                       .admit_url = admit_url,
                                       .admit_page = admit_page,
                                       .around = around,
                                       .withholds = withholds};
