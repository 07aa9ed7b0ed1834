/* What reaches the extension's listener. Each line of an input is a frame of one socket; or, as
 * {http: {...}}, a request; or {admit: true}, for which the target proves the token.
 * Covers: src/pairing/control_socket.c src/pairing/extension_routes.c src/browser/relay.c
 * Covers: src/cdp/envelope.c */
#include "browser/relay.h"
#include "cdp/envelope.h"
#include "cdp/transport.h"
#include "fuzz.h"
#include "pairing/control_socket.h"
#include "pairing/extension_routes.h"

#define TOKEN "8c1f0e6b7a2d4c3958e7f6a1b0c9d2e3f4a5b6c7d8e9f0a1b2c3d4e5f6a7b8c9"
#define NONCE "0000000000000000000000000000000000000000000000000000000000000000"

static const Pairing pairing = {TOKEN, 3088};
static char our_nonce[TOKEN_CHARS + 1];

void take_frame(Peer, const char *, size_t) IN_PLACE_OF(listener_send);
void take_frame(Peer peer G_GNUC_UNUSED, const char *text, size_t size)
{
    json_auto_t *frame = json_loadb(text, size, 0, NULL);
    g_assert_nonnull(frame);
    g_assert_null(memmem(text, size, TOKEN, TOKEN_CHARS));
    if (json_member_is(frame, "kind", "challenge"))
        g_strlcpy(our_nonce, json_get_text(frame, "nonce"), sizeof our_nonce);
}

static bool say(Peer peer, const char *frame)
{
    return control_socket_receive(&pairing, peer, g_strdup(frame), strlen(frame));
}

static Cdp *admit(Peer peer)
{
    g_assert_true(say(peer, "{\"kind\":\"hello\",\"nonce\":\"" NONCE "\"}"));
    g_autofree char *proof = pairing_proof(&pairing, "extension", NONCE, our_nonce);
    g_autofree char *frame = g_strdup_printf("{\"kind\":\"proof\",\"proof\":\"%s\"}", proof);
    g_assert_true(say(peer, frame));
    return relay_connect(deadline_in(0, NULL), NULL);
}

/* In `authorization`, $ stands for the token. */
static void check_request(const json_t *given)
{
    g_autoptr(GString) authorization = g_string_new(json_get_text(given, "authorization"));
    g_string_replace(authorization, "$", TOKEN, 1);
    g_autofree char *body = json_to_text(json_object_get(given, "body"));
    HttpRequest request = {.method = json_get_text(given, "method"),
                           .path = json_get_text(given, "path"),
                           .host = json_get_text(given, "host"),
                           .origin = json_get_text(given, "origin"),
                           .authorization = authorization->str,
                           .content_type = json_get_text(given, "type"),
                           .body = body,
                           .upgrade = json_get_bool(given, "upgrade", false)};
    HttpResponse response = extension_routes_respond(&pairing, &request);
    g_free(response.body);
    if (response.status == 200)
        g_assert_true(g_str_has_suffix(request.authorization, TOKEN));
    if (response.status != 403) {
        g_assert_true(g_str_has_suffix(request.host, ":3088"));
        g_assert_true(!*request.origin || g_str_has_prefix(request.origin, "chrome-extension://"));
    }
    g_assert_false(response.cross_origin && strpbrk(request.origin, "\r\n"));
}

/* Of JSON as a browser writes it, the quick reading agrees with the parser's. */
static void check_envelope(const json_t *message)
{
    g_autofree char *text = json_to_text(message);
    const json_t *id = json_object_get(message, "id");
    Envelope envelope;
    if (!json_is_object(message) || !envelope_read(text, strlen(text), &envelope))
        return;
    if (json_integer_value(id) > 0 && json_integer_value(id) < G_MAXINT)
        g_assert_cmpint(envelope.id, ==, json_integer_value(id));
    if (!envelope.id && !strchr(envelope.method, '\\'))
        g_assert_cmpstr(envelope.method, ==, json_get_string(message, "method"));
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    static Peer peer;
    peer++;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Cdp *cdp = NULL;
    CdpRequest *waiting = NULL;
    for (char **line = lines; *line; line++) {
        json_auto_t *value = json_loads(*line, 0, NULL);
        check_envelope(value);
        if (json_object_get(value, "http")) {
            check_request(json_object_get(value, "http"));
        } else if (!cdp && json_get_bool(value, "admit", false)) {
            cdp = admit(peer);
            waiting = cdp_begin(cdp_session(cdp, "S1"), "Page.enable", NULL);
            cdp_send_tagged(cdp_session(cdp, NULL), "Target.getTargets", NULL, "tag");
        } else if (!say(peer, *line)) {
            break;
        }
        g_assert_cmpuint(relay_peer(), ==, cdp ? peer : 0);
    }
    control_socket_closed(peer);
    if (!cdp)
        return;
    GError *error = NULL;
    json_auto_t *result = cdp_finish(waiting, deadline_in(1000, NULL), &error);
    g_assert_cmpint(error_code(error), !=, E_TIMEOUT);
    fuzz_outcome(result, &error);
    cdp_free(cdp);
}
