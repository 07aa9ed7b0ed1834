#include "page/context/grants.h"

#include "base/text.h"
#include "browser/permissions.h"
#include "policy/url.h"

#define PERMISSIONS                                                                                \
    "camera clipboard-read clipboard-write geolocation microphone midi notifications "             \
    "persistent-storage"

static void follow(Page *page, CdpSession session)
{
    if (!page->settings->accept_certificates || browser_is_users(page->browser))
        return;
    cdp_send(session, "Security.enable", NULL);
    cdp_send(session, "Security.setOverrideCertificateErrors",
             json_pack("{s:b}", "override", true));
}

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    if (!g_str_equal(method, "Security.certificateError"))
        return;
    bool listed =
        url_is_listed(json_get_text(params, "requestURL"), page->settings->accept_certificates);
    /* Refused this way, a navigation ends with no error page and no reason. */
    if (!listed && page->loading.phase == LOAD_FETCHING && !page->loading.error)
        page->loading.error = g_strdup("net::ERR_CERT_INVALID");
    cdp_send(session, "Security.handleCertificateError",
             json_pack("{s:i,s:s}", "eventId", json_get_int(params, "eventId", 0), "action",
                       listed ? "continue" : "cancel"));
}

/* The page itself holds the grant of an emulated position, which ends apart from these. */
static const void *holder_of(const Page *page)
{
    return &page->has_passkey;
}

static void stop(Page *page)
{
    permissions_revoke(page->browser, holder_of(page));
}

const PagePart grants_part = {.follow = follow, .on_event = on_event, .stop = stop};

/* A headless browser has a clipboard of its own; one with a window shares the user's. */
static bool check_clipboard_is_ours(Page *page, Deadline deadline, GError **error)
{
    json_auto_t *version =
        cdp_call(browser_session(page->browser), "Browser.getVersion", NULL, deadline, error);
    return version && (strstr(json_get_text(version, "userAgent"), "Headless") ||
                       error_set(error, E_POLICY_DENIED,
                                 "this browser has a window, so its clipboard is the user's; use "
                                 "action paste to give the page text"));
}

bool grants_give_permission(Page *page, const char *name, Deadline deadline, GError **error)
{
    g_autofree char *url = page_url(page), *origin = url_origin(url);
    if (!text_has_word(PERMISSIONS, name))
        return error_set(error, E_BAD_ARG,
                         "grant needs the name of a permission; give one of: " PERMISSIONS);
    if (!origin)
        return error_set(error, E_BAD_ARG,
                         "a permission is for the page's origin; open the site first");
    if (g_str_equal(name, "clipboard-read") && !check_clipboard_is_ours(page, deadline, error))
        return false;
    g_autofree char *context = browser_isolated_context(page->browser, page->target_id, deadline);
    permissions_grant(page->browser, holder_of(page), context, origin, name);
    /* Reading is of no use to a page that may not write. */
    if (g_str_equal(name, "clipboard-read"))
        permissions_grant(page->browser, holder_of(page), context, origin, "clipboard-write");
    return cdp_do(browser_session(page->browser), "Browser.getVersion", NULL, deadline, error);
}

bool grants_add_passkey(Page *page, Deadline deadline, GError **error)
{
    page->has_passkey = page->has_passkey ||
                        (cdp_do(page->session, "WebAuthn.enable", NULL, deadline, error) &&
                         cdp_do(page->session, "WebAuthn.addVirtualAuthenticator",
                                json_pack("{s:{s:s,s:s,s:b,s:b,s:b}}", "options", "protocol",
                                          "ctap2", "transport", "internal", "hasResidentKey", true,
                                          "hasUserVerification", true, "isUserVerified", true),
                                deadline, error));
    return page->has_passkey;
}
