#include "cli/commands.h"

#include "base/assets.h"
#include "browser/launch/keeper.h"
#include "browser/launch/launch.h"
#include "cli/completion.h"
#include "cli/daemon_request.h"
#include "cli/doctor.h"
#include "cli/help.h"
#include "cli/log.h"
#include "cli/man.h"
#include "cli/output.h"
#include "cli/pair.h"
#include "cli/reference.h"
#include "cli/secret.h"
#include "cli/setup.h"
#include "daemon/client.h"
#include "daemon/protocol.h"
#include "daemon/server.h"
#include "mcp/serve_http.h"
#include "mcp/serve_stdio.h"
#include "os/file.h"
#include "os/process.h"
#include "script/engine.h"
#include "store/run_dir.h"

static int launch(const Invocation *invocation)
{
    json_auto_t *reply =
        daemon_request_send(invocation, json_pack("{s:s}", "op", "launch"), PROTOCOL_LAUNCH_MS);
    return output_reply(invocation, reply);
}

static int mcp(const Invocation *invocation)
{
    json_auto_t *source = settings_source_new(invocation->settings);
    const char *lane = daemon_request_lane(invocation, NULL);
    if (!json_object_get(invocation->args, "http")) {
        mcp_serve_stdio(source, lane);
        return 0;
    }
    g_autoptr(GError) error = NULL;
    int port = json_get_int(invocation->args, "http", 0);
    const char *token = g_getenv("BH_MCP_TOKEN");
    if (port < 0 || port > G_MAXUINT16)
        error_set(&error, E_BAD_ARG, "--http is not a port; give 1 to 65535, or 0 for any");
    else
        mcp_serve_http(source, lane, port, token && *token ? token : NULL, &error);
    return error ? output_error(invocation, error) : 0;
}

static int daemon_status(const Invocation *invocation, const char *state_dir)
{
    Pid pid = run_dir_holder(state_dir, RUN_DAEMON_LOCK);
    g_autofree char *socket = run_dir_path(state_dir, RUN_SOCKET);
    json_auto_t *status =
        json_pack("{s:o, s:s, s:s, s:o?}", "pid", pid ? json_integer(pid) : json_null(), "stateDir",
                  state_dir, "socket", socket, "browser", launch_describe(state_dir));
    g_autoptr(Client) client = client_attach(state_dir, NULL);
    json_auto_t *reply = client ? client_request(client, json_pack("{s:s}", "op", "status"),
                                                 CLIENT_PATIENCE_MS, NULL)
                                : NULL;
    json_object_update(status, json_object_get(reply, "value"));

    g_autoptr(GString) text = g_string_new(NULL);
    if (client)
        g_string_printf(text, "daemon %d (bh %s) serves %s", json_get_int(client->daemon, "pid", 0),
                        json_get_text(client->daemon, "version"), state_dir);
    else if (pid)
        g_string_printf(text, "daemon %d does not answer; run `bh daemon stop`", pid);
    else
        g_string_printf(text, "no daemon runs for %s", state_dir);
    int browser = json_get_int(json_object_get(status, "browser"), "pid", 0);
    if (browser)
        g_string_append_printf(text, "\nbrowser %d was launched by it", browser);
    return output_result(invocation, text->str, status);
}

static int daemon_stop(const Invocation *invocation, const char *state_dir)
{
    g_autoptr(GError) error = NULL;
    int pid = 0;
    if (!client_stop_daemon(state_dir, &pid, &error))
        return output_error(invocation, error);
    g_autofree char *text =
        pid ? g_strdup_printf("stopped daemon %d", pid) : g_strdup("no daemon was running");
    json_auto_t *value = json_pack("{s:b, s:b}", "ok", true, "stopped", pid != 0);
    return output_result(invocation, text, value);
}

static int daemon_start(const Invocation *invocation, const char *state_dir)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Client) client = client_start(state_dir, &error);
    if (!client)
        return output_error(invocation, error);
    g_clear_pointer(&client, client_free);
    return daemon_status(invocation, state_dir);
}

static int daemon_run(const Invocation *invocation, const char *state_dir)
{
    g_autoptr(GError) error = NULL;
    int idle_ms = json_get_int(invocation->args, "idleMs", SERVER_IDLE_MS);
    bool detached = json_get_bool(invocation->args, "detached", false);
    return server_run(state_dir, MAX(idle_ms, 1), detached, &error)
               ? 0
               : output_error(invocation, error);
}

static int manage_daemon(const Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *state_dir = daemon_request_state_dir(invocation, &error);
    if (!state_dir)
        return output_error(invocation, error);
    if (json_member_is(invocation->args, "action", "stop"))
        return daemon_stop(invocation, state_dir);
    if (json_member_is(invocation->args, "action", "start"))
        return daemon_start(invocation, state_dir);
    if (json_member_is(invocation->args, "action", "run"))
        return daemon_run(invocation, state_dir);
    return daemon_status(invocation, state_dir);
}

static int skill(const Invocation *invocation)
{
    const char *text = asset_text("skills/browser-harness/SKILL.md"),
               *path = json_get_filled(invocation->args, "save");
    if (!path)
        return output_result(invocation, text, NULL);
    g_autofree char *folder = g_path_get_dirname(path), *saved = g_strconcat("saved ", path, NULL);
    g_autoptr(GError) error = NULL;
    file_make_folder(folder);
    return file_save(path, text, -1, SAVE_KEEP_ACCESS, &error)
               ? output_result(invocation, saved, NULL)
               : output_error(invocation, error);
}

static int help(const Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = help_about(json_get_string(invocation->args, "command"),
                                       json_get_string(invocation->args, "action"), &error);
    return text ? output_result(invocation, text, NULL) : output_error(invocation, error);
}

static int reference(const Invocation *invocation)
{
    g_autofree char *page = reference_page();
    return output_result(invocation, page, NULL);
}

static int man(const Invocation *invocation)
{
    g_autofree char *page = man_page();
    return output_result(invocation, page, NULL);
}

static int completion(const Invocation *invocation)
{
    g_autofree char *script = completion_script(json_get_text(invocation->args, "shell"));
    return output_result(invocation, script, NULL);
}

static int keeper(const Invocation *invocation G_GNUC_UNUSED)
{
    return keeper_main();
}

static int script_engine(const Invocation *invocation G_GNUC_UNUSED)
{
    engine_main();
}

#define ONE_VERB(...)                                                                              \
    .verbs = (const Verb[])                                                                        \
    {                                                                                              \
        {__VA_ARGS__},                                                                             \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }

static const Param mcp_params[] = {
    {"http", PARAM_NUMBER,
     "Serve Streamable HTTP on this port of 127.0.0.1 (0 for any), and print {url, token}; "
     "BH_MCP_TOKEN fixes the token"},
    {0},
};

static const Param daemon_params[] = {
    {"action", PARAM_STRING,
     "status (the default) never starts one; stop also ends the browser that "
     "we launched; run stays in the foreground",
     .choices = "status|stop|start|run"},
    {"idleMs", PARAM_NUMBER, "For run: exit after this long with nothing to look after (600000)"},
    {"detached", PARAM_BOOL, "For run: write messages to run/daemon.log"},
    {0},
};

static const Param help_params[] = {
    {"command", PARAM_STRING, "A command, or settings"},
    {"action", PARAM_STRING, "The second word of a command that has two"},
    {0},
};

static const Param setup_params[] = {
    {"client", PARAM_STRING,
     "dsh installs the plugin for every profile; the others print what to add, and change nothing",
     PARAM_REQUIRED, "dsh|claude|codex|gemini|cursor"},
    {"remove", PARAM_BOOL, "For dsh: undo it"},
    {0},
};

static const Param skill_params[] = {
    {"save", PARAM_STRING, "Write it to this file, in place of printing it"},
    {0},
};

static const Param completion_params[] = {
    {"shell", PARAM_STRING, "The shell that will read it", PARAM_REQUIRED,
     "bash|zsh|fish|powershell"},
    {0},
};

static const Param pair_params[] = {
    {"autostart", PARAM_BOOL,
     "Let the browser start the daemon, as after a reboot; asked at a terminal when not given"},
    {0},
};

static const Param log_params[] = {
    {"limit", PARAM_NUMBER, "How many of the newest entries (50)"},
    {"task", PARAM_STRING, "Only those of this task"},
    {0},
};

static const Param plugin_params[] = {
    {"action", PARAM_STRING, "What the DSH plugin asks for", PARAM_REQUIRED, "manifest|connect"},
    {0},
};

const Command command_table[] = {
    {{"launch", ONE_VERB("launch", .summary = "Start our own browser, with a lasting profile",
                         .example = "bh launch\nbh launch --headless")},
     launch},
    {{"mcp", .params = mcp_params,
      ONE_VERB("mcp", .summary = "Serve the tools over MCP, on stdio or HTTP",
               .example = "bh mcp --launch\nbh mcp --read-only --cdp-url http://127.0.0.1:9222\n"
                          "bh mcp --launch --http 0")},
     mcp},
    {{"setup", .params = setup_params,
      ONE_VERB("setup", "client",
               .summary = "Join bh to DSH, Claude Code, Codex, Gemini CLI or Cursor",
               .example = "bh setup dsh\nbh setup dsh --remove\nbh setup claude --read-only")},
     setup_run},
    {{"pair", .params = pair_params,
      ONE_VERB("pair", .summary = "Set up the extension, to work in your own browser",
               .example = "bh pair\nbh pair --json --ext-port 4100 --autostart")},
     pair_run},
    {{"unpair", ONE_VERB("unpair", .summary = "Revoke the extension's token, and undo bh pair",
                         .example = "bh unpair")},
     pair_undo},
    {{"log", .params = log_params,
      ONE_VERB("log", .summary = "Show what agents did, and what you decided",
               .example = "bh log\nbh log --limit 200 --json")},
     log_run},
    {{"secret", .params = secret_params,
      ONE_VERB("secret", "action? name?",
               .summary = "Store a value that a model can fill in but never see",
               .example = "bh secret set shop --origin https://shop.example\nbh secret list")},
     secret_run},
    {{"doctor", ONE_VERB("doctor", .summary = "Check each link, and say how to mend it",
                         .example = "bh doctor")},
     doctor_run},
    {{"daemon", .params = daemon_params,
      ONE_VERB("daemon", "action?", .summary = "Show or stop the daemon, which starts by itself",
               .example = "bh daemon status --json\nbh daemon stop")},
     manage_daemon},
    {{"skill", .params = skill_params,
      ONE_VERB("skill", .summary = "Print the skill that teaches a model these tools",
               .example = "bh skill")},
     skill},
    {{"completion", .params = completion_params,
      ONE_VERB("completion", "shell",
               .summary = "Print a shell's completions; packages install them",
               .example = "bh completion bash")},
     completion},
    {{"man", ONE_VERB("man", .summary = "Print the manual page", .example = "bh man | man -l -")},
     man},
    {{"help", .params = help_params,
      ONE_VERB("help", "command? action?", .summary = "Explain a command, or the settings",
               .example = "bh help click\nbh help settings")},
     help},
    {{"reference"}, reference},
    {{"plugin", .params = plugin_params}, setup_serve_plugin},
    {{"keeper"}, keeper},
    {{"script-engine"}, script_engine},
    {{"native-host"}, pair_serve_browser},
    {.run = NULL},
};
