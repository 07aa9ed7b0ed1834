#include "page/network/routes.h"

#include "page/document.h"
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
    bool any = json_array_size(patterns);
    /* What a cache or a service worker answers is never seen by Fetch. */
    cdp_send(session, "Network.setCacheDisabled", json_pack("{s:b}", "cacheDisabled", any));
    cdp_send(session, "Network.setBypassServiceWorker", json_pack("{s:b}", "bypass", any));
    return cdp_begin(session, any ? "Fetch.enable" : "Fetch.disable",
                     any ? json_pack("{s:O}", "patterns", patterns) : NULL);
}

void routes_follow(Page *page, CdpSession session)
{
    if (json_array_size(page->routes))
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

void routes_on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    if (!g_str_equal(method, "Fetch.requestPaused"))
        return;
    const json_t *request = json_object_get(params, "request");
    const char *url = json_get_text(request, "url");
    json_t *route = NULL;
    for (size_t i = json_array_size(page->routes); !route && i-- > 0;)
        if (matches(json_get_text(json_array_get(page->routes, i), "url"), url))
            route = json_array_get(page->routes, i);
    /* A mock would run script as the forbidden origin. The guard stops it, and says why. */
    if (json_member_is(params, "resourceType", "Document") && !url_check(url, page->settings, NULL))
        route = NULL;
    json_object_set_new(route, "hits", json_integer(json_get_int(route, "hits", 0) + 1));

    bool mocks = json_object_get(route, "status");
    json_t *answer = mocks   ? mock_answer(route, request)
                     : route ? json_pack("{s:s}", "errorReason", "BlockedByClient")
                             : json_object();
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
    for (size_t i = before; i-- > 0;)
        if (!url || json_member_is(json_array_get(page->routes, i), "url", url))
            json_array_remove(page->routes, i);
    size_t left = json_array_size(page->routes);
    if (url && !added && left == before)
        return error_set(error, E_BAD_ARG, "no rule has that url; action status lists them");
    if (added && left >= ROUTES_MAX)
        return error_set(error, E_LIMIT, "a tab has at most %d rules; reset some", ROUTES_MAX);
    json_array_append_new(page->routes, json_deep_copy(added));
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
    return change(page, json_get_text(route, "url"), route, deadline, error);
}

bool routes_remove(Page *page, const char *url, Deadline deadline, GError **error)
{
    return change(page, url, NULL, deadline, error);
}

json_t *routes_list(Page *page)
{
    json_t *list = json_array(), *route;
    LOCK_SCOPE(&page->lock);
    size_t i;
    json_array_foreach (page->routes, i, route)
        json_array_append_new(list,
                              json_pack("{s:s,s:o*,s:i}", "url", json_get_text(route, "url"),
                                        "status", json_deep_copy(json_object_get(route, "status")),
                                        "hits", json_get_int(route, "hits", 0)));
    return list;
}
