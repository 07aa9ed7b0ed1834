#include "consent/site_approval.h"

#include "browser/guard/fence.h"
#include "consent/asking.h"
#include "consent/step_risk.h"
#include "dispatch/call.h"
#include "policy/operation.h"
#include "policy/risk.h"
#include "policy/url.h"
#include "task/lane_tabs.h"
#include "task/task.h"

static bool ask(Call *call, Card card, GError **error)
{
    Answer answer = asking_put(call, card, error);
    if (answer && card.choices != CHOICE(ANSWER_ONCE))
        approvals_allow_site(call->approvals, card.site, answer);
    return answer;
}

bool site_approval_to_use(Call *call, const char *url, const char *target_id, GError **error)
{
    g_autofree char *site = url_site(url);
    if (!site || approvals_enter_site(call->approvals, site))
        return true;
    g_autofree char *first = step_risk_describe(call, NULL, NULL),
                    *why = g_strdup_printf("First step: %s.", first);
    return ask(call,
               (Card){CARD_SITE, CHOICE(ANSWER_ONCE) | approvals_site_choices(call->approvals),
                      .target_id = target_id, .site = site,
                      .what = "Read and use this site, signed in as you are", .why = why},
               error);
}

bool site_approval_to_open(Call *call, const char *url, const char *why, Choices choices,
                           GError **error)
{
    g_autofree char *site = url_site(url);
    return ask(call,
               (Card){CARD_NAVIGATE, choices, .site = site ?: "",
                      .what = choices == CHOICE(ANSWER_ONCE)
                                  ? "Open an address"
                                  : "Open a new site, signed in as you are",
                      .why = why, .detail = url},
               error);
}

bool site_approval_raise_fence(Call *call, Page *page, GError **error)
{
    g_auto(GStrv) sites = approvals_known_sites(call->approvals);
    return fence_raise(lane_tabs_browser(call->lane), page_target_id(page),
                       (const char *const *)sites, call->tool->flags & TOOL_SAVES_FILES,
                       !(call->tool->flags & TOOL_OBSERVES), call->deadline, error);
}

/* The site that the page shows, once the call may use it; the page may move on while the user is
 * asked. NULL, with no error, for a page of no site. */
static char *await_site(Call *call, Page *page, GError **error)
{
    for (;;) {
        g_autofree char *url = page_url(page), *site = url_site(url);
        if (!site || approvals_enter_site(call->approvals, site))
            return g_steal_pointer(&site);
        if (!site_approval_to_use(call, url, page_target_id(page), error))
            return NULL;
    }
}

/* A call that `leaves` the page need not be allowed to read it. */
static bool admit_page(Call *call, Page *page, bool leaves, GError **error)
{
    if (!settings_ask_consent(call->settings))
        return true;
    if (!approvals_load(call->approvals, call->deadline, error))
        return false;
    g_autoptr(GError) refusal = NULL;
    g_autofree char *site = leaves ? NULL : await_site(call, page, &refusal);
    if (refusal)
        return error_pass(error, g_steal_pointer(&refusal));
    if (site && call->tool->writes && call->tool->writes(call->args) &&
        !approvals_check_changes(call->approvals, site, error))
        return false;
    /* While a call only looks, a navigation is the user's or the page's own. */
    return (!leaves && !call_changes_something(call)) ||
           site_approval_raise_fence(call, page, error);
}

static bool load(Call *call, GError **error)
{
    return task_require_active(call->lane, error) &&
           (call->page || lane_tabs_connect(call->lane, call->settings, call->deadline, error)) &&
           approvals_load(call->approvals, call->deadline, error);
}

static bool admit_url(Call *call, const char *url, GError **error)
{
    g_autofree char *site = settings_ask_consent(call->settings) ? url_site(url) : NULL;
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

    bool is_new = !approvals_knows_site(call->approvals, site);
    const char *risk = risk_of_url(url);
    g_autoptr(Operation) operation = operation_read("GET", url, "", true);
    call->opens_deed = operation->meaning >= MEANS_CHANGE;
    g_autofree char *why = risk               ? g_strdup_printf("The address looks like %s.", risk)
                           : call->opens_deed ? g_strdup("The address looks like a change.")
                                              : g_strdup("This task has not been there yet.");
    if (call->opens_deed && !approvals_check_changes(call->approvals, site, error))
        return false;
    Choices choices = CHOICE(ANSWER_ONCE) | (is_new ? approvals_site_choices(call->approvals) : 0);
    return (!is_new && !call->opens_deed) || site_approval_to_open(call, url, why, choices, error);
}

bool site_approval_is_refusal(const GError *error)
{
    ErrorCode code = error_code(error);
    return code == E_APPROVAL_DENIED || code == E_APPROVAL_VOID || code == E_CANCELLED;
}

/* The fence sees requests. A page from a cache or a service worker makes none. */
static bool withholds(Call *call, GError **error)
{
    g_autofree char *url = page_url(call->page);
    g_autofree char *site = settings_ask_consent(call->settings) ? url_site(url) : NULL;
    if (!site || approvals_enter_site(call->approvals, site))
        return false;
    g_string_truncate(call->text, 0);
    if (site_approval_is_refusal(*error))
        return true;
    g_clear_error(error);
    error_set(error, E_POLICY_DENIED,
              "the tab is on %s, which the user has not allowed, so nothing is shown; take a "
              "snapshot, which asks them",
              site);
    return true;
}

static void end(Call *call, G_GNUC_UNUSED const GError *outcome)
{
    if (settings_ask_consent(call->settings) && !call->beside && lane_tabs_browser(call->lane))
        fence_lower(lane_tabs_browser(call->lane), lane_name(call->lane));
}

const CallObserver site_approval_observer = {
    .admit_url = admit_url, .admit_page = admit_page, .withholds = withholds, .end = end};
