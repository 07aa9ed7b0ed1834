#include "cli/doctor.h"

#include "base/text.h"
#include "browser/launch/discovery.h"
#include "browser/launch/launch.h"
#include "chat/agent_list.h"
#include "cli/daemon_request.h"
#include "cli/output.h"
#include "cli/pair.h"
#include "daemon/client.h"
#include "dispatch/registry.h"
#include "os/program.h"
#include "pairing/pairing.h"
#include "setup/dsh.h"
#include "setup/manifest.h"

typedef enum { VERDICT_OK, VERDICT_NOTE, VERDICT_FAIL } Verdict;

typedef struct {
    GString *text;
    json_t *checks, *endpoints;
    bool failed;
} Findings;

static bool record(Findings *findings, const char *link, Verdict verdict, const char *detail)
{
    const char *word = (const char *[]){"ok", "note", "FAIL"}[verdict];
    g_string_append_printf(findings->text, "%-5s %-10s %s\n", word, link, detail);
    json_array_append_new(findings->checks,
                          json_pack("{s:s, s:b, s:o}", "name", link, "ok", verdict == VERDICT_OK,
                                    "detail", json_text(detail)));
    findings->failed |= verdict == VERDICT_FAIL;
    return verdict != VERDICT_FAIL;
}

static bool check_daemon(Findings *findings, const Settings *settings)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Client) client = client_connect(settings->state_dir, &error);
    if (!client)
        return record(findings, "daemon", VERDICT_FAIL, error->message);
    g_autofree char *detail =
        g_strdup_printf("bh %s, pid %d", json_get_text(client->daemon, "version"),
                        json_get_int(client->daemon, "pid", 0));
    return record(findings, "daemon", VERDICT_OK, detail);
}

/* Only a note, since a browser that already runs needs no program. */
static void check_program(Findings *findings, const Settings *settings)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *program = launch_program(settings, &error);
    record(findings, "browser", program ? VERDICT_OK : VERDICT_NOTE, program ?: error->message);
}

static void check_groups(Findings *findings, const json_t *groups)
{
    const char *problem = json_get_string(groups, "error");
    if (!json_get_bool(groups, "enabled", false))
        record(findings, "extension", VERDICT_OK, "tab groups are turned off");
    else if (problem)
        record(findings, "extension", VERDICT_NOTE, problem);
    else
        record(findings, "extension", VERDICT_OK,
               json_get_bool(groups, "available", false) ? "tab groups work"
                                                         : "tab groups load with the first tab");
}

/* Whether the plugin, whose defaults are not ours, would start a browser at its first call. */
static bool plugin_would_launch(const Invocation *invocation)
{
    json_auto_t *source = manifest_source(invocation->settings);
    g_autofree char *home = settings_dsh_home(source);
    g_autofree char *detail = NULL;
    g_autoptr(Settings) settings = settings_resolve(source, NULL);
    g_autofree char *program = settings ? launch_program(settings, NULL) : NULL;
    return program && settings->launch && discovery_is_open(settings) &&
           dsh_check(home, &detail) == DSH_READY;
}

static void check_endpoint(Findings *findings, const Invocation *invocation,
                           const Settings *settings)
{
    Pairing pairing;
    json_auto_t *reply = daemon_request_call(invocation, tool_find("browser_status", NULL), NULL);
    const json_t *status = json_object_get(reply, "value");
    json_array_extend(findings->endpoints, json_object_get(status, "endpoints"));
    if (!json_get_bool(status, "connected", false)) {
        const json_t *first = json_array_get(findings->endpoints, 0);
        bool webdriver = json_member_is(first, "id", "webdriver");
        if (webdriver && json_member_is(first, "status", "live"))
            record(findings, "endpoint", VERDICT_OK,
                   "the WebDriver server answers; a task's first page asks it for a browser");
        else if (webdriver)
            record(findings, "endpoint", VERDICT_FAIL, json_get_text(first, "error"));
        else if (status && plugin_would_launch(invocation))
            record(findings, "endpoint", VERDICT_NOTE,
                   "no browser runs yet; DSH's first call launches one, as does `bh launch`");
        else if (status && discovery_is_open(settings) &&
                 pairing_read(settings->state_dir, &pairing, NULL))
            record(
                findings, "endpoint", VERDICT_NOTE,
                "no dedicated browser runs, and the extension needs none; `bh launch` starts one");
        else
            record(findings, "endpoint", VERDICT_FAIL,
                   json_get_string(status, "error") ?: json_get_text(reply, "text"));
        return;
    }
    record(findings, "endpoint", VERDICT_OK,
           json_get_text(json_object_get(status, "version"), "product"));
    check_groups(findings, json_object_get(status, "tabGroups"));
}

static void check_pairing(Findings *findings, const Settings *settings)
{
    g_autoptr(GError) damage = NULL;
    Pairing pairing;
    if (!pairing_read(settings->state_dir, &pairing, &damage)) {
        if (damage)
            record(findings, "pairing", VERDICT_FAIL, damage->message);
        return;
    }
    json_auto_t *status = pair_status(settings->state_dir);
    if (json_get_bool(status, "connected", false))
        record(findings, "pairing", VERDICT_OK, "the extension is connected");
    else if (json_get_int(status, "port", 0))
        record(findings, "pairing", VERDICT_NOTE,
               "the extension is not connected; open your browser, or run `bh pair` for the steps");
    else
        record(
            findings, "pairing", VERDICT_FAIL,
            "another program has the extension's port; run `bh pair --ext-port N` with a free one");
}

static void check_dsh(Findings *findings, const json_t *source)
{
    g_autofree char *home = settings_dsh_home(source);
    g_autofree char *detail = NULL;
    DshState state = dsh_check(home, &detail);
    g_autofree char *dsh = program_find_here("dsh");
    g_autofree char *full =
        g_strconcat(detail, state == DSH_READY && !dsh ? " (no dsh is on PATH)" : "", NULL);
    const Verdict verdicts[] = {
        [DSH_ABSENT] = VERDICT_NOTE, [DSH_READY] = VERDICT_OK, [DSH_BROKEN] = VERDICT_FAIL};
    record(findings, "dsh", verdicts[state], full);
}

/* The Node that the panel's DSH would run on is the one beside it, or else the PATH's. */
static void check_node(Findings *findings, const char *dsh)
{
    g_autofree char *dir = g_path_get_dirname(dsh), *beside = g_build_filename(dir, "node", NULL);
    g_autofree char *node = program_find_here(beside) ?: program_find_here("node"),
                    *version = node ? program_output((char *[]){node, "--version", NULL}) : NULL;
    const char *number = version ? g_strstrip(version) : "";
    if (text_version_reaches(number, "22.19") && !g_str_has_prefix(number, "v23."))
        return;
    g_autofree char *detail =
        g_strdup_printf("DSH needs Node 22.19 or later, but not 23, and %s%s; install Node 24",
                        *number ? "this is " : "none is on PATH", number);
    record(findings, "node", VERDICT_FAIL, detail);
}

static void check_agents(Findings *findings, const Settings *settings)
{
    json_auto_t *agents = agent_list_find(settings);
    size_t i;
    json_t *agent;
    json_array_foreach (agents, i, agent) {
        const char *needs = json_get_string(agent, "needs"),
                   *missing = json_get_string(agent, "missing");
        g_autofree char *detail =
            missing
                ? g_strdup_printf("config.json names %s, which is no program; correct it", missing)
            : needs
                ? g_strdup_printf("%s can take the panel's chats after `npm install -g %s`",
                                  json_get_text(agent, "name"), needs)
                : g_strdup_printf("%s can take the panel's chats", json_get_text(agent, "name"));
        record(findings, "agent",
               missing ? VERDICT_FAIL
               : needs ? VERDICT_NOTE
                       : VERDICT_OK,
               detail);
        if (json_get_string(agent, "program"))
            check_node(findings, json_get_text(agent, "program"));
    }
}

static void check_links(Findings *findings, const Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    json_auto_t *source = settings_source_new(invocation->settings);
    g_autoptr(Settings) settings = settings_resolve(source, &error);
    if (!settings) {
        record(findings, "settings", VERDICT_FAIL, error->message);
        return;
    }
    record(findings, "settings", VERDICT_OK, settings->state_dir);
    check_program(findings, settings);
    if (check_daemon(findings, settings))
        check_endpoint(findings, invocation, settings);
    check_pairing(findings, settings);
    check_dsh(findings, source);
    check_agents(findings, settings);
}

int doctor_run(const Invocation *invocation)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_auto_t *checks = json_array();
    json_auto_t *endpoints = json_array();
    Findings findings = {text, checks, endpoints};
    check_links(&findings, invocation);

    size_t i;
    json_t *endpoint;
    json_array_foreach (endpoints, i, endpoint)
        g_string_append_printf(text, "%s%s\tport=%d\t%s\t%s\n", i ? "" : "\n",
                               json_get_text(endpoint, "id"), json_get_int(endpoint, "port", 0),
                               json_get_text(endpoint, "status"),
                               json_get_text(endpoint, "browser"));
    json_auto_t *value = json_pack("{s:b, s:O, s:O}", "ok", !findings.failed, "checks", checks,
                                   "endpoints", endpoints);
    return output_result(invocation, text->str, value) || findings.failed;
}
