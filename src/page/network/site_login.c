#include "page/network/site_login.h"

#include "base/text.h"
#include "page/loading.h"
#include "page/navigate.h"
#include "page/network/routes.h"
#include "policy/url.h"
#include "store/secret_file.h"

static const char *challenge_of(json_t *headers)
{
    const char *name;
    json_t *value;
    json_object_foreach (headers, name, value)
        if (g_ascii_strcasecmp(name, "www-authenticate") == 0 &&
            g_regex_match_simple("^(basic|digest|ntlm|negotiate)", json_string_value(value) ?: "",
                                 G_REGEX_CASELESS | G_REGEX_MULTILINE, 0))
            return json_string_value(value);
    return NULL;
}

static void on_challenge(Page *page, const char *challenge)
{
    const char *realm = strstr(challenge, "realm=\"");
    realm = realm ? realm + strlen("realm=\"") : "";
    g_autofree char *name = g_strndup(realm, strcspn(realm, "\"")),
                    *quoted = text_quoted(name, 100);
    json_object_set_new(page->login, "asked", json_true());
    page_add_notice(page, "login dialog %s: the server asks for a name and a password; %s", quoted,
                    browser_is_users(page->browser)
                        ? "hand over to the user"
                        : "answer with action dialog, username, and secret or text");
    /* With a window, the navigation would wait for a person. */
    if (!browser_is_users(page->browser))
        cdp_send(page->session, "Page.stopLoading", NULL);
}

/* The answer is given once, and only to the server that asked. */
static void on_auth_required(Page *page, CdpSession session, const json_t *params)
{
    const json_t *challenge = json_object_get(params, "authChallenge");
    json_t *answer = json_object_get(page->login, "answer");
    bool fits = answer && json_member_is(challenge, "source", "Server") &&
                json_member_is(page->login, "origin", json_get_text(challenge, "origin"));
    json_object_set_new(page->login, "refused", json_boolean(!fits));
    cdp_send(session, "Fetch.continueWithAuth",
             json_pack("{s:s,s:o}", "requestId", json_get_text(params, "requestId"),
                       "authChallengeResponse",
                       fits ? json_incref(answer) : json_pack("{s:s}", "response", "CancelAuth")));
    json_object_del(page->login, "answer");
}

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    if (g_str_equal(method, "Fetch.authRequired")) {
        on_auth_required(page, session, params);
    } else if (json_object_get(page->login, "answering")) {
        return;
    } else if (g_str_equal(method, "Network.requestWillBeSent") &&
               json_member_is(params, "type", "Document") &&
               json_member_is(params, "frameId", page->frame_id)) {
        json_decref(page->login);
        page->login = json_pack("{s:s,s:s}", "requestId", json_get_text(params, "requestId"), "url",
                                json_get_text(json_object_get(params, "request"), "url"));
    } else if (page->login &&
               json_member_is(params, "requestId", json_get_text(page->login, "requestId")) &&
               !json_object_get(page->login, "asked")) {
        const json_t *response = json_object_get(params, "response");
        const char *challenge =
            json_get_int(response, "status", 0) == 401
                ? challenge_of(json_object_get(response, "headers"))
            : json_member_is(params, "errorText", "net::ERR_INVALID_AUTH_CREDENTIALS") ? ""
                                                                                       : NULL;
        if (challenge)
            on_challenge(page, challenge);
    }
}

static void stop(Page *page)
{
    json_decref(page->login);
}

const PagePart site_login_part = {.on_event = on_event, .stop = stop};

bool site_login_is_asked(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return json_object_get(page->login, "asked");
}

/* Merges `changes`, which it takes, into the login, and returns a copy of that. NULL forgets the
 * login. */
static json_t *update(Page *page, json_t *changes)
{
    LOCK_SCOPE(&page->lock);
    json_t *copy = json_deep_copy(page->login);
    if (changes)
        json_object_update_new(page->login, changes);
    else
        g_clear_pointer(&page->login, json_decref);
    return copy;
}

static bool load_with(Action *action, const char *url, const char *origin, const char *username,
                      const char *password, GError **error)
{
    Page *page = action->page;
    json_decref(update(page, json_pack("{s:b,s:s,s:{s:s,s:s,s:s}}", "answering", true, "origin",
                                       origin, "answer", "response", "ProvideCredentials",
                                       "username", username, "password", password)));
    action->input = INPUT_UNKNOWN;
    bool loaded = routes_refresh(page, action->deadline, error) &&
                  navigate(page, NAVIGATE_OPEN, url, UNTIL_LOAD, action->deadline, error);
    json_auto_t *outcome = NULL;
    {
        LOCK_SCOPE(&page->lock);
        outcome = g_steal_pointer(&page->login);
        if (!loaded || json_get_bool(outcome, "refused", false))
            page->login = json_pack("{s:s,s:b}", "url", url, "asked", true);
    }
    (void)routes_refresh(page, action->deadline, NULL);
    if (!loaded)
        return false;
    action->input = INPUT_ARRIVED;
    return !json_get_bool(outcome, "refused", false) ||
           error_set(error, E_EXPECTATION_FAILED,
                     "the server refused that name and password; ask the user before trying again");
}

bool site_login_answer(Action *action, bool accept, const char *username, const char *secret,
                       const char *text, GError **error)
{
    Page *page = action->page;
    if (browser_is_users(page->browser))
        return error_set(
            error, E_POLICY_DENIED,
            "in the user's browser, a server's login is the user's to answer; hand over");
    if (accept && !*username)
        return error_set(
            error, E_BAD_ARG,
            "a login needs username, and secret or text; add them, or pass accept false");
    json_auto_t *login = update(page, accept ? json_object() : NULL);
    g_string_assign(action->headline,
                    accept ? "answered the login dialog" : "dismissed the login dialog");
    action->has_effect = true;
    if (!accept)
        return true;
    const char *url = json_get_text(login, "url");
    g_autofree char *origin = url_origin(url);
    json_auto_t *stored =
        secret ? secret_file_find(page->settings->state_dir, secret, error) : NULL;
    if (secret && !stored)
        return false;
    if (stored && g_strcmp0(json_get_text(stored, "origin"), origin) != 0)
        return error_set(
            error, E_POLICY_DENIED,
            "secret %s is for %s only, and %.200s asks; check the address, and tell the user",
            secret, json_get_text(stored, "origin"), origin);
    return load_with(action, url, origin ?: "", username,
                     stored ? json_get_text(stored, "value") : text, error);
}
