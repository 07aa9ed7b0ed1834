#include "setup/manifest.h"

#include <string.h>

#include "base/assets.h"
#include "daemon/client.h"
#include "daemon/protocol.h"
#include "dispatch/call_titles.h"
#include "dispatch/dispatch.h"
#include "dispatch/registry.h"
#include "setup/yaml_file.h"
#include "store/run_dir.h"
#include "tools/catalog.h"

json_t *manifest_source(json_t *config)
{
    json_t *source = settings_source_new(config);
    json_object_update_new(source, json_pack("{s:{s:b}, s:s}", "defaults", "launch", true,
                                             "flagsPlace", "the plugin's config"));
    return source;
}

static json_t *describe_tools(const char *family)
{
    json_t *tools = json_array();
    for (const Tool *const *row = tool_table; *row; row++) {
        const Tool *tool = *row;
        if (!tool_is_offered(tool, family))
            continue;
        /* DSH's limit comes after ours, whose error has a code and says what to do. */
        json_array_append_new(
            tools,
            json_pack("{s:s, s:s, s:o, s:i, s:b, s:s, s:o}", "name", tool->name, "description",
                      tool->description, "parameters", tool_schema(tool), "timeoutMs",
                      MAX(tool->timeout_ms, tool->job_timeout_ms) + CLIENT_PATIENCE_MS,
                      "concurrent", (tool->flags & TOOL_CONCURRENT) != 0, "kind",
                      tool->flags & TOOL_OBSERVES ? "read" : "other", "cards",
                      call_titles_list(tool)));
    }
    return tools;
}

static json_t *describe_skill(void)
{
    g_auto(GStrv) parts = g_strsplit(asset_text("skills/browser-harness/SKILL.md"), "---\n", 3);
    g_autoptr(GError) error = NULL;
    g_autoptr(YamlFile) front = yaml_file_parse(parts[1], "the skill's front matter", &error);
    if (!front)
        g_error("%s", error->message); /* a fault of the build, like a missing asset */
    return json_pack("{s:s, s:s, s:s}", "name", yaml_file_text(front, front->root, "name"),
                     "description", yaml_file_text(front, front->root, "description"), "content",
                     g_strchug(parts[2]));
}

/* A chat works in the user's browser whatever the plugin's endpoint is, and its tabs are theirs to
 * close. */
static json_t *describe_chats(const json_t *source)
{
    json_t *ours = json_deep_copy(source), *flags = json_object_get(ours, "flags");
    json_object_del(flags, "ws");
    json_object_del(flags, "cdpUrl");
    json_object_update_new(flags,
                           json_pack("{s:s,s:s,s:b,s:b}", "browser", "user", "isolation", "shared",
                                     "cleanupOnDispose", false, "cleanupOnSessionDispose", false));
    g_autofree char *state_dir = settings_state_dir(source, NULL) ?: g_strdup("/");
    g_autofree char *socket = run_dir_path(state_dir, RUN_SOCKET);
    return json_pack("{s:o,s:o,s:s,s:s,s:s+}", "tools", describe_tools("chat"), "settings", ours,
                     "guide", asset_text("skills/chat-guide.md"), "socket", socket, "pairing",
                     state_dir, "/pairing.json");
}

/* NULL for no error. */
static json_t *as_text(const GError *error)
{
    json_auto_t *reply = error ? dispatch_failure(error) : NULL;
    return json_incref(json_object_get(reply, "text"));
}

json_t *manifest_new(json_t *source)
{
    g_autoptr(GError) problem = NULL;
    g_autoptr(Settings) settings = settings_resolve(source, &problem) ?: settings_new_default("/");
    g_autoptr(GError) lost = NULL;
    client_lost(&lost);
    return json_pack("{s:i, s:i, s:o, s:o, s:O, s:i, s:o, s:o*, s:o}", "protocol", PROTOCOL_VERSION,
                     "maxRequestBytes", (int)LINES_MAX_REQUEST, "tools",
                     describe_tools(settings->tools), "skill", describe_skill(), "settings", source,
                     "sessionIdleMs", settings->session_idle_ms, "lost", as_text(lost), "problem",
                     as_text(problem), "chats", describe_chats(source));
}
