#include "page/context/login.h"

#include "page/context/storage.h"
#include "page/internal.h"
#include "page/loading.h"
#include "page/network/network.h"
#include "policy/url.h"

enum { CLOSE_MS = 5000 };

/* Storage is reached only through a page of its origin. For any but the tab's own, a second tab
 * shows an empty page there, which comes from us: no request leaves. */
typedef struct {
    Page *page;
    char *target_id; /* NULL until it is needed */
    CdpSession session;
} Visitor;

static void answer_empty(CdpSession session, const char *method, json_t *params,
                         G_GNUC_UNUSED void *data)
{
    if (g_str_equal(method, "Fetch.requestPaused"))
        cdp_send(session, "Fetch.fulfillRequest",
                 json_pack("{s:s,s:i,s:[{s:s,s:s}],s:s}", "requestId",
                           json_get_text(params, "requestId"), "responseCode", 200,
                           "responseHeaders", "name", "Content-Type", "value", "text/html", "body",
                           ""));
}

static void visitor_clear(Visitor *visitor)
{
    if (!visitor->target_id)
        return;
    browser_close_tabs(visitor->page->browser, (const char *const[]){visitor->target_id, NULL},
                       deadline_in(CLOSE_MS, NULL), NULL);
    cdp_unlisten_all(visitor->page->session.cdp, visitor);
    g_free(visitor->target_id);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Visitor, visitor_clear)

static bool open_visitor(Visitor *visitor, Deadline deadline, GError **error)
{
    Browser *browser = visitor->page->browser;
    g_autofree char *context_id =
        browser_isolated_context(browser, visitor->page->target_id, deadline);
    visitor->target_id = browser_open_tab(browser, context_id, deadline, error);
    if (!visitor->target_id ||
        !browser_attach(browser, visitor->target_id, &visitor->session, deadline, error))
        return false;
    cdp_listen(visitor->session, answer_empty, visitor);
    cdp_send(visitor->session, "Network.enable", NULL);
    return cdp_do(visitor->session, "Network.setBypassServiceWorker",
                  json_pack("{s:b}", "bypass", true), deadline, error) &&
           cdp_do(visitor->session, "Fetch.enable", NULL, deadline, error);
}

static bool visit(Visitor *visitor, const char *origin, StorageArea *area, Deadline deadline,
                  GError **error)
{
    g_autofree char *url = page_url(visitor->page);
    g_autofree char *shown = url_origin(url);
    g_autofree char *failure = loading_error(visitor->page);
    *area = storage_area(visitor->page, origin, true);
    if (g_strcmp0(shown, origin) == 0 && !failure)
        return true;
    if (!visitor->target_id && !open_visitor(visitor, deadline, error))
        return false;
    area->session = visitor->session;
    return cdp_do(area->session, "Page.navigate", json_pack("{s:s}", "url", origin), deadline,
                  error);
}

/* Adds the origins of `list`, whose members have a `url`, to the keys of `origins`. */
static void add_origins(Page *page, json_t *origins, const json_t *list)
{
    size_t i;
    json_t *item;
    json_array_foreach (list, i, item) {
        g_autofree char *origin = url_origin(json_get_text(item, "url"));
        if (origin && url_check(origin, page->settings, NULL))
            json_object_set_new(origins, origin, json_true());
    }
}

static bool is_sent_to_any(const json_t *cookie, json_t *origins)
{
    const char *domain = json_get_text(cookie, "domain"), *origin;
    json_t *unused;
    json_object_foreach (origins, origin, unused) {
        g_autofree char *host = NULL;
        g_uri_split_network(origin, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL);
        if (host && (g_str_equal(host, domain + (*domain == '.')) ||
                     (*domain == '.' && g_str_has_suffix(host, domain))))
            return true;
    }
    return false;
}

static json_t *capture_cookies(Page *page, json_t *visited, Deadline deadline, GError **error)
{
    json_auto_t *contacted = json_copy(visited);
    json_auto_t *requests = network_events(page, (NetworkQuery){.limit = NETWORK_RING}, deadline);
    add_origins(page, contacted, requests);
    g_autofree char *isolated = browser_isolated_context(page->browser, page->target_id, deadline);
    json_t *cookies = storage_all_cookies(page, isolated, deadline, error);
    for (size_t i = json_array_size(cookies); i-- > 0;) {
        const json_t *cookie = json_array_get(cookies, i);
        if (!is_sent_to_any(cookie, contacted) &&
            !(isolated && storage_may_use_cookie(cookie, page->settings)))
            json_array_remove(cookies, i);
    }
    return cookies;
}

#define UNIT_MARK "\uFDD0"

char *login_mark_units(const char *json)
{
    /* Other escapes and whole pairs are passed over, so that no match starts inside one. */
    g_autoptr(GRegex) unit = g_regex_new(
        "\\\\(?:ud[89ab]..\\\\ud[c-f]..|[^u])(*SKIP)(*FAIL)|\\\\u(0000|fdd0|d[89a-f][0-9a-f]{2})",
        G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    return g_regex_replace(unit, json, -1, 0, UNIT_MARK "\\1", 0, NULL);
}

char *login_unmark_units(const char *json)
{
    g_autoptr(GRegex) mark = g_regex_new(UNIT_MARK "([0-9a-f]{4})", G_REGEX_RAW, 0, NULL);
    return g_regex_replace(mark, json, -1, 0, "\\\\u\\1", 0, NULL);
}

/* Calls `function` in the visitor's blank page. Takes `argument`. */
static json_t *run_at(StorageArea area, const char *function, json_t *argument, Deadline deadline,
                      GError **error)
{
    json_auto_t *held = argument;
    json_auto_t *global = cdp_call(area.session, "Runtime.evaluate",
                                   json_pack("{s:s}", "expression", "window"), deadline, error);
    json_auto_t *reply =
        global ? cdp_call(area.session, "Runtime.callFunctionOn",
                          json_pack("{s:s,s:s,s:[{s:O}],s:b}", "objectId",
                                    json_get_text(json_object_get(global, "result"), "objectId"),
                                    "functionDeclaration", function, "arguments", "value", held,
                                    "returnByValue", true),
                          deadline, error)
               : NULL;
    if (json_object_get(reply, "exceptionDetails")) {
        error_set(error, E_EVAL,
                  "the browser refused the use of that storage, which may be full; clear it first");
        return NULL;
    }
    return reply ? json_incref(json_object_get(json_object_get(reply, "result"), "value")
                                   ?: json_null())
                 : NULL;
}

static const char READ_ITEMS[] =
    "() => { const mark = (text) => text.replace(/[\\0\\ufdd0\\ud800-\\udfff]/gu, (unit) => "
    "'\\ufdd0' + unit.charCodeAt().toString(16).padStart(4, '0'));"
    "return Array.from({ length: localStorage.length }, (_, at) => "
    "localStorage.key(at)).map((name) => ({ name: mark(name), value: "
    "mark(localStorage.getItem(name)) })) }";

static const char WRITE_ITEMS[] =
    "(items) => { const plain = (text) => text.replace(/\\ufdd0([0-9a-f]{4})/gi, (_, hex) => "
    "String.fromCharCode(parseInt(hex, 16)));"
    "for (const { name, value } of items ?? []) localStorage.setItem(plain(name), plain(value)) }";

json_t *login_capture(Page *page, Deadline deadline, GError **error)
{
    json_auto_t *history =
        cdp_call(page->session, "Page.getNavigationHistory", NULL, deadline, error);
    json_auto_t *visited = json_object(), *origins = json_array();
    add_origins(page, visited, json_object_get(history, "entries"));
    json_auto_t *cookies = history ? capture_cookies(page, visited, deadline, error) : NULL;
    if (!cookies)
        return NULL;
    g_auto(Visitor) visitor = {page};
    const char *origin;
    json_t *unused;
    json_object_foreach (visited, origin, unused) {
        StorageArea area;
        json_auto_t *items = visit(&visitor, origin, &area, deadline, error)
                                 ? run_at(area, READ_ITEMS, json_null(), deadline, error)
                                 : NULL;
        if (!items)
            return NULL;
        if (json_array_size(items))
            json_array_append_new(origins,
                                  json_pack("{s:s,s:O}", "origin", origin, "localStorage", items));
    }
    return json_pack("{s:O,s:O}", "cookies", cookies, "origins", origins);
}

static bool all_have(const json_t *list, const char *first, const char *second)
{
    size_t i;
    json_t *item;
    json_array_foreach (list, i, item)
        if (!json_get_string(item, first) || !json_get_string(item, second))
            return false;
    return !list || json_is_array(list);
}

static bool check_shape(const json_t *cookies, const json_t *origins, GError **error)
{
    bool fits = (cookies || origins) && all_have(cookies, "name", "value") &&
                all_have(cookies, "domain", "path") && all_have(origins, "origin", "origin");
    for (size_t i = 0; i < json_array_size(origins); i++)
        fits &=
            all_have(json_object_get(json_array_get(origins, i), "localStorage"), "name", "value");
    if (json_array_size(origins) > LOGIN_MOST_ORIGINS)
        return error_set(error, E_LIMIT, "the file has more than %d origins; split it",
                         LOGIN_MOST_ORIGINS);
    return fits || error_set(error, E_BAD_ARG,
                             "the file is not a storageState; give one that action save or "
                             "Playwright wrote");
}

static char *cookie_key(const json_t *cookie)
{
    const char *domain = json_get_text(cookie, "domain");
    g_autofree char *host = g_ascii_strdown(domain + (*domain == '.'), -1);
    return g_strjoin("\n", host, json_get_text(cookie, "name"), json_get_text(cookie, "value"),
                     NULL);
}

static bool restore_items(Visitor *visitor, const char *origin, const json_t *items,
                          Deadline deadline, GError **error)
{
    StorageArea area;
    json_auto_t *done =
        visit(visitor, origin, &area, deadline, error)
            ? run_at(area, WRITE_ITEMS, json_deep_copy(items) ?: json_null(), deadline, error)
            : NULL;
    return done != NULL;
}

/* The browser drops a cookie that has expired or breaks a rule, and does not always say so. */
static json_t *give_cookies(Page *page, const json_t *cookies, Deadline deadline, GError **error)
{
    size_t i;
    json_t *cookie;
    bool all_at_once = storage_set_cookies(page, cookies, deadline, NULL);
    json_array_foreach (all_at_once ? NULL : cookies, i, cookie) {
        json_auto_t *one = json_pack("[O]", cookie);
        (void)storage_set_cookies(page, one, deadline, NULL);
    }
    g_autofree char *context = browser_isolated_context(page->browser, page->target_id, deadline);
    json_auto_t *held = storage_all_cookies(page, context, deadline, error), *taken = json_object();
    json_array_foreach (held, i, cookie) {
        g_autofree char *key = cookie_key(cookie);
        json_object_set(taken, key, json_true());
    }
    json_t *refused = held ? json_array() : NULL;
    json_array_foreach (held ? cookies : NULL, i, cookie) {
        g_autofree char *key = cookie_key(cookie);
        if (!json_object_get(taken, key))
            json_array_append(refused, json_object_get(cookie, "name"));
    }
    return refused;
}

json_t *login_restore(Page *page, const json_t *state, Deadline deadline, GError **error)
{
    json_t *cookies = json_object_get(state, "cookies"), *item;
    json_t *origins = json_object_get(state, "origins");
    if (!check_shape(cookies, origins, error))
        return NULL;
    json_auto_t *allowed = json_array();
    size_t i;
    json_array_foreach (cookies, i, item)
        if (storage_may_use_cookie(item, page->settings))
            json_array_append(allowed, item);
    json_auto_t *refused = give_cookies(page, allowed, deadline, error);
    if (!refused)
        return NULL;

    g_auto(Visitor) visitor = {page};
    size_t restored = 0;
    json_array_foreach (origins, i, item) {
        g_autofree char *url = url_admit(json_get_text(item, "origin"), page->settings, NULL);
        g_autofree char *origin = url ? url_origin(url) : NULL;
        if (origin && !restore_items(&visitor, origin, json_object_get(item, "localStorage"),
                                     deadline, error))
            return NULL;
        restored += origin != NULL;
    }
    size_t skipped = json_array_size(cookies) - json_array_size(allowed) + i - restored;
    return json_pack("{s:I,s:O,s:I,s:I}", "cookies",
                     (json_int_t)(json_array_size(allowed) - json_array_size(refused)), "refused",
                     refused, "origins", (json_int_t)restored, "skipped", (json_int_t)skipped);
}
