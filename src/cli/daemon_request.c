#include "cli/daemon_request.h"

#include "daemon/client.h"
#include "dispatch/dispatch.h"
#include "dispatch/registry.h"

const char *daemon_request_lane(const Invocation *invocation, const char *fallback)
{
    const char *lane = json_get_string(invocation->options, "lane") ?: g_getenv("BH_LANE");
    return lane && *lane ? lane : fallback;
}

char *daemon_request_state_dir(const Invocation *invocation, GError **error)
{
    json_auto_t *source = settings_source_new(invocation->settings);
    return settings_state_dir(source, error);
}

json_t *daemon_request_send(const Invocation *invocation, json_t *request, int timeout_ms)
{
    json_auto_t *held = request;
    json_t *source = settings_source_new(invocation->settings);
    json_object_set_new(held, "settings", source);

    g_autoptr(GError) error = NULL;
    g_autofree char *state_dir = settings_state_dir(source, &error);
    g_autoptr(Client) client = state_dir ? client_connect(state_dir, &error) : NULL;
    if (!client)
        return dispatch_refusal(held, error);
    json_t *reply =
        client_request(client, json_incref(held), timeout_ms + CLIENT_PATIENCE_MS, &error);
    if (reply)
        return reply;
    reply = dispatch_failure(error);
    json_object_set_new(json_object_get(reply, "error"), "acted", json_string("unknown"));
    return reply;
}

json_t *daemon_request_call(const Invocation *invocation, const Tool *tool, json_t *args)
{
    /* The lane's call in progress, from another shell, may have to end first. */
    enum { QUEUE_MS = 120000 };
    json_t *request = json_pack("{s:s, s:o, s:s, s:O*, s:[s]}", "op", "call", "lane",
                                json_text(daemon_request_lane(invocation, LANE_OF_CLI)), "tool",
                                tool->name, "args", args, "omit", "image");
    json_object_set_new(request, "progress", json_true());
    return daemon_request_send(invocation, request, tool_timeout_ms(tool, args) + QUEUE_MS);
}
