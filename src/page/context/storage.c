#include "page/context/storage.h"

#include "page/internal.h"
#include "policy/url.h"

static json_t *from_browser(const json_t *cookie)
{
    const json_t *partition = json_object_get(cookie, "partitionKey");
    return json_pack(
        "{s:s,s:s,s:s,s:s,s:o,s:b,s:b,s:s,s:s*,s:O*}", "name", json_get_text(cookie, "name"),
        "value", json_get_text(cookie, "value"), "domain", json_get_text(cookie, "domain"), "path",
        json_get_text(cookie, "path"), "expires",
        json_rounded(json_get_number(cookie, "expires", -1)), "httpOnly",
        json_get_bool(cookie, "httpOnly", false), "secure", json_get_bool(cookie, "secure", false),
        "sameSite", json_get_string(cookie, "sameSite") ?: "Lax", "partitionKey",
        json_get_string(partition, "topLevelSite"), "_crHasCrossSiteAncestor",
        json_object_get(partition, "hasCrossSiteAncestor"));
}

/* The members that tell one cookie from another. */
static json_t *identity_of(const json_t *cookie)
{
    const char *site = json_get_string(cookie, "partitionKey");
    return json_pack("{s:s,s:s*,s:s*,s:s,s:o*}", "name", json_get_text(cookie, "name"), "url",
                     json_get_string(cookie, "url"), "domain", json_get_string(cookie, "domain"),
                     "path", json_get_string(cookie, "path") ?: "/", "partitionKey",
                     site ? json_pack("{s:s,s:b}", "topLevelSite", site, "hasCrossSiteAncestor",
                                      json_get_bool(cookie, "_crHasCrossSiteAncestor", true))
                          : NULL);
}

static json_t *for_browser(const json_t *cookie)
{
    json_t *param = identity_of(cookie);
    double expires = json_get_number(cookie, "expires", -1);
    json_object_update_new(param, json_pack("{s:s,s:b,s:O*,s:s*,s:o*}", "value",
                                            json_get_text(cookie, "value"), "httpOnly",
                                            json_get_bool(cookie, "httpOnly", false), "secure",
                                            json_object_get(cookie, "secure"), "sameSite",
                                            json_get_string(cookie, "sameSite"), "expires",
                                            expires < 0 ? NULL : json_real(expires)));
    return param;
}

bool storage_may_use_cookie(const json_t *cookie, const Settings *settings)
{
    return url_allows_cookie_domain(json_get_text(cookie, "domain"), settings);
}

static json_t *read_cookies(CdpSession session, const char *method, json_t *params,
                            Deadline deadline, GError **error)
{
    json_auto_t *reply = cdp_call(session, method, params, deadline, error);
    json_t *cookies = reply ? json_array() : NULL, *cookie;
    size_t i;
    json_array_foreach (json_object_get(reply, "cookies"), i, cookie)
        json_array_append_new(cookies, from_browser(cookie));
    return cookies;
}

json_t *storage_cookies(Page *page, Deadline deadline, GError **error)
{
    return read_cookies(page->session, "Network.getCookies", NULL, deadline, error);
}

/* Asked of a tab's own session, it would give the profile's whatever context the tab is in. */
json_t *storage_all_cookies(Page *page, const char *context_id, Deadline deadline, GError **error)
{
    return read_cookies(browser_session(page->browser), "Storage.getCookies",
                        json_pack("{s:s*}", "browserContextId", context_id), deadline, error);
}

bool storage_set_cookies(Page *page, const json_t *cookies, Deadline deadline, GError **error)
{
    json_t *params = json_array(), *cookie;
    size_t i;
    json_array_foreach (cookies, i, cookie)
        json_array_append_new(params, for_browser(cookie));
    g_autoptr(GError) cause = NULL;
    if (cdp_do(page->session, "Network.setCookies", json_pack("{s:o}", "cookies", params), deadline,
               &cause))
        return true;
    if (error_code(cause) != E_CDP)
        return error_pass(error, g_steal_pointer(&cause));
    return error_set(error, E_BAD_ARG,
                     "the browser refused a cookie; check its name, value, domain and attributes");
}

bool storage_delete_cookie(Page *page, const json_t *cookie, Deadline deadline, GError **error)
{
    return cdp_do(page->session, "Network.deleteCookies", identity_of(cookie), deadline, error);
}

StorageArea storage_area(Page *page, const char *origin, bool local)
{
    return (StorageArea){page->session, origin, local};
}

static json_t *area_params(StorageArea area, const char *name, const char *value)
{
    return json_pack("{s:{s:s+,s:b},s:s*,s:s*}", "storageId", "storageKey", area.origin, "/",
                     "isLocalStorage", area.local, "key", name, "value", value);
}

json_t *storage_items(StorageArea area, Deadline deadline, GError **error)
{
    json_auto_t *reply = cdp_call(area.session, "DOMStorage.getDOMStorageItems",
                                  area_params(area, NULL, NULL), deadline, error);
    json_t *items = reply ? json_array() : NULL, *pair;
    size_t i;
    json_array_foreach (json_object_get(reply, "entries"), i, pair)
        json_array_append_new(items, json_pack("{s:O,s:O}", "name", json_array_get(pair, 0),
                                               "value", json_array_get(pair, 1)));
    return items;
}

bool storage_put(StorageArea area, const char *name, const char *value, Deadline deadline,
                 GError **error)
{
    return cdp_do(area.session,
                  !name   ? "DOMStorage.clear"
                  : value ? "DOMStorage.setDOMStorageItem"
                          : "DOMStorage.removeDOMStorageItem",
                  area_params(area, name, value), deadline, error);
}
