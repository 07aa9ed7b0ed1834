#include "cli/pair.h"

#include "cli/daemon_request.h"
#include "cli/output.h"
#include "daemon/client.h"
#include "os/terminal.h"
#include "setup/extension.h"
#include "setup/native_host.h"

enum { ANSWER_MS = 10000, LOADING_MS = 10 * 60 * 1000, LOOK_AGAIN_MS = 500 };

static const char steps[] =
    "The extension is in %s\n\n"
    "  1. In Chrome, open chrome://extensions (in Edge, edge://extensions).\n"
    "  2. Turn on Developer mode.\n"
    "  3. Press \"Load unpacked\" and choose that folder. If it is loaded, press its reload "
    "arrow.\n"
    "  4. Pin \"bh\" to the toolbar.\n\n"
    "It pairs itself. Then press the bubble on any page to chat with DSH there.\n"
    "For another agent, press the toolbar's button to share a tab, and give that agent the\n"
    "setting browser: user (try `bh --browser user snapshot`).";

json_t *pair_status(const char *state_dir)
{
    g_autoptr(Client) client = client_attach(state_dir, NULL);
    json_auto_t *reply =
        client ? client_request(client, json_pack("{s:s}", "op", "status"), ANSWER_MS, NULL) : NULL;
    return json_incref(json_object_get(json_object_get(reply, "value"), "extension"));
}

static bool is_interactive(const Invocation *invocation)
{
    return !invocation_has(invocation, "json") && terminal_is(stdin) && terminal_is(stdout);
}

static bool user_wants_autostart(void)
{
    printf("May the browser start bh by itself, so that the extension works after a reboot?\n"
           "This adds one small entry to the browser's settings. [y/N] ");
    fflush(stdout);
    char line[64] = "";
    return fgets(line, sizeof line, stdin) && g_ascii_tolower(*line) == 'y';
}

static bool settle_autostart(const Invocation *invocation, const char *state_dir,
                             const char *folder, GError **error)
{
    const json_t *given = json_object_get(invocation->args, "autostart");
    bool wanted = given ? json_is_true(given)
                        : native_host_is_registered(state_dir) ||
                              (is_interactive(invocation) && user_wants_autostart());
    g_autofree char *id = extension_id(folder);
    return wanted ? native_host_register(state_dir, id, error)
                  : native_host_remove(state_dir, error);
}

static int await_extension(const Invocation *invocation, const char *state_dir)
{
    puts("\nWaiting for the extension (Ctrl+C stops waiting; the pairing stays)...");
    g_autoptr(GError) error = NULL;
    Deadline deadline = deadline_in(LOADING_MS, NULL);
    do {
        json_auto_t *status = pair_status(state_dir);
        if (json_get_bool(status, "connected", false))
            return output_result(invocation, "The extension is connected.", NULL);
    } while (deadline_sleep(deadline, LOOK_AGAIN_MS, "the extension", &error));
    return output_error(invocation, error);
}

static Settings *settings_of(const Invocation *invocation, GError **error)
{
    json_auto_t *source = settings_source_new(invocation->settings);
    return settings_resolve(source, error);
}

int pair_run(const Invocation *invocation)
{
    json_auto_t *reply =
        daemon_request_send(invocation, json_pack("{s:s}", "op", "pair"), ANSWER_MS);
    if (!json_get_bool(reply, "ok", false))
        return output_reply(invocation, reply);
    json_t *value = json_object_get(reply, "value");
    Pairing pairing = {.port = json_get_int(value, "port", 0)};
    g_strlcpy(pairing.token, json_get_text(value, "token"), sizeof pairing.token);

    g_autoptr(GError) error = NULL;
    g_autofree char *state_dir = daemon_request_state_dir(invocation, NULL);
    g_autoptr(Settings) settings = settings_of(invocation, &error);
    g_autofree char *folder = settings ? extension_write(settings, &pairing, &error) : NULL;
    if (!folder || !settle_autostart(invocation, state_dir, folder, &error))
        return output_error(invocation, error);
    json_object_update_new(value, json_pack("{s:o,s:b}", "path", json_text(folder), "autostart",
                                            native_host_is_registered(state_dir)));
    g_autofree char *text = g_strdup_printf(steps, folder);
    int status = output_result(invocation, text, value);
    return is_interactive(invocation) ? await_extension(invocation, state_dir) : status;
}

int pair_undo(const Invocation *invocation)
{
    json_auto_t *reply =
        daemon_request_send(invocation, json_pack("{s:s}", "op", "unpair"), ANSWER_MS);
    if (!json_get_bool(reply, "ok", false))
        return output_reply(invocation, reply);
    g_autoptr(GError) error = NULL;
    g_autofree char *state_dir = daemon_request_state_dir(invocation, NULL);
    g_autoptr(Settings) settings = settings_of(invocation, &error);
    if (!settings || !native_host_remove(state_dir, &error) || !extension_unpair(settings, &error))
        return output_error(invocation, error);
    json_auto_t *value = json_pack("{s:b}", "ok", true);
    return output_result(invocation,
                         "unpaired: the token is void and the port is closed; remove \"bh\" in "
                         "chrome://extensions too",
                         value);
}

int pair_serve_browser(const Invocation *invocation)
{
    g_autofree char *state_dir = daemon_request_state_dir(invocation, NULL);
    g_autoptr(Client) client = state_dir ? client_start(state_dir, NULL) : NULL;
    /* A message is its length, in the machine's byte order, and JSON. */
    const char *answer = client ? "{\"ok\":true}" : "{\"ok\":false}";
    guint32 size = strlen(answer);
    fwrite(&size, sizeof size, 1, stdout);
    fputs(answer, stdout);
    fflush(stdout);
    /* The browser takes an exit before it has written for a failure. */
    getchar();
    return !client;
}
