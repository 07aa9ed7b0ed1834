#include "chat/agent_list.h"

#include "base/text.h"
#include "os/file.h"
#include "os/program.h"

/* An adapter is a program of its own, which speaks ACP for `bare`. */
static const struct {
    const char *id, *name, *program, *argument, *bare, *adapter;
} known[] = {
    {"claude", "Claude Code", "claude-agent-acp", NULL, "claude",
     "@agentclientprotocol/claude-agent-acp"},
    {"codex", "Codex", "codex-acp", NULL, "codex", "@agentclientprotocol/codex-acp"},
    {"gemini", "Gemini CLI", "gemini", "--acp"},
    {"qwen", "Qwen Code", "qwen", "--acp"},
    {"opencode", "OpenCode", "opencode", "acp"},
};

/* A daemon that the browser started has the desktop's PATH, without what a shell's profile adds. */
static char *find_program(const char *name)
{
    static const char *const usual[] = {
        ".local/bin",    ".npm-global/bin",     ".local/share/pnpm", ".volta/bin",    ".bun/bin",
        ".opencode/bin", "AppData/Roaming/npm", "/opt/homebrew/bin", "/usr/local/bin"};
    char *program = program_find_here(name);
    for (size_t i = 0; !program && i < G_N_ELEMENTS(usual); i++)
        program = program_find(name, usual[i], g_get_home_dir());
    return program;
}

/* Before 0.1.3, DSH's ACP server takes no MCP server. The program is a link to lib/bin.js of its
 * package or, on Windows, a .cmd file beside node_modules. */
static bool dsh_speaks_acp(const char *program)
{
    g_autofree char *real = file_real_path(program);
    g_autofree char *path = g_canonicalize_filename(
        g_str_has_suffix(program, ".cmd") ? "../node_modules/@deepseek-ai/dsh/package.json"
                                          : "../../package.json",
        real ?: "/");
    json_auto_t *package = json_load_file(path, 0, NULL);
    return json_member_is(package, "name", "@deepseek-ai/dsh") &&
           text_version_reaches(json_get_text(package, "version"), "0.1.3");
}

static void add_configured(json_t *agents, char **command)
{
    g_autofree char *program = find_program(command[0]), *name = g_path_get_basename(command[0]);
    json_t *argv = json_strings((const char *const *)command);
    json_array_set_new(argv, 0, json_text(program));
    json_array_append_new(agents, json_pack("{s:s,s:s,s:o,s:s*}", "id", "configured", "name", name,
                                            "argv", argv, "missing", program ? NULL : command[0]));
}

static void add_dsh(json_t *agents, const char *configured)
{
    g_autofree char *program = find_program(configured ?: "dsh");
    json_t *argv = program && dsh_speaks_acp(program)
                       ? json_pack("[o,s,s]", json_text(program), "--profile", "acp")
                       : NULL;
    if (program || configured)
        json_array_append_new(agents, json_pack("{s:s,s:s,s:s*,s:o*,s:s*}", "id", AGENT_DSH, "name",
                                                "DSH", "program", program, "argv", argv, "missing",
                                                program ? NULL : configured));
}

json_t *agent_list_find(const Settings *settings)
{
    json_t *agents = json_array();
    json_auto_t *unready = json_array();
    if (settings->agent && settings->agent[0])
        add_configured(agents, settings->agent);
    add_dsh(agents, settings->dsh_path);
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autofree char *program = find_program(known[i].program);
        g_autofree char *bare = known[i].bare ? find_program(known[i].bare) : NULL;
        if (program || bare)
            json_array_append_new(
                program ? agents : unready,
                json_pack("{s:s,s:s,s:o*,s:s*}", "id", known[i].id, "name", known[i].name, "argv",
                          program ? json_pack("[o,s*]", json_text(program), known[i].argument)
                                  : NULL,
                          "needs", program ? NULL : known[i].adapter));
    }
    json_array_extend(agents, unready);
    return agents;
}

json_t *agent_list_get(const json_t *agents, const char *id)
{
    for (size_t i = 0; i < json_array_size(agents); i++)
        if (json_member_is(json_array_get(agents, i), "id", id))
            return json_array_get(agents, i);
    return NULL;
}
