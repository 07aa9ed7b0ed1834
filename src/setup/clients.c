#include "setup/clients.h"

#include <string.h>

#include "dispatch/registry.h"

char *clients_shell_line(const char *const *words)
{
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-./:,+@";
    GString *line = g_string_new(NULL);
    for (const char *const *word = words; *word; word++) {
        g_autofree char *quoted = g_shell_quote(*word);
        g_string_append_printf(line, "%s%s", word == words ? "" : " ",
                               **word && !(*word)[strspn(*word, plain)] ? *word : quoted);
    }
    return g_string_free(line, FALSE);
}

static json_t *for_claude(const char *const *argv)
{
    g_autofree char *line = clients_shell_line(argv);
    return json_pack("{s:s+, s:s}", "command", "claude mcp add --scope user bh -- ", line, "skills",
                     "~/.claude/skills");
}

/* JSON's strings and arrays are TOML's too, but for a raw DEL. Takes `value`. */
static void add_toml(GString *out, const char *key, json_t *value)
{
    json_auto_t *held = value;
    g_autofree char *text = json_to_text(held);
    g_string_append_printf(out, "\n%s = %s", key, text);
    g_string_replace(out, "\x7f", "\\u007f", 0);
}

static int longest_call_s(void)
{
    int longest_ms = 0;
    for (const Tool *const *tool = tool_table; *tool; tool++)
        longest_ms = MAX(longest_ms, (*tool)->timeout_ms);
    return longest_ms / 1000;
}

/* An entry, since `codex mcp add` sets neither of the last two: Codex gives a server almost none of
 * its variables, so a launched browser would have no window, and it ends a long wait early. */
static json_t *for_codex(const char *const *argv)
{
    static const char *const desktop[] = {
        "DISPLAY",         "WAYLAND_DISPLAY",          "XAUTHORITY",
        "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS", NULL};
    g_autoptr(GString) entry = g_string_new("[mcp_servers.bh]");
    add_toml(entry, "command", json_string(argv[0]));
    add_toml(entry, "args", json_strings(argv + 1));
    add_toml(entry, "env_vars", json_strings(desktop));
    add_toml(entry, "tool_timeout_sec", json_integer(longest_call_s() + 10));
    return json_pack("{s:s, s:s, s:s}", "file", "~/.codex/config.toml", "entry", entry->str,
                     "skills", "~/.agents/skills");
}

static json_t *for_cursor(const char *const *argv)
{
    json_auto_t *servers = json_pack("{s:{s:{s:s, s:s, s:o}}}", "mcpServers", "bh", "type", "stdio",
                                     "command", argv[0], "args", json_strings(argv + 1));
    g_autofree char *entry = json_dumps(servers, JSON_INDENT(2));
    return json_pack("{s:s, s:s, s:s}", "file", "~/.cursor/mcp.json", "entry", entry, "skills",
                     "~/.cursor/skills");
}

json_t *clients_describe(const char *client, const char *const *argv)
{
    json_t *steps = g_str_equal(client, "claude")  ? for_claude(argv)
                    : g_str_equal(client, "codex") ? for_codex(argv)
                                                   : for_cursor(argv);
    g_autofree char *folder = g_strconcat(json_get_text(steps, "skills"), "/browser-harness", NULL);
    json_object_del(steps, "skills");
    g_autofree char *skill = g_strconcat(folder, "/SKILL.md", NULL);
    g_autofree char *print = clients_shell_line((const char *[]){argv[0], "skill", NULL});
    g_autofree char *save = g_strdup_printf("mkdir -p %s && %s > %s", folder, print, skill);

    g_autoptr(GString) text = g_string_new(NULL);
    if (json_get_string(steps, "command"))
        g_string_printf(text, "Run:\n\n%s", json_get_text(steps, "command"));
    else
        g_string_printf(text, "Add to %s, beside any servers that it has:\n\n%s",
                        json_get_text(steps, "file"), json_get_text(steps, "entry"));
    g_string_append_printf(text, "\n\nThen save the skill:\n\n%s", save);
    json_object_update_new(steps, json_pack("{s:s, s:s, s:s, s:s}", "client", client, "skill",
                                            skill, "skillCommand", save, "text", text->str));
    return steps;
}
