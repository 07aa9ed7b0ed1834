#include "page/network/routes.h"

#include "browser/permissions.h"
#include "net/address.h"
#include "page/document.h"
#include "page/network/har.h"
#include "page/network/site_login.h"
#include "policy/url.h"

static bool matches(const char *pattern, const char *url)
{
    g_auto(GStrv) pieces = g_strsplit(pattern, "*", -1);
    for (char **piece = pieces; *piece; piece++) {
        url = strstr(url, *piece);
        if (!url)
            return false;
        url += strlen(*piece);
    }
    return true;
}

/* To Fetch, "?" is any one character, so this catches a little more than `matches` does. */
static json_t *fetch_pattern(const json_t *route)
{
    g_autofree char *pattern = g_strconcat("*", json_get_text(route, "url"), "*", NULL);
    return json_pack("{s:s}", "urlPattern", g_strdelimit(pattern, "\\", '?'));
}

static CdpRequest *configure(Page *page, CdpSession session)
{
    json_auto_t *patterns = json_array();
    size_t i;
    json_t *route;
    json_array_foreach (page->routes, i, route)
        json_array_append_new(patterns, fetch_pattern(route));
    bool has_routes = json_array_size(patterns), hears_logins = site_login_is_ours(page);
    if (hears_logins)
        json_array_append_new(patterns, json_pack("{s:s}", "resourceType", "Document"));
    bool any = json_array_size(patterns);
    /* What a cache or a service worker answers is never seen by Fetch. */
    cdp_send(session, "Network.setCacheDisabled", json_pack("{s:b}", "cacheDisabled", has_routes));
    cdp_send(session, "Network.setBypassServiceWorker", json_pack("{s:b}", "bypass", has_routes));
    return cdp_begin(
        session, any ? "Fetch.enable" : "Fetch.disable",
        any ? json_pack("{s:O,s:b}", "patterns", patterns, "handleAuthRequests", hears_logins)
            : NULL);
}

static void follow(Page *page, CdpSession session)
{
    if (json_array_size(page->routes) || site_login_is_ours(page))
        cdp_abandon(configure(page, session));
}

static json_t *header(const char *name, const char *value)
{
    return json_pack("{s:s,s:s}", "name", name, "value", value);
}

/* A mock stands in for an API that is often on another origin, so it allows whoever asks. */
static json_t *mock_answer(const json_t *route, const json_t *request)
{
    const json_t *asked = json_object_get(request, "headers");
    const char *method = json_get_string(asked, "Access-Control-Request-Method");
    json_t *headers = json_pack("[o]", header("Content-Type", json_get_text(route, "contentType")));
    if (json_get_string(asked, "Origin")) {
        json_array_append_new(
            headers, header("Access-Control-Allow-Origin", json_get_text(asked, "Origin")));
        json_array_append_new(headers, header("Access-Control-Allow-Credentials", "true"));
    }
    if (method) {
        json_array_append_new(headers, header("Access-Control-Allow-Methods", method));
        json_array_append_new(headers,
                              header("Access-Control-Allow-Headers",
                                     json_get_text(asked, "Access-Control-Request-Headers")));
    }
    const char *body = method ? "" : json_get_text(route, "body");
    g_autofree char *encoded = g_base64_encode((const guchar *)body, strlen(body));
    /* Without a phrase, the browser refuses a status that it has no words for. */
    return json_pack("{s:i,s:s,s:o,s:s}", "responseCode",
                     method ? 204 : json_get_int(route, "status", 200), "responsePhrase", "Mocked",
                     "responseHeaders", headers, "body", encoded);
}

static json_t *archived_answer(json_t *answers)
{
    const json_t *next = json_array_get(answers, 0);
    json_t *answer = json_pack("{s:i,s:s,s:o,s:s}", "responseCode",
                               json_get_int(next, "status", 200), "responsePhrase", "Mocked",
                               "responseHeaders", json_deep_copy(json_object_get(next, "headers")),
                               "body", json_get_text(next, "base64"));
    if (json_array_size(answers) > 1)
        json_array_remove(answers, 0);
    return answer;
}

static bool takes(const json_t *route, const char *url, const char *key)
{
    const json_t *answers = json_object_get(route, "answers");
    return !json_object_get(route, "headers") && matches(json_get_text(route, "url"), url) &&
           (!answers || json_object_get(answers, key));
}

/* The request's own headers and those that rules or a login add for its origin; NULL if none does.
 */
static json_t *with_added_headers(Page *page, const json_t *paused)
{
    const json_t *request = json_object_get(paused, "request");
    g_autofree char *login = site_login_take_header(page, paused);
    g_autofree char *origin = url_origin(json_get_text(request, "url"));
    json_auto_t *added = json_object();
    size_t i;
    json_t *route, *value;
    json_array_foreach (page->routes, i, route)
        if (origin && json_member_is(route, "url", origin))
            json_object_update(added, json_object_get(route, "headers"));
    if (login)
        json_object_set_new(added, "authorization", json_string(login));
    json_t *headers = json_object_size(added) ? json_array() : NULL;
    const char *name;
    json_object_foreach (headers ? json_object_get(request, "headers") : NULL, name, value) {
        g_autofree char *lower = g_ascii_strdown(name, -1);
        if (!json_object_get(added, lower))
            json_array_append_new(headers, header(name, json_string_value(value)));
    }
    json_object_foreach (added, name, value)
        json_array_append_new(headers, header(name, json_string_value(value)));
    return headers;
}

/* A mocked document came from no address, so the browser takes it for a public one, and keeps it
 * from the local servers that the real one could reach. */
static void keep_local(Page *page, const json_t *route, const char *url)
{
    g_autofree char *origin = address_is_loopback(url) ? url_origin(url) : NULL;
    for (const char *const *name = (const char *const[]){"local-network-access", "loopback-network",
                                                         "local-network", NULL};
         origin && *name; name++)
        permissions_grant(page->browser, &page->routes, json_get_string(route, "context"), origin,
                          *name);
}

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    if (!g_str_equal(method, "Fetch.requestPaused"))
        return;
    const json_t *request = json_object_get(params, "request");
    const char *url = json_get_text(request, "url");
    g_autofree char *key = har_key(json_get_text(request, "method"), url);
    json_t *route = NULL;
    for (size_t i = json_array_size(page->routes); !route && i-- > 0;)
        if (takes(json_array_get(page->routes, i), url, key))
            route = json_array_get(page->routes, i);
    /* A mock would run script as the forbidden origin. The guard stops it, and says why. */
    if (json_member_is(params, "resourceType", "Document") && !url_check(url, page->settings, NULL))
        route = NULL;
    json_object_set_new(route, "hits", json_integer(json_get_int(route, "hits", 0) + 1));

    bool mocks = json_object_get(route, "status");
    if (mocks && json_member_is(params, "resourceType", "Document"))
        keep_local(page, route, url);
    json_t *archived = json_object_get(json_object_get(route, "answers"), key);
    json_t *answer = archived ? archived_answer(archived)
                     : mocks  ? mock_answer(route, request)
                     : route  ? json_pack("{s:s}", "errorReason", "BlockedByClient")
                              : json_pack("{s:o*}", "headers", with_added_headers(page, params));
    json_object_set_new(answer, "requestId", json_string(json_get_text(params, "requestId")));
    cdp_send(session,
             mocks   ? "Fetch.fulfillRequest"
             : route ? "Fetch.failRequest"
                     : "Fetch.continueRequest",
             answer);
}

/* Removes what `url` names and adds `added`, which may be NULL. */
static bool edit(Page *page, const char *url, const json_t *added, GPtrArray *requests,
                 GError **error)
{
    LOCK_SCOPE(&page->lock);
    page->routes = page->routes ?: json_array();
    size_t before = json_array_size(page->routes);
    /* A header joins those that its origin has already. */
    for (size_t i = 0; i < before; i++)
        if (url && json_member_is(json_array_get(page->routes, i), "url", url))
            json_object_update_missing(json_object_get(added, "headers"),
                                       json_object_get(json_array_get(page->routes, i), "headers"));
    for (size_t i = before; i-- > 0;)
        if (!url || json_member_is(json_array_get(page->routes, i), "url", url))
            json_array_remove(page->routes, i);
    size_t left = json_array_size(page->routes);
    if (url && !added && left == before)
        return error_set(error, E_BAD_ARG, "no rule has that url; action status lists them");
    if (added && left >= ROUTES_MAX)
        return error_set(error, E_LIMIT, "a tab has at most %d rules; reset some", ROUTES_MAX);
    json_array_append_new(page->routes, json_deep_copy(added));
    if (!json_array_size(page->routes))
        permissions_revoke(page->browser, &page->routes);
    g_ptr_array_add(requests, configure(page, page->session));
    GHashTableIter each;
    g_hash_table_iter_init(&each, page->frame_sessions);
    for (CdpSession *session; g_hash_table_iter_next(&each, NULL, (void **)&session);)
        g_ptr_array_add(requests, configure(page, *session));
    return true;
}

static bool change(Page *page, const char *url, const json_t *added, Deadline deadline,
                   GError **error)
{
    g_autoptr(GPtrArray) requests = g_ptr_array_new();
    if (!edit(page, url, added, requests, error))
        return false;
    /* A frame that hangs or has gone fails nothing. */
    Deadline soon = deadline_within(deadline, FRAME_TIMEOUT_MS);
    for (guint i = 1; i < requests->len; i++)
        json_decref(cdp_finish(requests->pdata[i], soon, NULL));
    json_auto_t *reply = cdp_finish(requests->pdata[0], deadline, error);
    return reply != NULL;
}

bool routes_add(Page *page, const json_t *route, Deadline deadline, GError **error)
{
    g_autofree char *context = browser_isolated_context(page->browser, page->target_id, deadline);
    json_auto_t *added = json_deep_copy(route);
    json_object_set_new(added, "context", json_text(context));
    return change(page, json_get_text(route, "url"), added, deadline, error);
}

bool routes_remove(Page *page, const char *url, Deadline deadline, GError **error)
{
    /* The user's browser has no routes, and would refuse to be told so. */
    return (!url && !json_array_size(page->routes)) || change(page, url, NULL, deadline, error);
}

bool routes_refresh(Page *page, Deadline deadline, GError **error)
{
    lock_take(&page->lock);
    CdpRequest *request = configure(page, page->session);
    lock_release(&page->lock);
    json_auto_t *reply = cdp_finish(request, deadline, error);
    return reply != NULL;
}

static json_t *names_of(json_t *headers)
{
    json_t *names = headers ? json_array() : NULL;
    for (void *at = json_object_iter(headers); at; at = json_object_iter_next(headers, at))
        json_array_append_new(names, json_string(json_object_iter_key(at)));
    return names;
}

json_t *routes_list(Page *page)
{
    json_t *list = json_array(), *route;
    LOCK_SCOPE(&page->lock);
    size_t i;
    json_array_foreach (page->routes, i, route)
        json_array_append_new(list,
                              json_pack("{s:s,s:o*,s:o*,s:i}", "url", json_get_text(route, "url"),
                                        "headers", names_of(json_object_get(route, "headers")),
                                        "status", json_deep_copy(json_object_get(route, "status")),
                                        "hits", json_get_int(route, "hits", 0)));
    return list;
}

static void stop(Page *page)
{
    permissions_revoke(page->browser, &page->routes);
    json_decref(page->routes);
}

const PagePart routes_part = {.follow = follow, .on_event = on_event, .stop = stop};
