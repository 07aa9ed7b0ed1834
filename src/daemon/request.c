#include "daemon/request.h"

#include "browser/launch/launch.h"
#include "chat/chat.h"
#include "daemon/protocol.h"
#include "dispatch/dispatch.h"
#include "dispatch/registry.h"
#include "pairing/extension_server.h"

void request_name_lane(json_t *request)
{
    enum { KEPT = 40 };
    const char *session = json_get_text(request, "session");
    if (!*session)
        return;
    g_autoptr(GString) plain = g_string_new(NULL);
    bool in_run = false;
    for (const char *at = session; *at; at++) {
        bool fit = g_ascii_isalnum(*at) || *at == '_' || *at == '-';
        if (fit || !in_run)
            g_string_append_c(plain, fit ? *at : '-');
        in_run = !fit;
    }
    const char *tail = plain->str + plain->len - MIN(plain->len, KEPT);
    json_object_set_new(request, "lane", json_format("dsh-%s", tail));
}

const char *request_lane(const json_t *request)
{
    return json_get_string(request, "lane") ?: "dsh-default";
}

const char *request_queue(const json_t *request)
{
    if (json_member_is(request, "op", "release"))
        return request_lane(request);
    const Tool *tool = tool_find(json_get_text(request, "tool"), NULL);
    return tool && !(tool->flags & TOOL_CONCURRENT) ? request_lane(request) : NULL;
}

Settings *request_settings(const json_t *request, const char *state_dir, GError **error)
{
    json_t *given = json_object_get(request, "settings");
    json_auto_t *flags = json_object();
    json_object_update(flags, json_object_get(given, "flags"));
    json_object_set_new(flags, "stateDir", json_text(state_dir));
    json_auto_t *source = json_pack("{s:O}", "flags", flags);
    json_object_update_missing(source, given);
    return settings_resolve(source, error);
}

static json_t *launch(const Settings *settings, Cancel *cancel)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *earlier = launch_find(settings);
    g_autofree char *url = launch_start(settings, deadline_in(PROTOCOL_LAUNCH_MS, cancel), &error);
    json_t *browser = url ? launch_describe(settings->state_dir) : NULL;
    if (url && !browser)
        error_set(&error, E_NO_BROWSER, "the browser ended as soon as it had started; try again");
    if (!browser)
        return dispatch_failure(error);

    bool overridden = settings_endpoint(settings) || settings->browser;
    bool has_port = json_get_string(browser, "cdpUrl");
    const char *port_note =
        has_port == settings->debugging_port ? ""
        : has_port
            ? "\nit was launched with a debugging port, which every user of this machine can "
              "reach; to close that, run `bh daemon stop` and launch again"
            : "\nit was launched with no debugging port; to get one, run `bh daemon stop` "
              "and launch again";
    json_t *text = json_format(
        "%s %s (pid %d%s) with the profile %s%s%s", earlier ? "already running" : "launched",
        json_get_text(browser, "program"), json_get_int(browser, "pid", 0),
        json_get_bool(browser, "headless", false) ? ", headless" : "",
        json_get_text(browser, "profile"), port_note,
        overridden ? "\ncalls will not use it while ws, cdpUrl, webdriver or browser is set" : "");
    return json_pack("{s:b, s:o, s:o}", "ok", true, "text", text, "value", browser);
}

bool request_cleans_lane(const json_t *request, const Settings *settings)
{
    return json_member_is(request, "op", "release") &&
           (json_member_is(request, "ended", "session") ? settings->cleanup_on_session_dispose
                                                        : settings->cleanup_on_dispose);
}

static json_t *release(const json_t *request, const Settings *settings)
{
    bool cleans = request_cleans_lane(request, settings);
    dispatch_release_lane(request_lane(request), settings,
                          cleans ? RELEASE_CLOSE_TABS : RELEASE_LEAVE_TABS);
    return json_pack("{s:b, s:{s:b}}", "ok", true, "value", "cleaned", cleans);
}

static json_t *change_pairing(const json_t *request, const Settings *settings)
{
    g_autoptr(GError) error = NULL;
    json_t *value = NULL;
    if (json_member_is(request, "op", "pair"))
        value = extension_server_pair(settings->state_dir, settings->ext_port, &error);
    else
        extension_server_unpair(settings->state_dir, &error);
    return error ? dispatch_failure(error) : json_pack("{s:b, s:o*}", "ok", true, "value", value);
}

/* A DSH session is known by the last letters of its id. NULL for a call of no session's. */
static char *title_of_session(const json_t *request)
{
    enum { LETTERS = 6 };
    const char *lane = request_lane(request);
    return json_get_filled(request, "session")
               ? g_strconcat("DSH · ", lane + strlen(lane) - MIN(strlen(lane), LETTERS), NULL)
               : NULL;
}

static json_t *call(const json_t *request, const Settings *settings, Caller caller)
{
    const char *name = json_get_text(request, "tool");
    const json_t *args = json_object_get(request, "args");
    bool is_chats = json_get_bool(request, "chat", false);
    const char *family = is_chats ? "chat" : settings->tools;
    const Tool *tool = tool_find(name, NULL);
    g_autoptr(GError) error = NULL;
    if (tool && family && !tool_is_offered(tool, family)) {
        error_set(
            &error, E_POLICY_DENIED,
            "the tools setting is %s, and %s is not one of those; use the tools that are listed",
            family, tool->name);
        return dispatch_refusal(request, error);
    }
    if (is_chats)
        return chat_call(request_lane(request), settings, name, args, caller);
    g_autofree char *title = title_of_session(request);
    caller.name = (TitleClues){json_get_filled(request, "client"), title};
    return dispatch_call(request_lane(request), settings, name, args, caller);
}

json_t *request_run(const json_t *request, const Settings *settings, Caller caller)
{
    if (json_member_is(request, "op", "release"))
        return release(request, settings);
    if (json_member_is(request, "op", "pair") || json_member_is(request, "op", "unpair"))
        return change_pairing(request, settings);
    json_t *reply = json_member_is(request, "op", "launch") ? launch(settings, caller.cancel)
                                                            : call(request, settings, caller);
    size_t i;
    json_t *member;
    json_array_foreach (json_object_get(request, "omit"), i, member) {
        const char *name = json_string_value(member) ?: "";
        if (g_str_equal(name, "value") || g_str_equal(name, "image"))
            json_object_del(reply, name);
    }
    return reply;
}
