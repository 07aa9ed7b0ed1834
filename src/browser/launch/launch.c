#include "browser/launch/launch.h"

#include "base/lock.h"
#include "browser/launch/installs.h"
#include "browser/launch/keeper.h"
#include "browser/launch/proxy.h"
#include "net/json_lines.h"
#include "os/fd.h"
#include "os/file.h"
#include "os/process.h"
#include "os/program.h"
#include "os/self.h"
#include "os/spawn.h"
#include "store/run_dir.h"

static const char *const switches[] = {
    "--window-size=1280,860",
    "--no-first-run",
    "--no-default-browser-check",
    "--hide-crash-restore-bubble",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--enable-features=WebMCP",
    NULL,
};

static json_t *read_record(const char *state_dir)
{
    Pid keeper = run_dir_holder(state_dir, RUN_KEEPER_LOCK);
    g_autofree char *path = run_dir_path(state_dir, RUN_BROWSER);
    json_auto_t *record = keeper ? json_load_file(path, 0, NULL) : NULL;
    /* A keeper that was killed leaves its record behind. */
    return json_get_int(record, "keeperPid", -1) == keeper ? json_incref(record) : NULL;
}

/* NULL for NULL. */
static char *url_of(const json_t *record)
{
    return record ? g_strdup(json_get_string(record, "ws") ?: LAUNCH_PIPE) : NULL;
}

char *launch_find(const Settings *settings)
{
    json_auto_t *record = read_record(settings->state_dir);
    return url_of(record);
}

char *launch_product(const char *state_dir)
{
    json_auto_t *record = read_record(state_dir);
    return g_strdup(json_get_string(record, "product"));
}

json_t *launch_describe(const char *state_dir)
{
    json_t *record = read_record(state_dir);
    json_object_del(record, "ws");
    json_object_del(record, "product");
    json_object_del(record, "proxy");
    return record;
}

char *launch_proxy(const char *state_dir, const char *url)
{
    json_auto_t *record = read_record(state_dir);
    /* A socket's path names the browser, whatever its host is called. */
    const char *path = strrchr(json_get_text(record, "ws"), '/');
    bool is_ours = path ? g_str_has_suffix(url, path) : g_str_equal(url, LAUNCH_PIPE);
    return is_ours ? g_strdup(json_get_string(record, "proxy")) : NULL;
}

bool launch_stop(const char *state_dir)
{
    return process_stop(run_dir_holder(state_dir, RUN_KEEPER_LOCK), STOP_TERMINATE,
                        KEEPER_GRACE_MS + 2000);
}

/* On the client's PATH, and not the daemon's. */
static char *find_program(const Settings *settings, const char *name)
{
    return program_find(name, g_environ_getenv(settings->environment, "PATH"),
                        settings->working_dir);
}

char *launch_program(const Settings *settings, GError **error)
{
    char *path = NULL;
    if (settings->browser_path) {
        path = find_program(settings, settings->browser_path);
        if (!path)
            error_set(error, E_NO_BROWSER,
                      "browserPath names no program (%s); correct it, or remove it to search PATH",
                      settings->browser_path);
        return path;
    }
    g_auto(GStrv) programs = installs_programs(this_platform, settings->environment);
    for (char **program = programs; !path && *program; program++)
        path = find_program(settings, *program);
    if (!path)
        error_set(error, E_NO_BROWSER, "no Chromium, Chrome or Edge is %s, or set BH_BROWSER_PATH",
                  this_platform == PLATFORM_LINUX
                      ? "on PATH; install one (on Debian: sudo apt install chromium)"
                      : "installed; install one");
    return path;
}

char *launch_folder(const Settings *settings, const char *name)
{
    g_autofree char *program =
        this_platform == PLATFORM_LINUX ? launch_program(settings, NULL) : NULL;
    const char *home = g_environ_getenv(settings->environment, "HOME") ?: g_get_home_dir();
    g_autofree char *confined =
        program ? installs_confined_folder(program, home, settings->state_dir) : NULL;
    return g_canonicalize_filename(name, confined ?: settings->state_dir);
}

static bool has_display(const Settings *settings)
{
    return this_platform != PLATFORM_LINUX ||
           *(g_environ_getenv(settings->environment, "DISPLAY") ?: "") ||
           *(g_environ_getenv(settings->environment, "WAYLAND_DISPLAY") ?: "");
}

/* With no locale, Chromium cannot open a file whose name is not ASCII. */
static json_t *environment_of(const Settings *settings)
{
    g_auto(GStrv) environment =
        g_environ_setenv(g_strdupv(settings->environment), "LANG", "C.UTF-8", FALSE);
    return json_strings((const char *const *)environment);
}

/* The password manager would offer to keep what an agent types, and its warning of a leak blocks
 * the tab. */
static void prepare_profile(const char *profile)
{
    g_autofree char *folder = g_build_filename(profile, "Default", NULL);
    g_autofree char *path = g_build_filename(folder, "Preferences", NULL);
    json_auto_t *preferences =
        g_file_test(path, G_FILE_TEST_EXISTS) ? json_load_file(path, 0, NULL) : json_object();
    json_auto_t *wanted = json_pack("{s:b,s:{s:b}}", "credentials_enable_service", false, "profile",
                                    "password_manager_leak_detection", false);
    if (json_object_get(preferences, "credentials_enable_service") ||
        json_object_update_recursive(preferences, wanted) < 0)
        return;
    g_autofree char *text = json_to_text(preferences);
    file_make_folder(folder);
    file_save(path, text, -1, SAVE_WHOLE, NULL);
}

static json_t *keeper_job(const Settings *settings, const char *program, const char *proxy)
{
    bool headless = settings->headless || !has_display(settings);
    g_autofree char *profile = launch_folder(settings, "profile");

    prepare_profile(profile);
    json_t *argv = json_strings(switches);
    json_array_insert_new(argv, 0, json_text(program));
    json_array_append_new(argv, json_format("--user-data-dir=%s", profile));
    if (headless) {
        json_array_append_new(argv, json_string("--headless"));
        json_array_append_new(argv, json_string("--disable-gpu"));
    }
    if (proxy)
        json_array_append_new(argv, json_format("--proxy-server=%s", proxy));
    g_autofree char *extensions =
        settings->load_extensions ? g_strjoinv(",", settings->load_extensions) : NULL;
    if (extensions)
        json_array_append_new(argv, json_format("--load-extension=%s", extensions));
    if (self_is_root()) /* Chromium refuses to run as root with its sandbox */
        json_array_append_new(argv, json_string("--no-sandbox"));
    json_array_append_new(argv, json_string("about:blank"));

    return json_pack("{s:s, s:o, s:o, s:b, s:{s:b, s:s, s:s, s:s*}}", "stateDir",
                     settings->state_dir, "argv", argv, "env", environment_of(settings), "port",
                     settings->debugging_port, "record", "headless", headless, "program", program,
                     "profile", profile, "proxy", settings->proxy);
}

static char *start_keeper(const Settings *settings, Deadline deadline, GError **error)
{
    g_autofree char *proxy = NULL;
    if (settings->proxy && !(proxy = proxy_server(settings->proxy, error)))
        return NULL;
    g_autofree char *program = launch_program(settings, error);
    AUTO_FD int in = -1;
    AUTO_FD int out = -1;
    if (!program || !spawn_detached((const char *[]){"keeper", NULL}, &in, &out, error))
        return NULL;

    /* On a pipe, because anyone can read arguments, and a proxy's password may be in there. */
    json_auto_t *job = keeper_job(settings, program, proxy);
    json_lines_write(in, job);

    g_autoptr(LineReader) reader = json_lines_new(out, LINES_MAX_REQUEST);
    json_auto_t *report = json_lines_read(reader, deadline, NULL);
    if (json_object_get(report, "pid"))
        return url_of(report);
    if (report || deadline_check(deadline, "the browser to start", error))
        error_set(error, E_NO_BROWSER, "%s",
                  json_get_string(report, "error") ?: "the browser's keeper was killed; try again");
    return NULL;
}

char *launch_start(const Settings *settings, Deadline deadline, GError **error)
{
    /* Held for a whole launch, which a profile allows only one of. It guards no memory. */
    static Lock turn = LOCK_INIT(LOCK_LAUNCH);
    while (!lock_try(&turn))
        if (!deadline_sleep(deadline, 10, "the browser to start", error))
            return NULL;
    char *url = launch_find(settings) ?: start_keeper(settings, deadline, error);
    lock_release(&turn);
    return url;
}
