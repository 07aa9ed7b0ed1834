#include "page/network/site_login.h"

#include "base/text.h"
#include "page/frames.h"
#include "page/loading.h"
#include "page/navigate.h"
#include "policy/url.h"
#include "store/secret_file.h"

enum { MOST_FRAME_LOGINS = 20 };

#define HOW_TO_ANSWER "answer with action dialog, username, and secret or text"

/* A frame whose request for a login was cancelled, and which an answer loads again. */
typedef struct {
    CdpSession session;
    char *frame_id, *url, *origin, *realm;
    /* Where other sites get no cookies, the browser lets their frames log in neither. */
    bool is_shut_out;
} FrameLogin;

static void frame_login_free(void *data)
{
    FrameLogin *frame = data;
    g_free(frame->frame_id);
    g_free(frame->url);
    g_free(frame->origin);
    g_free(frame->realm);
    g_free(frame);
}

bool site_login_is_ours(const Page *page)
{
    return !browser_is_users(page->browser);
}

/* One server is told of at a time, so that a password goes to no other than was named. */
static void announce_first_frame(Page *page)
{
    const FrameLogin *first = page->frame_logins->pdata[0];
    g_autofree char *realm = text_quoted(first->realm, 100);
    page_add_notice(
        page, "login dialog %s: in a frame, %.200s asks for a name and a password; " HOW_TO_ANSWER,
        realm, first->origin);
}

static bool find_frame(const Page *page, const char *frame_id, guint *index)
{
    for (*index = 0; *index < page->frame_logins->len; ++*index)
        if (g_str_equal(((FrameLogin *)page->frame_logins->pdata[*index])->frame_id, frame_id))
            return true;
    return false;
}

static void add_frame(Page *page, CdpSession session, const char *frame_id, const char *url,
                      const char *realm, bool is_shut_out)
{
    guint index;
    if (page->frame_logins->len == MOST_FRAME_LOGINS || find_frame(page, frame_id, &index))
        return;
    FrameLogin frame = {session,         g_strdup(frame_id),
                        g_strdup(url),   url_origin(url) ?: g_strdup(""),
                        g_strdup(realm), is_shut_out};
    g_ptr_array_add(page->frame_logins, g_memdup2(&frame, sizeof frame));
    if (page->frame_logins->len == 1)
        announce_first_frame(page);
}

/* The frame has gone, or gone elsewhere. */
static void forget_frame(Page *page, const char *frame_id)
{
    guint index;
    if (!find_frame(page, frame_id, &index))
        return;
    g_ptr_array_remove_index(page->frame_logins, index);
    if (index == 0 && page->frame_logins->len)
        announce_first_frame(page);
}

/* NULL unless the response asks for a login. */
static const char *challenge_of(const json_t *response)
{
    json_t *headers =
        json_get_int(response, "status", 0) == 401 ? json_object_get(response, "headers") : NULL;
    const char *name;
    json_t *value;
    json_object_foreach (headers, name, value)
        if (g_ascii_strcasecmp(name, "www-authenticate") == 0 &&
            g_regex_match_simple("^(basic|digest|ntlm|negotiate)", json_string_value(value) ?: "",
                                 G_REGEX_CASELESS | G_REGEX_MULTILINE, 0))
            return json_string_value(value);
    return NULL;
}

static char *realm_of(const char *challenge)
{
    const char *realm = strstr(challenge, "realm=\"");
    realm = realm ? realm + strlen("realm=\"") : "";
    return g_strndup(realm, strcspn(realm, "\""));
}

/* A frame that the browser would have asked about is known by now. */
static void on_frame_response(Page *page, CdpSession session, const json_t *params)
{
    const json_t *response = json_object_get(params, "response");
    const char *challenge = challenge_of(response), *frame_id = json_get_text(params, "frameId");
    if (!challenge)
        return;
    g_autofree char *realm = realm_of(challenge);
    if (json_member_is(page->login, "answering", frame_id))
        json_object_set_new(page->login, "refused", json_true());
    else if (site_login_is_ours(page) && g_ascii_strncasecmp(challenge, "basic", 5) == 0)
        add_frame(page, session, frame_id, json_get_text(response, "url"), realm, true);
}

char *site_login_take_header(Page *page, const json_t *paused)
{
    const json_t *answer = json_object_get(page->login, "answer");
    if (!answer || !json_get_bool(page->login, "byHeader", false) ||
        !json_member_is(page->login, "answering", json_get_text(paused, "frameId")))
        return NULL;
    g_autofree char *origin = url_origin(json_get_text(json_object_get(paused, "request"), "url"));
    if (!origin || !json_member_is(page->login, "origin", origin))
        return NULL;
    g_autofree char *pair = g_strconcat(json_get_text(answer, "username"), ":",
                                        json_get_text(answer, "password"), NULL),
                    *coded = g_base64_encode((const guchar *)pair, strlen(pair));
    json_object_del(page->login, "answer");
    return g_strconcat("Basic ", coded, NULL);
}

static void on_challenge(Page *page, const char *challenge)
{
    g_autofree char *realm = realm_of(challenge), *quoted = text_quoted(realm, 100);
    json_object_set_new(page->login, "asked", json_true());
    page_add_notice(page, "login dialog %s: the server asks for a name and a password; %s", quoted,
                    site_login_is_ours(page) ? HOW_TO_ANSWER : "hand over to the user");
    /* With a window, the navigation would wait for a person. */
    if (site_login_is_ours(page))
        cdp_send(page->session, "Page.stopLoading", NULL);
}

/* The answer is given once, and only to the server that asked. */
static json_t *respond_to(Page *page, CdpSession session, const json_t *params)
{
    const json_t *challenge = json_object_get(params, "authChallenge");
    if (!json_member_is(challenge, "source", "Server") ||
        !json_member_is(params, "resourceType", "Document"))
        return json_pack("{s:s}", "response", "Default");
    if (json_member_is(page->login, "answering", json_get_text(params, "frameId"))) {
        json_auto_t *answer = json_incref(json_object_get(page->login, "answer"));
        bool fits =
            answer && json_member_is(page->login, "origin", json_get_text(challenge, "origin"));
        json_object_set_new(page->login, "refused", json_boolean(!fits));
        json_object_del(page->login, "answer");
        if (fits)
            return g_steal_pointer(&answer);
    } else if (json_member_is(params, "frameId", page->frame_id)) {
        return json_pack("{s:s}", "response", "Default");
    } else {
        add_frame(page, session, json_get_text(params, "frameId"),
                  json_get_text(json_object_get(params, "request"), "url"),
                  json_get_text(challenge, "realm"), false);
    }
    return json_pack("{s:s}", "response", "CancelAuth");
}

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    if (g_str_equal(method, "Fetch.authRequired")) {
        cdp_send(session, "Fetch.continueWithAuth",
                 json_pack("{s:s,s:o}", "requestId", json_get_text(params, "requestId"),
                           "authChallengeResponse", respond_to(page, session, params)));
    } else if (g_str_equal(method, "Network.responseReceived") &&
               json_member_is(params, "type", "Document") &&
               !json_member_is(params, "frameId", page->frame_id)) {
        on_frame_response(page, session, params);
    } else if (json_object_get(page->login, "answering")) {
        return;
    } else if (g_str_equal(method, "Network.requestWillBeSent") &&
               json_member_is(params, "type", "Document")) {
        if (!json_member_is(params, "frameId", page->frame_id)) {
            forget_frame(page, json_get_text(params, "frameId"));
            return;
        }
        g_ptr_array_set_size(page->frame_logins, 0);
        json_decref(page->login);
        page->login = json_pack("{s:s,s:s}", "requestId", json_get_text(params, "requestId"), "url",
                                json_get_text(json_object_get(params, "request"), "url"));
    } else if (g_str_equal(method, "Page.frameDetached") &&
               !json_member_is(params, "reason", "swap")) {
        forget_frame(page, json_get_text(params, "frameId"));
    } else if (page->login &&
               json_member_is(params, "requestId", json_get_text(page->login, "requestId")) &&
               !json_object_get(page->login, "asked")) {
        const char *challenge =
            json_member_is(params, "errorText", "net::ERR_INVALID_AUTH_CREDENTIALS")
                ? ""
                : challenge_of(json_object_get(params, "response"));
        if (challenge)
            on_challenge(page, challenge);
    }
}

static void start(Page *page)
{
    page->frame_logins = g_ptr_array_new_with_free_func(frame_login_free);
}

static void stop(Page *page)
{
    g_ptr_array_unref(page->frame_logins);
    json_decref(page->login);
}

const PagePart site_login_part = {.start = start, .on_event = on_event, .stop = stop};

bool site_login_is_asked(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return json_object_get(page->login, "asked") || page->frame_logins->len;
}

/* What is being answered: the tab's own page, or else frames of one server. */
typedef struct {
    char *url, *origin;
    GPtrArray *frames;
} Question;

static void question_clear(Question *question)
{
    g_free(question->url);
    g_free(question->origin);
    g_ptr_array_unref(question->frames);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Question, question_clear)

static Question take_question(Page *page)
{
    LOCK_SCOPE(&page->lock);
    Question question = {.frames = g_ptr_array_new_with_free_func(frame_login_free)};
    GPtrArray *waiting = page->frame_logins;
    bool is_pages = json_object_get(page->login, "asked") || !waiting->len;
    question.url = g_strdup(is_pages ? json_get_text(page->login, "url")
                                     : ((FrameLogin *)waiting->pdata[0])->url);
    question.origin = url_origin(question.url) ?: g_strdup("");
    for (guint i = 0; !is_pages && i < waiting->len;) {
        if (g_str_equal(((FrameLogin *)waiting->pdata[i])->origin, question.origin))
            g_ptr_array_add(question.frames, g_ptr_array_steal_index(waiting, i));
        else
            i++;
    }
    g_clear_pointer(&page->login, json_decref);
    return question;
}

/* One that is not `over` can be answered again. After one that is, the next server is told of. */
static void end_question(Page *page, Question *question, bool is_over)
{
    LOCK_SCOPE(&page->lock);
    if (is_over) {
        if (question->frames->len && page->frame_logins->len)
            announce_first_frame(page);
    } else if (!question->frames->len) {
        json_decref(page->login);
        page->login = json_pack("{s:s,s:b}", "url", question->url, "asked", true);
    }
    while (!is_over && question->frames->len)
        g_ptr_array_insert(page->frame_logins, 0,
                           g_ptr_array_steal_index(question->frames, question->frames->len - 1));
}

/* Loads the tab's page, or `frame` unless that is NULL. */
static bool load_with(Action *action, const Question *question, const FrameLogin *frame,
                      json_t *answer, GError **error)
{
    Page *page = action->page;
    lock_take(&page->lock);
    json_decref(page->login);
    page->login = json_pack("{s:b,s:s,s:s,s:O,s:b}", "asked", true, "answering",
                            frame ? frame->frame_id : page->frame_id, "origin", question->origin,
                            "answer", answer, "byHeader", frame && frame->is_shut_out);
    lock_release(&page->lock);
    action->input = INPUT_UNKNOWN;
    bool loaded =
        frame ? cdp_do(frames_session(page, frame->frame_id, frame->session), "Page.navigate",
                       json_pack("{s:s,s:s}", "url", frame->url, "frameId", frame->frame_id),
                       action->deadline, error)
              : navigate(page, NAVIGATE_OPEN, question->url, UNTIL_LOAD, action->deadline, error);
    loaded = loaded && cdp_sync(page->session.cdp, action->deadline, error);
    LOCK_SCOPE(&page->lock);
    json_auto_t *outcome = g_steal_pointer(&page->login);
    if (!loaded)
        return false;
    action->input = INPUT_ARRIVED;
    return !json_get_bool(outcome, "refused", false) ||
           error_set(error, E_EXPECTATION_FAILED,
                     "the server refused that name and password; ask the user before trying again");
}

static bool log_in(Action *action, const Question *question, const char *username,
                   const char *secret, const char *text, GError **error)
{
    json_auto_t *stored =
        secret ? secret_file_find(action->page->settings->state_dir, secret, error) : NULL;
    if (secret && !stored)
        return false;
    if (stored && !json_member_is(stored, "origin", question->origin))
        return error_set(
            error, E_POLICY_DENIED,
            "secret %s is for %s only, and %.200s asks; check the address, and tell the user",
            secret, json_get_text(stored, "origin"), question->origin);
    json_auto_t *answer =
        json_pack("{s:s,s:s,s:s}", "response", "ProvideCredentials", "username", username,
                  "password", stored ? json_get_text(stored, "value") : text);
    if (!question->frames->len)
        return load_with(action, question, NULL, answer, error);
    settle_begin_outside(action->page, &action->cause);
    for (guint i = 0; i < question->frames->len; i++)
        if (!load_with(action, question, question->frames->pdata[i], answer, error))
            return false;
    if (((FrameLogin *)question->frames->pdata[0])->is_shut_out)
        g_string_append(action->headline,
                        "; the browser keeps no login for a frame of another site, so it held for "
                        "this one page: open the frame's URL to do more");
    return action_settle(action, error);
}

bool site_login_answer(Action *action, bool accept, const char *username, const char *secret,
                       const char *text, GError **error)
{
    if (!site_login_is_ours(action->page))
        return error_set(
            error, E_POLICY_DENIED,
            "in the user's browser, a server's login is the user's to answer; hand over");
    if (accept && !*username)
        return error_set(
            error, E_BAD_ARG,
            "a login needs username, and secret or text; add them, or pass accept false");
    g_string_assign(action->headline,
                    accept ? "answered the login dialog" : "dismissed the login dialog");
    action->has_effect = true;
    g_auto(Question) question = take_question(action->page);
    bool is_over = !accept || log_in(action, &question, username, secret, text, error);
    end_question(action->page, &question, is_over);
    return is_over;
}
