#include "page/context/grants.h"

#include "policy/url.h"

static const struct {
    const char *name, *stand_in;
} permissions[] = {
    {"camera", "a grey picture"},
    {"clipboard-read", "the text that was last copied in this tab"},
    {"clipboard-write", "a clipboard of this tab's own"},
    {"geolocation", "only a position that is emulated"},
    {"microphone", "silence"},
    {"midi", "no devices"},
    {"notifications", "notifications that are not shown"},
    {"persistent-storage", "a yes, but no more lasting storage"},
};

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

const PagePart grants_part = {.follow = follow, .on_event = on_event};

static const char *stand_in_for(const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(permissions); i++) {
        if (g_str_equal(permissions[i].name, name))
            return permissions[i].stand_in;
        g_string_append_printf(names, " %s", permissions[i].name);
    }
    error_set(error, E_BAD_ARG, "grant needs the name of a permission; give one of:%s", names->str);
    return NULL;
}

const char *grants_give_permission(Page *page, const char *name, GError **error)
{
    g_autofree char *url = page_url(page), *origin = url_origin(url);
    const char *stand_in = stand_in_for(name, error);
    if (!stand_in)
        return NULL;
    if (!origin) {
        error_set(error, E_BAD_ARG, "a permission is for the page's origin; open the site first");
        return NULL;
    }
    stand_ins_grant(page, origin, name);
    /* Reading is of no use to a page that may not write. */
    if (g_str_equal(name, "clipboard-read"))
        stand_ins_grant(page, origin, "clipboard-write");
    return stand_in;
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
