#include "browser/launch/launch.h"

#include <unistd.h>

#include "base/process.h"
#include "browser/launch/keeper.h"
#include "browser/launch/proxy.h"
#include "net/json_lines.h"
#include "store/run_dir.h"

static const char *const programs[] = {
    "chromium",       "chromium-browser",      "google-chrome", "google-chrome-stable",
    "microsoft-edge", "microsoft-edge-stable", "chrome",
};

static const char *const switches[] = {
    "--remote-debugging-port=0",
    "--window-size=1280,860",
    "--no-first-run",
    "--no-default-browser-check",
    "--hide-crash-restore-bubble",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    NULL,
};

static json_t *read_record(const char *state_dir)
{
    pid_t keeper = run_dir_holder(state_dir, RUN_KEEPER_LOCK);
    g_autofree char *path = run_dir_path(state_dir, RUN_BROWSER);
    json_auto_t *record = keeper ? json_load_file(path, 0, NULL) : NULL;
    /* A keeper that was killed leaves its record behind. */
    return json_get_int(record, "keeperPid", -1) == keeper ? json_incref(record) : NULL;
}

char *launch_find(const Settings *settings)
{
    json_auto_t *record = read_record(settings->state_dir);
    return g_strdup(json_get_string(record, "ws"));
}

json_t *launch_describe(const char *state_dir)
{
    json_t *record = read_record(state_dir);
    json_object_del(record, "ws");
    json_object_del(record, "proxy");
    return record;
}

char *launch_proxy(const char *state_dir, const char *url)
{
    json_auto_t *record = read_record(state_dir);
    /* The path names the browser, whatever its host is called. */
    const char *path = strrchr(json_get_text(record, "ws"), '/');
    return path && g_str_has_suffix(url, path) ? g_strdup(json_get_string(record, "proxy")) : NULL;
}

void launch_stop(const char *state_dir)
{
    process_stop(run_dir_holder(state_dir, RUN_KEEPER_LOCK), SIGTERM, KEEPER_GRACE_MS + 2000);
}

/* g_find_program_in_path would search the daemon's PATH, and not the client's. */
static char *find_program(const Settings *settings, const char *name)
{
    const char *search = g_environ_getenv(settings->environment, "PATH") ?: "/usr/bin:/bin";
    g_auto(GStrv) dirs = g_strsplit(strchr(name, '/') ? "." : search, ":", -1);
    for (char **dir = dirs; *dir; dir++) {
        g_autofree char *base = g_canonicalize_filename(*dir, settings->working_dir);
        g_autofree char *path = g_canonicalize_filename(name, base);
        if (**dir && g_file_test(path, G_FILE_TEST_IS_REGULAR) && access(path, X_OK) == 0)
            return g_steal_pointer(&path);
    }
    return NULL;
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
    for (size_t i = 0; !path && i < G_N_ELEMENTS(programs); i++)
        path = find_program(settings, programs[i]);
    if (!path)
        error_set(
            error, E_NO_BROWSER,
            "no Chromium, Chrome or Edge is on PATH; install one (on Debian: sudo apt install "
            "chromium), or set BH_BROWSER_PATH");
    return path;
}

static bool has_display(const Settings *settings)
{
    return *(g_environ_getenv(settings->environment, "DISPLAY") ?: "") ||
           *(g_environ_getenv(settings->environment, "WAYLAND_DISPLAY") ?: "");
}

/* With no locale, Chromium cannot open a file whose name is not ASCII. */
static json_t *environment_of(const Settings *settings)
{
    g_auto(GStrv) environment =
        g_environ_setenv(g_strdupv(settings->environment), "LANG", "C.UTF-8", FALSE);
    return json_strings((const char *const *)environment);
}

static json_t *keeper_job(const Settings *settings, const char *program, const char *proxy)
{
    bool headless = settings->headless || !has_display(settings);
    g_autofree char *profile = g_build_filename(settings->state_dir, "profile", NULL);

    json_t *argv = json_strings(switches);
    json_array_insert_new(argv, 0, json_text(program));
    json_array_append_new(argv, json_sprintf("--user-data-dir=%s", profile));
    if (headless) {
        json_array_append_new(argv, json_string("--headless"));
        json_array_append_new(argv, json_string("--disable-gpu"));
    }
    if (proxy)
        json_array_append_new(argv, json_sprintf("--proxy-server=%s", proxy));
    if (geteuid() == 0) /* Chromium refuses to run as root with its sandbox */
        json_array_append_new(argv, json_string("--no-sandbox"));
    json_array_append_new(argv, json_string("about:blank"));

    return json_pack("{s:s, s:o, s:o, s:{s:b, s:s, s:s, s:s*}}", "stateDir", settings->state_dir,
                     "argv", argv, "env", environment_of(settings), "record", "headless", headless,
                     "program", program, "profile", profile, "proxy", settings->proxy);
}

static char *start_keeper(const Settings *settings, Deadline deadline, GError **error)
{
    g_autofree char *proxy = NULL;
    if (settings->proxy && !(proxy = proxy_server(settings->proxy, error)))
        return NULL;
    g_autofree char *program = launch_program(settings, error);
    AUTO_FD int in = -1;
    AUTO_FD int out = -1;
    if (!program || !process_spawn_detached((const char *[]){"keeper", NULL}, &in, &out, error))
        return NULL;

    /* On a pipe, because anyone can read arguments, and a proxy's password may be in there. */
    json_auto_t *job = keeper_job(settings, program, proxy);
    lines_write(in, job);

    g_autoptr(LineReader) reader = lines_new(out, LINES_MAX_REQUEST);
    json_auto_t *report = lines_read(reader, deadline, NULL);
    if (json_get_string(report, "ws"))
        return g_strdup(json_get_string(report, "ws"));
    if (report || deadline_check(deadline, "the browser to start", error))
        error_set(error, E_NO_BROWSER, "%s",
                  json_get_string(report, "error") ?: "the browser's keeper was killed; try again");
    return NULL;
}

char *launch_start(const Settings *settings, Deadline deadline, GError **error)
{
    /* Held for a whole launch, which a profile allows only one of. It guards no memory. */
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    while (pthread_mutex_trylock(&turn) != 0)
        if (!deadline_sleep(deadline, 10, "the browser to start", error))
            return NULL;
    char *ws = launch_find(settings) ?: start_keeper(settings, deadline, error);
    pthread_mutex_unlock(&turn);
    return ws;
}
