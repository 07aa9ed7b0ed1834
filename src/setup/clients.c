#include "setup/clients.h"

#include "base/setting_table.h"
#include "dispatch/registry.h"
#include "os/command_line.h"
#include "tools/catalog.h"

static json_t *for_claude(Platform platform, const char *const *argv)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "claude", "mcp", "add", "--scope", "user", "bh", "--", NULL);
    g_strv_builder_addv(builder, (const char **)argv);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autofree char *line = command_line_for_shell(platform, (const char *const *)words);
    return json_pack("{s:s, s:s}", "command", line, "skills", "~/.claude/skills");
}

/* JSON's strings and arrays are TOML's too, but for a raw DEL. Takes `value`. */
static void add_toml(GString *out, const char *key, json_t *value)
{
    json_auto_t *held = value;
    g_autofree char *text = json_to_text(held);
    g_string_append_printf(out, "\n%s = %s", key, text);
    g_string_replace(out, "\x7f", "\\u007f", 0);
}

/* A client that gave up on a flow sooner would leave its steps done, and nobody told. */
static int longest_call_s(void)
{
    int longest_ms = 0;
    for (const Tool *const *tool = tool_table; *tool; tool++)
        longest_ms = MAX(longest_ms, MAX((*tool)->timeout_ms, (*tool)->job_timeout_ms));
    return longest_ms / 1000 + 60;
}

/* Codex gives a server only the variables that are listed. A launched browser would have no window,
 * and a BH_READ_ONLY in the shell would silently not apply. */
static json_t *needed_variables(void)
{
    json_t *names =
        json_strings((const char *[]){"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR",
                                      "DBUS_SESSION_BUS_ADDRESS", "DSH_HOME", "BH_LANE", NULL});
    for (const Setting *setting = setting_table; setting->name; setting++) {
        g_autofree char *name = setting_variable(setting);
        if (setting->rule != RULE_FILE_ONLY)
            json_array_append_new(names, json_string(name));
    }
    return names;
}

/* With a model that it does not know, Codex would cut a reply to 10 KB. It counts four bytes a
 * token. */
static void add_reply_limits(GString *entry)
{
    const char *separator = "\ntools = { ";
    for (const Tool *const *tool = tool_table; *tool; tool++, separator = ", ")
        g_string_append_printf(entry, "%s%s.output_token_limit = 10000", separator, (*tool)->name);
    g_string_append(entry, " }");
}

/* An entry, since `codex mcp add` sets neither the variables nor the limits. */
static json_t *for_codex(const char *const *argv)
{
    g_autoptr(GString) entry = g_string_new("[mcp_servers.bh]");
    add_toml(entry, "command", json_string(argv[0]));
    add_toml(entry, "args", json_strings(argv + 1));
    add_toml(entry, "env_vars", needed_variables());
    add_toml(entry, "tool_timeout_sec", json_integer(longest_call_s()));
    add_reply_limits(entry);
    return json_pack("{s:s, s:s, s:s, s:s, s:s}", "file", "~/.codex/config.toml", "entry",
                     entry->str, "skills", "~/.agents/skills", "unasked",
                     "default_tools_approval_mode = \"approve\"", "script", "codex exec");
}

/* Takes `more`, the members beside the command. */
static json_t *json_entry(const char *const *argv, json_t *more)
{
    json_t *server = json_pack("{s:s, s:o}", "command", argv[0], "args", json_strings(argv + 1));
    json_object_update_new(server, more);
    json_auto_t *servers = json_pack("{s:{s:o}}", "mcpServers", "bh", server);
    g_autofree char *entry = json_dumps(servers, JSON_INDENT(2));
    return json_string(entry);
}

static json_t *for_gemini(const char *const *argv)
{
    return json_pack("{s:s, s:o, s:s, s:s, s:s}", "file", "~/.gemini/settings.json", "entry",
                     json_entry(argv, json_pack("{s:i}", "timeout", longest_call_s() * 1000)),
                     "skills", "~/.gemini/skills", "unasked", "\"trust\": true", "script",
                     "gemini -p");
}

static json_t *for_cursor(const char *const *argv)
{
    return json_pack("{s:s, s:o, s:s}", "file", "~/.cursor/mcp.json", "entry",
                     json_entry(argv, json_pack("{s:s}", "type", "stdio")), "skills",
                     "~/.cursor/skills");
}

/* Windows PowerShell's > would write UTF-16, and a pipe would read the text in the console's code
 * page, so there the program writes the file itself. */
static char *command_to_save(Platform platform, const char *program, const char *folder)
{
    g_autofree char *print =
        command_line_for_shell(platform, (const char *[]){program, "skill", NULL});
    return platform == PLATFORM_WINDOWS
               ? g_strdup_printf("%s --save \"$HOME%s/SKILL.md\"", print, folder + 1)
               : g_strdup_printf("mkdir -p %s && %s > %s/SKILL.md", folder, print, folder);
}

json_t *clients_describe(Platform platform, const char *client, const char *const *argv)
{
    json_t *steps = g_str_equal(client, "claude")   ? for_claude(platform, argv)
                    : g_str_equal(client, "codex")  ? for_codex(argv)
                    : g_str_equal(client, "gemini") ? for_gemini(argv)
                                                    : for_cursor(argv);
    g_autofree char *folder = g_strconcat(json_get_text(steps, "skills"), "/browser-harness", NULL);
    g_autofree char *save = command_to_save(platform, argv[0], folder);

    g_autoptr(GString) text = g_string_new(NULL);
    if (json_get_string(steps, "command"))
        g_string_printf(text, "Run:\n\n%s", json_get_text(steps, "command"));
    else
        g_string_printf(text, "Add to %s, beside any servers that it has:\n\n%s",
                        json_get_text(steps, "file"), json_get_text(steps, "entry"));
    if (json_get_string(steps, "unasked"))
        g_string_append_printf(
            text,
            "\n\nIt asks you before each step that could change something, and `%s` cannot ask. If "
            "you want the\nagent to work in the browser unasked, add this to that entry:\n\n%s",
            json_get_text(steps, "script"), json_get_text(steps, "unasked"));
    g_string_append_printf(text, "\n\nThen save the skill:\n\n%s", save);
    json_object_del(steps, "skills");
    json_object_del(steps, "script");
    json_object_update_new(steps,
                           json_pack("{s:s, s:s+, s:s, s:s}", "client", client, "skill", folder,
                                     "/SKILL.md", "skillCommand", save, "text", text->str));
    return steps;
}
