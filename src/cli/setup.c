#include "cli/setup.h"

#include "base/names.h"
#include "cli/output.h"
#include "daemon/client.h"
#include "setup/clients.h"
#include "setup/dsh.h"
#include "setup/manifest.h"
#include "setup/program_path.h"
#include "store/run_dir.h"

static char *set_up_dsh(const Invocation *invocation, const char *program, GError **error)
{
    json_auto_t *source = settings_source_new(NULL);
    g_autofree char *home = settings_dsh_home(source);
    if (json_object_size(invocation->settings)) {
        error_set(error, E_BAD_ARG,
                  "`bh setup dsh` stores no settings; run it without them, and put them in "
                  "config.json in the state directory (see `bh help settings`)");
        return NULL;
    }
    return json_get_bool(invocation->args, "remove", false) ? dsh_remove(home, error)
                                                            : dsh_install(home, program, error);
}

static void add_flag(GStrvBuilder *argv, const char *name, const json_t *value)
{
    g_autofree char *kebab = names_kebab(name);
    g_autofree char *flag = g_strconcat(json_is_false(value) ? "--no-" : "--", kebab, NULL);
    if (json_is_boolean(value))
        g_strv_builder_add(argv, flag);
    if (json_is_string(value))
        g_strv_builder_add_many(argv, flag, json_string_value(value), NULL);
    size_t i;
    json_t *item;
    json_array_foreach (value, i, item)
        g_strv_builder_add_many(argv, flag, json_string_value(item), NULL);
}

/* `bh mcp`, with the settings that this command was given. */
static GStrv server_command(const Invocation *invocation, const char *program)
{
    g_autoptr(GStrvBuilder) argv = g_strv_builder_new();
    g_strv_builder_add_many(argv, program, "mcp", NULL);
    json_auto_t *settings = json_pack("{s:b}", "launch", true);
    json_object_update(settings, invocation->settings);
    const char *name;
    json_t *value;
    json_object_foreach (settings, name, value)
        add_flag(argv, name, value);
    return g_strv_builder_end(argv);
}

static json_t *set_up(const Invocation *invocation, const char *program, GError **error)
{
    const char *client = json_get_text(invocation->args, "client");
    if (g_str_equal(client, "dsh")) {
        g_autofree char *report = set_up_dsh(invocation, program, error);
        return report ? json_pack("{s:s, s:o}", "client", client, "text", json_text(report)) : NULL;
    }
    if (json_get_bool(invocation->args, "remove", false)) {
        error_set(
            error, E_BAD_ARG,
            "bh wrote nothing for %s; delete the server bh and the skill browser-harness there",
            client);
        return NULL;
    }
    g_auto(GStrv) argv = server_command(invocation, program);
    return clients_describe(this_platform, client, (const char *const *)argv);
}

int setup_run(const Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *program = program_path(&error);
    json_auto_t *result = program ? set_up(invocation, program, &error) : NULL;
    return result ? output_result(invocation, json_get_text(result, "text"), result)
                  : output_error(invocation, error);
}

static json_t *reach_daemon(const json_t *source, GError **error)
{
    g_autofree char *state_dir = settings_state_dir(source, error);
    g_autoptr(Client) client = state_dir ? client_connect(state_dir, error) : NULL;
    g_autofree char *socket = client ? run_dir_path(state_dir, RUN_SOCKET) : NULL;
    return socket ? json_pack("{s:s}", "socket", socket) : NULL;
}

int setup_serve_plugin(const Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    json_auto_t *config = json_loadf(stdin, 0, NULL);
    if (!json_is_object(config)) {
        error_set(&error, E_BAD_ARG,
                  "the plugin's config is not a mapping; write it like `config: {readOnly: true}`");
        return output_error(invocation, error);
    }
    json_auto_t *source = manifest_source(config);
    json_auto_t *answer = json_member_is(invocation->args, "action", "connect")
                              ? reach_daemon(source, &error)
                              : manifest_new(source);
    g_autofree char *text = answer ? json_to_text(answer) : NULL;
    return text ? output_result(invocation, text, NULL) : output_error(invocation, error);
}
