#include "pairing/extension_routes.h"

#include "browser/relay.h"
#include "os/self.h"

#define RPC_PREFIX "/ext-api/"

/* Takes `body`. */
static HttpResponse with_json(int status, json_t *body)
{
    json_auto_t *taken = body;
    return (HttpResponse){status, json_to_text(taken)};
}

static HttpResponse refusal(int status, const char *why)
{
    return with_json(status, json_pack("{s:b,s:s}", "ok", false, "error", why));
}

static bool is_extension(const char *origin)
{
    return g_regex_match_simple("^chrome-extension://[a-z]+\\z", origin, 0, 0);
}

static json_t *status(G_GNUC_UNUSED const json_t *payload)
{
    return json_pack("{s:s,s:b}", "version", self_version(), "connected", relay_peer() != 0);
}

static const struct {
    const char *name;
    json_t *(*run)(const json_t *payload);
} methods[] = {
    {"host.status", status},
};

static HttpResponse call_method(const HttpRequest *request)
{
    const char *name = request->path + strlen(RPC_PREFIX);
    if (!g_str_equal(request->method, "POST"))
        return refusal(405, "use POST");
    if (!g_str_has_prefix(request->content_type, "application/json"))
        return refusal(415, "send application/json");
    json_auto_t *envelope = json_loads(request->body, 0, NULL);
    if (!json_get_string(envelope, "rpcId") || !json_member_is(envelope, "method", name))
        return refusal(400, "send {rpcId, method, payload}, with the method of the path");
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++)
        if (g_str_equal(methods[i].name, name))
            return with_json(200, json_pack("{s:s,s:s,s:{s:b,s:o}}", "type", "server-response",
                                            "rpcId", json_get_text(envelope, "rpcId"), "result",
                                            "ok", true, "value",
                                            methods[i].run(json_object_get(envelope, "payload"))));
    return refusal(404, "no such method");
}

static HttpResponse route(const Pairing *pairing, const HttpRequest *request)
{
    /* A browser's WebSocket cannot send the header, so the socket's first frames stand for it. */
    if (g_str_equal(request->path, "/ext-api-control"))
        return request->upgrade ? (HttpResponse){101} : refusal(426, "open a WebSocket");
    if (g_str_equal(request->method, "OPTIONS"))
        return *request->origin ? (HttpResponse){204} : refusal(403, "origin not allowed");
    if (!listener_has_token(request, pairing->token))
        return refusal(401, "the bearer token is missing or wrong; run `bh pair`");
    if (g_str_has_prefix(request->path, RPC_PREFIX))
        return call_method(request);
    if (!g_str_equal(request->path, "/ext-api-health"))
        return refusal(404, "no such route");
    if (!g_str_equal(request->method, "GET"))
        return refusal(405, "use GET");
    return with_json(200, json_pack("{s:b,s:s,s:b}", "ok", true, "host", "dsh-browser-host",
                                    "connected", relay_peer() != 0));
}

HttpResponse extension_routes_respond(const Pairing *pairing, const HttpRequest *request)
{
    if (!listener_is_host(request->host, pairing->port))
        return refusal(403, "host not allowed");
    if (*request->origin && !is_extension(request->origin))
        return refusal(403, "origin not allowed");
    HttpResponse response = route(pairing, request);
    response.cross_origin = *request->origin;
    return response;
}
